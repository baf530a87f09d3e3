import {
  type Action,
  compareText,
  type DocumentDraft,
  type Drift,
  deposedChange,
  type Evidence,
  type Gap,
  type Resource,
  type Run,
  type TextContext,
  TftraceError,
} from "@tftrace/core";
import { configurationOf } from "./configuration.ts";
import { jsonIn } from "./embedded.ts";
import { leavesOf } from "./json-diff.ts";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "./json-value.ts";
import { childPath } from "./leaves.ts";
import { locator } from "./locate.ts";
import { changedPaths, isRevision, type Planned, stateChanges } from "./planned.ts";

const ACTIONS = new Map<string, Action>([
  ["no-op", "no-op"],
  ["create", "create"],
  ["update", "update"],
  ["delete", "delete"],
  ["read", "read"],
  ["open", "open"],
  ["forget", "forget"],
  ["delete,create", "replace"],
  ["create,delete", "replace"],
  ["forget,create", "create"],
  ["create,forget", "create"],
]);

const START: Evidence = { line: 1, column: 1 };
const KEYS = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;

/** Reads `terraform show -json` of a saved plan. Nothing of its values, variables or state is kept. */
export async function readPlan(context: TextContext): Promise<DocumentDraft | undefined> {
  const { text } = context;
  const plan = await jsonIn(context);
  if (!isObject(plan) || !("resource_changes" in plan || "planned_values" in plan)) return undefined;
  const format = textOf(plan.format_version);
  if (format !== undefined && !/^[01]\./.test(format)) {
    throw new TftraceError(
      "input",
      "This plan's format_version is newer than 1, which is the last that tftrace reads.",
    );
  }
  const errored = plan.errored === true;
  const configuration = configurationOf(objectOf(plan.configuration));
  const isTargeted = plan.complete === false && !errored && listOf(plan.deferred_changes).length === 0;
  const run: Partial<Run> = {
    tool: toolOf(plan),
    version: textOf(plan.terraform_version),
    command: "plan",
    outcome: errored ? "failed" : "succeeded",
    resources:
      "resource_changes" in plan
        ? resourcesOf(listOf(plan.resource_changes).map(objectOf), locator(text, "resource_changes"))
        : resourcesOf(movesInDrift(plan), locator(text, "resource_drift")),
    configuration,
    plan: {
      drift: driftOf(plan, locator(text, "resource_drift")),
      targeted: isTargeted ? { addresses: [], evidence: locator(text, "complete")() } : undefined,
    },
    gaps: gapsOf(errored, configuration.vertices),
  };
  return { runs: [{ ...run, start: START, end: START }] };
}

/** OpenTofu writes `terraform_version` too. Only the registry of its providers tells the two apart. */
function toolOf(plan: JsonObject): Run["tool"] {
  const providers = Object.values(objectOf(objectOf(plan.configuration).provider_config));
  if (providers.some((each) => textOf(objectOf(each).full_name)?.startsWith("registry.opentofu.org/")))
    return "opentofu";
  // Terraform has written `applyable` since 1.8, and OpenTofu began at 1.6.
  return "applyable" in plan || /^(?:0|1\.[0-5])\./.test(textOf(plan.terraform_version) ?? "")
    ? "terraform"
    : undefined;
}

/** A refresh-only plan has no list of changes, and tells its moves with the drift. */
const movesInDrift = (plan: JsonObject): JsonObject[] =>
  listOf(plan.resource_drift)
    .map(objectOf)
    .filter(({ address, previous_address = address }) => textOf(address) && previous_address !== address)
    .map((entry) => ({ ...entry, change: { actions: ["no-op"] } }));

function resourcesOf(listed: readonly JsonObject[], locate: (address: string) => Evidence): Resource[] {
  const entries = listed.map(plannedOf);
  const mayResemble = comparedTypes(entries);
  const hasRevisions = entries.some(isRevision);
  entries.forEach((entry, index) => {
    const { action, type } = entry;
    const values =
      isRevision(entry) || (action === "delete" && hasRevisions) || (action !== "read" && mayResemble.has(type));
    if (action !== "no-op" && action !== "forget") entry.leaves = leavesOf(objectOf(listed[index]?.change), { values });
  });
  const changes = stateChanges(entries);
  const resources = new Map<string, Resource>();
  entries.forEach(({ address, action, imported, stated }, index) => {
    const isChange = action !== "no-op" || imported || stated.movedFrom;
    const resource: Resource = {
      address,
      action: action === "no-op" && imported ? "import" : action,
      status: "succeeded",
      operations: [],
      imported,
      change: isChange ? changes[index] : undefined,
      evidence: locate(address),
    };
    const earlier = resources.get(address);
    resources.set(address, earlier ? withDeposed(earlier, resource) : resource);
  });
  return [...resources.values()].sort((a, b) => compareText(a.address, b.address));
}

function plannedOf(entry: JsonObject): Planned {
  const change = objectOf(entry.change);
  const address = textOf(entry.address);
  const actions = listOf(change.actions).join();
  const action = ACTIONS.get(actions);
  if (!address || !action) {
    // To pass over it would be to hide what may be a destroy.
    throw new TftraceError(
      "input",
      `This plan has a change ${address ? `of ${address} whose actions are not known` : "without an address"}.`,
    );
  }
  const forcedBy = listOf(change.replace_paths).map((steps) =>
    listOf(steps)
      .filter((step) => typeof step === "string")
      .reduce(childPath, ""),
  );
  const previous = textOf(entry.previous_address);
  const deposed = textOf(entry.deposed);
  return {
    address,
    block: address.replace(KEYS, ""),
    type: textOf(entry.type) ?? "",
    action,
    imported: isObject(change.importing) || undefined,
    stated: {
      reason: textOf(entry.action_reason),
      forcedBy: forcedBy.length > 0 ? [...new Set(forcedBy)] : undefined,
      createFirst: actions === "create,delete" || undefined,
      movedFrom: previous === address ? undefined : previous,
      deposed: deposed === undefined ? undefined : [deposed],
    },
  };
}

/** The types of which an object that comes or goes may be another in disguise. Only their values need be read. */
function comparedTypes(entries: readonly Planned[]): Set<string> {
  const typesOf = (...actions: Action[]) =>
    new Set(entries.filter(({ action }) => actions.includes(action)).map(({ type }) => type));
  const kinds = [typesOf("create"), typesOf("delete"), typesOf("update", "replace")];
  return new Set(
    kinds.flatMap((types) => [...types]).filter((type) => kinds.filter((each) => each.has(type)).length > 1),
  );
}

/** An instance has an entry of its own for each deposed object. */
function withDeposed(first: Resource, second: Resource): Resource {
  const isCurrent = ({ action, change }: Resource) => action !== "no-op" && (!change?.deposed || change.currentToo);
  const current = [first, second].find(isCurrent);
  const base = current ?? (first.change?.deposed ? first : second);
  const deposed = [first, second].flatMap(({ change }) => change?.deposed ?? []);
  return { ...base, change: { ...base.change, ...deposedChange(deposed, current?.action) } };
}

function driftOf(plan: JsonObject, locate: (address: string) => Evidence): Drift[] {
  return listOf(plan.resource_drift).flatMap((each) => {
    const entry = objectOf(each);
    const address = textOf(entry.address);
    if (!address) return [];
    const change = objectOf(entry.change);
    const evidence = locate(address);
    if (listOf(change.actions).includes("delete")) return { address, deleted: true, evidence };
    // A provider that turns null into an empty list has not seen a change.
    const attributes = changedPaths(leavesOf(change, { values: true }));
    return attributes.length > 0 ? { address, attributes, evidence } : [];
  });
}

function gapsOf(errored: boolean, vertices: readonly { name: string }[]): Gap[] {
  const gaps: Gap[] = [];
  if (errored) {
    const message =
      "Planning failed, so this plan is incomplete. Its JSON does not hold the error: add --with CONSOLE.";
    gaps.push({ kind: "errors", message });
  }
  if (vertices.some(({ name }) => /(?:^|\.)local\.[^.]+$/.test(name))) {
    const message = "A plan's JSON leaves out locals, so the dependencies that pass through them are missing.";
    gaps.push({ kind: "graph", message: `${message} Add --with FOLDER.` });
  }
  return gaps;
}
