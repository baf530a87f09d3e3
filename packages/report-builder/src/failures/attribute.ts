import { groupBy } from "@tftrace/core";
import type { Triggered } from "../actions/action-collector.ts";
import type { Name } from "../names.ts";
import { hasApplied, type Instance, type Instances, workOf } from "../resources/instances.ts";
import type { Visit, WalkFacts } from "../walks/walk.ts";
import { isReached, newWork, type Work } from "../work.ts";
import type { LoggedError } from "./error-collector.ts";

/** Terraform stops after a walk with errors. So whatever was logged before a later walk, or a success, was a warning. */
export function partSurvived(
  errors: readonly LoggedError[],
  walks: readonly WalkFacts[],
  succeeded: boolean,
): { fatal: LoggedError[]; survivors: Set<Visit> } {
  const lastWalk = walks.findLast(({ state }) => state === "walked")?.index ?? 0;
  const isSurvived = ({ reporter, walk = lastWalk }: LoggedError) =>
    reporter !== "console" && (succeeded || walk < lastWalk);
  return {
    fatal: errors.filter((error) => !isSurvived(error)),
    survivors: new Set(errors.filter(isSurvived).flatMap(({ visit }) => visit ?? [])),
  };
}

const withoutKey = ({ local }: Name) => local.split("[", 1)[0];

/** The errors, each with the address of its resource where it has one. */
export function attributeErrors(
  errors: readonly LoggedError[],
  instances: Instances,
  actions: readonly Triggered[],
): LoggedError[] {
  if (errors.length === 0) return [];
  const unfinished = workOf(instances).filter(({ status, visited }) => status === "unfinished" && !visited);
  const namesakes = groupBy(instances.values(), ({ name }) => withoutKey(name));

  const blocks = new Set([...instances.values()].map(({ name }) => name.block));
  /** The plan of a destroy names a block as an apply would name its one instance. */
  const isWholeBlock = ({ address, destroys }: Name, { visit, relative }: LoggedError) =>
    destroys && !visit && !relative && blocks.has(address) && !instances.has(address);

  /** Of the instances that a name without its module may mean, the only one that is not known to have succeeded. */
  function soleSuspect(name: Name): Name | undefined {
    const all = (namesakes.get(withoutKey(name)) ?? []).filter((each) => (name.key ?? each.name.key) === each.name.key);
    const unended = all.filter(({ changes }) => changes.some((work) => isReached(work) && work.status !== "succeeded"));
    const suspects = unended.length > 0 ? unended : all;
    return suspects.length === 1 ? suspects[0]?.name : undefined;
  }

  /** Of the actions that such a resource called for, the only one that failed. */
  function soleAction(caller: Name | undefined): string | undefined {
    const failed = actions.filter(
      ({ work, trigger }) =>
        work.status === "failed" && (!caller || (trigger && withoutKey(trigger) === withoutKey(caller))),
    );
    const [address, ...others] = new Set(failed.map(({ work }) => work.name.address));
    return others.length === 0 ? address : undefined;
  }

  return errors.map((error) => {
    if (error.reporter === "provider") return error;
    if (error.ofAction) return { ...error, vertex: soleAction(error.named) };
    const name = error.visit?.name ?? error.named;
    if (name && (!name.isResource || isWholeBlock(name, error))) return { ...error, vertex: name.address };
    if (name && (error.visit || !error.relative)) return { ...error, address: name.address };
    // Console output that names no instance can only mean the one that never ended.
    const isAboutWork = error.reporter === "console" && !error.state && !error.teardown && !error.source;
    const lone = isAboutWork && unfinished.length === 1 ? unfinished[0]?.name : undefined;
    return { ...error, address: (name ? soleSuspect(name) : lone)?.address, inferred: true };
  });
}

/** The instances, with the work that an error belongs to marked as failed. */
export function failOwners(
  instances: Instances,
  errors: readonly LoggedError[],
  walks: readonly WalkFacts[],
  version: string | undefined,
): Instances {
  const next = new Map(instances);
  const setting = {
    hasApplied: errors.length > 0 && hasApplied(instances),
    namesVertices: /^[1-9]/.test(version ?? ""),
  };
  for (const error of errors) {
    const { address, named, visit, relative, reporter, walk = -1 } = error;
    if (address === undefined || visit) continue;
    // An error may be all that shows its resource. In validation it is about a block, which has no instances yet.
    const isValidation = reporter === "console" ? instances.size === 0 : walks[walk]?.name === "validate";
    const isNews = named && !relative && !named.isBookkeeping && !isValidation;
    const instance = next.get(address) ?? (isNews ? { name: named, changes: [], reads: [] } : undefined);
    if (instance) next.set(address, withFailure(instance, error, setting));
  }
  return next;
}

interface Setting {
  /** The run got past its plan, so no refresh has failed. */
  hasApplied: boolean;
  /** From 1.0 core names an error by its vertex, which tells the halves of a replacement apart. */
  namesVertices: boolean;
}

function withFailure(instance: Instance, error: LoggedError, setting: Setting): Instance {
  const { name, changes, reads, planned } = instance;
  const { reporter, named, atMs, seq, evidence } = error;
  const hasBegun = changes.some(({ heldSeq }) => heldSeq);
  if ((hasBegun ? changes : reads).some(({ status, visited }) => status === "failed" || visited)) return instance;
  if (changes.some(({ status }) => status === "failed")) return instance;

  // A change may fail before any line says that it began, as it does on a precondition.
  const isPastReads = changes.length > 0 || (setting.hasApplied && name.kind === "resource");
  const stage = changes.length > 0 || (isPastReads && planned) ? "changes" : "reads";
  const work = instance[stage];
  const isOfMaking = setting.namesVertices && reporter === "core" && named?.destroys === false;
  const index = (isPastReads ? changes : reads).findLastIndex(
    ({ heldSeq, confirmed, destroys }) => heldSeq && !confirmed && !(destroys && isOfMaking),
  );
  const begun = work[index];
  if (begun) {
    const end = reporter === "core" ? { endMs: atMs, endedSeq: seq } : undefined;
    return { ...instance, [stage]: work.with(index, { ...begun, status: "failed", ...end }) };
  }
  const failed: Work = { ...newWork({ name, evidence: evidence[0], destroys: false }), status: "failed" };
  return { ...instance, [stage]: [...work, failed] };
}
