import {
  defineAnalyzer,
  formatCount,
  groupBy,
  isHalfReplaced,
  neighbours,
  parseVertex,
  type Resource,
  type RunError,
  reachable,
} from "@tftrace/core";
import { FailedRequests, nameOf } from "../api/requests.ts";
import { lastHeard } from "../api/still-waiting.ts";
import { quoteError } from "../quote.ts";
import { type Caused, causeOf, grouped } from "../same-cause.ts";
import { unnamedErrors } from "../unnamed-errors.ts";
import { adviceOn, EXAMPLES, type Facts, firstPlaces, listOf, prose } from "../wording.ts";
import { addressesOf } from "../work-in-hand.ts";

export const resourceFailed = defineAnalyzer({
  name: "resource-failed",
  level: "error",
  description: "A resource failed, and whatever depends on it was skipped.",
  help: "Terraform reported an error for this resource instance. Mend the cause that the error names and run again: work that succeeded is kept in the state, and the skipped resources are tried next time.",

  analyze: ({ run }) => grouped([...failures(run)]),
});

const LEFT_TAINTED = "The object exists. If the next plan replaces it as tainted, `untaint` keeps it.";

function* failures(run: Facts): Iterable<Caused> {
  const errorsOf = groupBy(run.errors, ({ address }) => address);
  const victimsOf = neighbours(
    run.resources.flatMap(({ address, blockedBy = [] }) => blockedBy.map((from) => ({ from, to: address }))),
  );
  const unnamed = unnamedErrors(run);
  const requests = new FailedRequests(run);
  const failed = run.resources.filter(({ status }) => status === "failed");
  const ofChecks = new Set(run.warnings?.flatMap(({ check, address }) => (check === undefined ? [] : [address])));
  const halfDone = new Set(addressesOf(run.resources.filter(isHalfReplaced)));
  const neverStarted = new Set(addressesOf(run.resources.filter(({ status }) => status === "skipped")));
  const lineOf = ({ address, evidence }: Resource) => errorsOf.get(address)?.[0]?.evidence[0] ?? evidence;

  for (const resource of failed.sort(
    (a, b) => lineOf(a).line - lineOf(b).line || lineOf(a).column - lineOf(b).column,
  )) {
    const { address, source, evidence } = resource;
    const errors = errorsOf.get(address) ?? [];
    const [cause, ...others] = errors.filter(({ effect }) => !effect);
    if (!cause && (errors.length > 0 || run.crashes.some(({ addresses }) => addresses.includes(address)))) continue;
    if (cause?.test || cause?.teardown || (!cause && ofChecks.has(address))) continue;
    const victims = victimsOf.get(address);
    const affected = [...(victims ?? skippedBlocks(run, address))];
    const skipped = victims?.filter((victim) => neverStarted.has(victim)) ?? affected;
    const halved = affected.filter((victim) => halfDone.has(victim));
    const made = cause && requests.readAfterCreation(cause);
    const what = made
      ? `was created (${nameOf(made.write)}), and only the read after it failed`
      : `failed${verbOf(resource, cause)}`;
    const finding = {
      message: prose(
        `${address} ${what}${reasonOf(cause, unnamed)}`,
        cause && lastHeard(run, address, quoteError(cause)),
        isLeftDestroyed(resource) && "The object that it replaces is already destroyed.",
        others.length > 0 && `It has ${formatCount(others.length, "more error")}.`,
        !cause && unnamed.length === 0 && resource.inferred && howInferred(run),
        skipped.length > 0 && `Skipped as a result: ${listOf(skipped)}.`,
        halved.length > 0 && `Left half replaced: ${listOf(halved)}.`,
      ),
      addresses: [address],
      affected,
      advice: made ? LEFT_TAINTED : adviceOn(run, cause),
      source: cause?.source ?? source,
      evidence: firstPlaces([
        ...(cause?.evidence ?? unnamed.slice(0, EXAMPLES).flatMap((error) => error.evidence)),
        evidence,
      ]),
    };
    // Where no error can be tied to any of them, there is nothing to tell them apart by.
    yield [finding, cause ? `${made ? "made " : ""}${causeOf(cause)}` : "unknown"];
  }
}

const howInferred = ({ walks, errors, forms, closed }: Facts) =>
  walks.length + errors.length === 0 && forms.includes("console")
    ? `It stopped reporting progress ${closed ? "before the command ended" : "while others went on"}, and never reported success.`
    : "No line says that it failed: that is inferred from what did not follow.";

function reasonOf(cause: RunError | undefined, unnamed: readonly RunError[]): string {
  if (cause) return `: ${quoteError(cause)}`;
  const [first, ...others] = unnamed;
  if (!first) return ", and the log does not say why.";
  if (others.length === 0) return `. The error names no resource, but it is the only one: ${quoteError(first)}`;
  return `, with one of ${unnamed.length} errors that name no resource. The first is: ${quoteError(first)}`;
}

const isLeftDestroyed = ({ action, operations }: Resource) =>
  action === "replace" && operations.some((each) => each.action === "delete" && each.status === "succeeded");

function verbOf({ operations }: Resource, cause: RunError | undefined): string {
  if (cause?.postcondition) return " its check";
  const action = operations.find(({ status }) => status === "failed")?.action;
  return action && action !== "no-op" ? ` to ${action}` : "";
}

/** A plan skips whole blocks, whose instances it never gets to name. */
function skippedBlocks({ walks, dependencies }: Facts, address: string): string[] {
  const walk = walks.at(-1);
  if (!walk?.name.startsWith("plan") && walk?.name !== "refresh") return [];
  const { block } = parseVertex(address);
  const downstream = reachable(neighbours(dependencies, "needed-by"), [block]);
  const skipped = walk.spans
    .filter(({ status }) => status === "skipped")
    .map(({ vertex }) => parseVertex(vertex).block);
  return [...new Set(skipped)].filter((each) => each !== block && downstream.has(each));
}
