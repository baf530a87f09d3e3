import {
  type Action,
  type ActionInvocation,
  compareText,
  type Operation,
  type Outcome,
  type Resource,
  type Status,
} from "@tftrace/core";
import type { Judgement } from "../judge.ts";
import type { RunFacts } from "../run-collector.ts";
import type { CriticalPath } from "../schedule/critical-path.ts";
import { isApply } from "../walks/walk.ts";
import { actionIn, isReached, queuedMs, type Work, workedMs } from "../work.ts";
import { actionOf } from "./action.ts";
import { hasApplied, type Instance } from "./instances.ts";

const WORST_FIRST: Status[] = ["failed", "unfinished", "unknown", "skipped", "succeeded"];
const STOPPED: Outcome[] = ["failed", "interrupted", "crashed"];

export function publishResources(
  { extent, invocation, resources: told, sources }: RunFacts,
  { command, instances, graph, errors }: Judgement,
  outcome: Outcome,
  path: CriticalPath,
): Resource[] {
  const { lastMs } = extent;
  const operationOf = operationsOn(path);
  // To plan the removal of a deposed object is not to remove it.
  const planningOf = (work: Work) =>
    work.name.deposed ? { ...operationOf(work), action: work.action } : operationOf(work);
  const applies = command !== "plan" && command !== "refresh";
  const hasApplyGraph = graph !== undefined && isApply(graph.walk) && graph.walk.origin !== "none";
  // The console of a plan that failed does not say whether an apply was to follow.
  const mayBePlan = command === undefined && outcome === "failed" && !hasApplyGraph && !hasApplied(instances);
  const facts = {
    plannedByLocal: told.plannedByLocal,
    changesKnown: hasApplyGraph || (applies && invocation.result !== undefined),
    isPartial: mayBePlan || invocation.failure?.final === false,
    fromReferences: graph?.walk.origin === "references",
  };
  // An interrupt may have found it queued, which only a graph could tell from waiting for a dependency.
  const mayBeQueued = outcome === "interrupted" && told.changes.size > 0;
  // With -concise, or in an excerpt, a resource's error is the only sign that any work was done.
  const hidesWork = !hasApplyGraph && told.changes.size === 0 && errors.some(({ address }) => address !== undefined);
  const unmade =
    applies && STOPPED.includes(outcome) && !mayBeQueued && !hidesWork && !mayBePlan ? "skipped" : "unknown";
  const unreached = outcome === "succeeded" ? "succeeded" : unmade;

  const resources = [...instances.values()].map((instance): Resource => {
    const { name, changes, reads, planned } = instance;
    const work = changes.length > 0 ? changes : reads;
    const begun = work.filter((each) => isReached(each) && each.status !== "skipped").sort(byStart);
    const action = actionOf(instance, facts);
    const status = statusOf(instance, action, applies) ?? (action === undefined ? "unknown" : unreached);
    const telling = work.find((each) => each.status === status) ?? work[0];
    const activity = activityOf(telling, changes.length > 0);
    const queued = activity === "queued" ? telling : undefined;
    const isOther = (address: string | undefined) => address !== undefined && address !== name.address;
    const blockedBy = [...new Set(work.flatMap((each) => each.blockedBy ?? []))].filter(isOther);
    return {
      address: name.address,
      action,
      status,
      inferred: (status !== "unknown" && (telling?.status !== status || telling.inferred)) || undefined,
      activity,
      durationMs: total(begun.filter((each) => each !== queued).map((each) => workedMs(each, lastMs))),
      queuedMs: total(begun.map((each) => queuedMs(each, activity && lastMs))),
      planningMs: changes.length > 0 ? total(reads.map((each) => workedMs(each))) : undefined,
      operations: begun.map(changes.length > 0 ? operationOf : planningOf),
      waitedFor: begun.map((each) => path.gates.get(each)?.name.address).findLast(isOther),
      blockedBy: blockedBy.length > 0 ? blockedBy : undefined,
      imported: planned?.imported,
      orphan: instance.orphan || undefined,
      source: sources.get(name.block),
      evidence: telling?.evidence ?? planned?.evidence ?? extent.start,
    };
  });
  return resources.sort((a, b) => compareText(a.address, b.address));
}

const byStart = (a: Work, b: Work) => (a.heldSeq ?? a.readySeq ?? 0) - (b.heldSeq ?? b.readySeq ?? 0);

/** Undefined unless every part is known. */
function total(amounts: readonly (number | undefined)[]): number | undefined {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length === 0 || known.length < amounts.length ? undefined : known.reduce((sum, amount) => sum + amount);
}

/** Undefined for a change that was planned, and of which nothing more is seen. */
function statusOf(
  { name, changes, reads, planned }: Instance,
  action: Action | undefined,
  applies: boolean,
): Status | undefined {
  const statuses = (changes.length > 0 ? changes : reads).map(({ status }) => status);
  const worst = WORST_FIRST.find((status) => statuses.includes(status));
  if (worst === "failed" || worst === "unfinished") return worst;
  if (changes.length === 0) {
    const hasChange = name.kind === "resource" ? action !== "no-op" : planned && planned.action !== "no-op";
    return applies && hasChange ? undefined : worst;
  }
  // A replacement that got only half-way was neither done nor skipped.
  const lacksAHalf = worst === "skipped" || (worst === "succeeded" && action === "replace" && changes.length === 1);
  return lacksAHalf && statuses.includes("succeeded") ? "unfinished" : worst;
}

/** Up to 0.11 a refresh logs nothing on getting its slot, so it cannot be said to be queued. */
function activityOf(work: Work | undefined, isChange: boolean): Resource["activity"] {
  if (work?.status !== "unfinished") return undefined;
  if (work.startMs !== undefined || work.heldSeq !== undefined) return "working";
  return isChange ? "queued" : undefined;
}

export function publishActions({ actions, graph }: Judgement, path: CriticalPath): ActionInvocation[] {
  const operationOf = operationsOn(path);
  return actions.map((work) => ({ address: work.name.address, ...operationOf(work), walk: graph?.walk.index }));
}

function operationsOn({ gates, steps }: CriticalPath): (work: Work) => Operation {
  const places = new Map(steps.map((step, index) => [step, index + 1]));
  return (work) => {
    const { name, destroys, status, walk, readyMs, startMs, endMs, evidence } = work;
    const gate = gates.get(work);
    return {
      action: actionIn(work),
      status,
      walk,
      vertex: work.visited ? name.text : undefined,
      deposed: (destroys ? name.deposed : undefined) ?? work.deposed,
      readyMs,
      startMs,
      endMs,
      durationMs: workedMs(work),
      waitedFor: gate && { address: gate.name.address, action: actionIn(gate) },
      step: places.get(work),
      evidence: { line: evidence.line, column: evidence.column },
    };
  };
}
