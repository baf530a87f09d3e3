import type { Action, Operation, Resource, Source, Status } from "@tftrace/core";
import { between } from "../collections.ts";
import type { Work } from "../work.ts";
import type { Instance } from "./gather.ts";

export interface RunFacts {
  /** The command changes things, so a change that was only planned has not been made. */
  applies: boolean;
  /** The log has the apply's graph or its result, so whatever is not in it was left alone. */
  changesKnown: boolean;
  /** What to say of a planned change that no line shows being made. */
  unreached: Status;
  lastMs: number | undefined;
  plannedByLocal: ReadonlyMap<string, ReadonlySet<Action>>;
  sources: ReadonlyMap<string, Source>;
  blockers: ReadonlyMap<Work, readonly string[]>;
  waitedFor: ReadonlyMap<Work, Work>;
}

const WORST_FIRST: Status[] = ["failed", "unfinished", "unknown", "skipped", "succeeded"];

/** The time at work. For unfinished work, the time so far. */
export function durationOf({ startMs, endMs, status, elapsedMs, visited }: Work, lastMs?: number): number | undefined {
  const measured = between(startMs, endMs ?? (status === "unfinished" ? lastMs : undefined));
  // A console line has only the time of the record before it, which may be long past.
  const agrees = measured !== undefined && (elapsedMs === undefined || Math.abs(measured - elapsedMs) <= 1000);
  return agrees || (measured !== undefined && (visited || status === "unfinished"))
    ? Math.max(measured, status === "unfinished" ? (elapsedMs ?? 0) : 0)
    : elapsedMs;
}

function queueOf({ readyMs, startMs, endMs, status }: Work, lastMs: number | undefined): number | undefined {
  return between(readyMs, startMs ?? (status === "unfinished" ? (endMs ?? lastMs) : undefined));
}

function total(amounts: readonly (number | undefined)[]): number | undefined {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length === 0 ? undefined : known.reduce((sum, amount) => sum + amount);
}

function actionOf({ name, changes, planned }: Instance, facts: RunFacts): Action | undefined {
  if (name.kind !== "resource") return name.kind === "data" ? "read" : "open";
  if (
    planned?.action &&
    planned.action !== "no-op" &&
    !(planned.action === "create" && changes.some(({ destroys }) => destroys))
  ) {
    return planned.action;
  }
  const made = changes.find(({ destroys }) => !destroys);
  const removed = changes.find(({ destroys }) => destroys);
  if (removed)
    return made && (made.action ?? "create") === "create" ? "replace" : (made?.action ?? removed.action ?? "delete");
  if (made?.action) return made.action;
  if (planned?.imported) return "import";
  const candidates = [...(facts.plannedByLocal.get(name.local) ?? [])].filter(
    (each) => each === "create" || each === "update",
  );
  if (made && candidates.length === 1) return candidates[0];
  const untouched = made
    ? made.visited && made.status === "succeeded" && made.startedAt === undefined
    : facts.changesKnown;
  return planned?.action ?? (untouched ? "no-op" : undefined);
}

function statusOf(
  { name, changes, planned }: Instance,
  work: readonly Work[],
  action: Action | undefined,
  facts: RunFacts,
): Status {
  const statuses = work.map(({ status }) => status);
  const worst = WORST_FIRST.find((status) => statuses.includes(status));
  if (worst === "failed" || worst === "unfinished") return worst;
  // A replacement that got only half-way was neither done nor skipped.
  const halfDone =
    statuses.includes("succeeded") && (worst !== "succeeded" || (action === "replace" && changes.length === 1));
  if (changes.length > 0) return halfDone && worst !== "unknown" ? "unfinished" : (worst ?? "unknown");
  const isPending = name.kind === "resource" ? action !== "no-op" : planned !== undefined;
  if (worst === undefined || (facts.applies && isPending)) return facts.unreached;
  return worst;
}

const operationOf = (work: Work): Operation => ({
  action: work.action ?? (work.destroys ? "delete" : undefined),
  status: work.status,
  walk: work.walk,
  vertex: work.visited ? work.name.text : undefined,
  deposed:
    work.deposed ??
    work.name.suffixes
      .find((suffix) => suffix.includes("deposed"))
      ?.split(/[ #]/)
      .at(-1),
  readyMs: work.readyMs,
  startMs: work.startMs,
  endMs: work.endMs,
  durationMs: work.endMs === undefined && work.status === "unfinished" ? work.elapsedMs : durationOf(work),
  evidence: { line: work.evidence.line, column: work.evidence.column },
});

export function publishResource(instance: Instance, facts: RunFacts): Resource {
  const { name, changes, reads, planned, orphan } = instance;
  const work = changes.length > 0 ? changes : reads;
  const begun = work.filter((each) => each.status !== "skipped" && (each.readyAt ?? each.heldAt) !== undefined);
  begun.sort((a, b) => (a.heldAt ?? a.readyAt ?? 0) - (b.heldAt ?? b.readyAt ?? 0));
  const action = actionOf(instance, facts);
  const status = statusOf(instance, work, action, facts);
  const telling = work.find((each) => each.status === status) ?? work[0];
  const isWorking = telling?.startMs !== undefined || telling?.heldAt !== undefined;
  const blockedBy = [...new Set(work.flatMap((each) => facts.blockers.get(each) ?? []))].filter(
    (each) => each !== name.address,
  );
  const waitedFor = begun
    .map((each) => facts.waitedFor.get(each)?.name.address)
    .findLast((each) => each && each !== name.address);
  return {
    address: name.address,
    action,
    status,
    inferred: (status !== "unknown" && (telling?.status !== status || telling.inferred)) || undefined,
    activity:
      telling?.status !== "unfinished" ? undefined : isWorking ? "working" : changes.length > 0 ? "queued" : undefined,
    durationMs: total(begun.map((each) => durationOf(each, facts.lastMs))),
    queuedMs: total(begun.map((each) => (isWorking || changes.length > 0 ? queueOf(each, facts.lastMs) : undefined))),
    operations: begun.map(operationOf),
    waitedFor,
    blockedBy: blockedBy.length > 0 ? blockedBy : undefined,
    imported: planned?.imported,
    orphan: orphan || undefined,
    source: facts.sources.get(name.block),
    evidence: telling?.evidence ?? planned?.evidence ?? { line: 1, column: 1 },
  };
}
