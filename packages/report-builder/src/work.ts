import type { Action, Evidence, Status } from "@tftrace/core";
import type { Name } from "./names.ts";
import { between, SECOND_MS } from "./time/durations.ts";

/** Work as its collector sees it. Fields that end in `Seq` count events, and those that end in `Ms` are times. */
export interface WorkDraft {
  /** The `Seq` of the event that first told of it, which its revisions share. Absent where none did. */
  readonly id: number | undefined;
  readonly name: Name;
  /** An index into the run's walks. */
  readonly walk: number | undefined;
  readonly destroys: boolean;
  /** For a visit, the vertex of the walk's own graph that it is, or is under. */
  readonly topVertex: Name | undefined;
  /** It is a span of its walk. */
  readonly visited: boolean;
  status: Status;
  evidence: Evidence;
  /** No line states its status. */
  inferred: boolean;
  /** The console says that it succeeded, which outranks any doubt. */
  confirmed: boolean;
  action?: Action;
  deposed?: string;
  readySeq?: number;
  /** When it was first seen to hold a slot. */
  heldSeq?: number;
  /** When its change was handed to the provider. */
  startedSeq?: number;
  endedSeq?: number;
  /** The latest line on it, where it has no visit. */
  lastSeq?: number;
  readyMs?: number;
  startMs?: number;
  endMs?: number;
  /** The time at work, as the console states it. */
  elapsedMs?: number;
  /** For skipped work, the failed or unfinished instances in its way. */
  blockedBy?: readonly string[];
}

/** One piece of work on one vertex, as far as the log has shown it. A pass revises it by making a copy. */
export type Work = Readonly<WorkDraft>;

type WorkSeed = Pick<Work, "name" | "evidence"> & Partial<Pick<Work, "id" | "walk" | "destroys" | "topVertex">>;

/** Every field is there from the start, so that all work has one shape, which the engine reads and copies fastest. */
export function newWork({ id, name, evidence, walk, destroys = name.destroys, topVertex }: WorkSeed): WorkDraft {
  return {
    id,
    name,
    walk,
    destroys,
    topVertex,
    visited: topVertex !== undefined,
    status: "unknown",
    evidence,
    inferred: false,
    confirmed: false,
    action: undefined,
    deposed: undefined,
    readySeq: undefined,
    heldSeq: undefined,
    startedSeq: undefined,
    endedSeq: undefined,
    readyMs: undefined,
    startMs: undefined,
    endMs: undefined,
    elapsedMs: undefined,
    blockedBy: undefined,
  };
}

/** A status that no line states. */
export const inferred = (status: Status): Pick<Work, "status" | "inferred"> => ({ status, inferred: true });

export const actionIn = ({ name, action, destroys }: Work): Action | undefined =>
  action ?? (name.forgets ? "forget" : destroys ? "delete" : undefined);

/** Whether it ever became ready. */
export const isReached = ({ readySeq, heldSeq }: Work): boolean => (readySeq ?? heldSeq) !== undefined;

const until = ({ endMs, status }: Work, lastMs: number | undefined) =>
  endMs ?? (status === "unfinished" ? lastMs : undefined);

/** The time at work. For unfinished work, the time until `lastMs`. */
export function workedMs(work: Work, lastMs?: number): number | undefined {
  const { elapsedMs } = work;
  const measured = between(work.startMs, until(work, lastMs));
  if (measured === undefined || elapsedMs === undefined) return measured ?? elapsedMs;
  // Without a line on its end, the console's figure is that of its last tick.
  if (!work.confirmed) return Math.max(measured, elapsedMs);
  // Output that was collected in batches has stamps that the console's own timer belies.
  return measured > 0 && Math.abs(measured - elapsedMs) <= SECOND_MS ? measured : elapsedMs;
}

/** The time from being ready to getting a slot. For work that is still queued, the time until `lastMs`. */
export const queuedMs = (work: Work, lastMs?: number): number | undefined =>
  between(work.readyMs, work.startMs ?? (work.status === "unfinished" ? until(work, lastMs) : undefined));

/** Tells the two halves of a replacement apart. */
export const sideOf = ({ name, destroys }: Pick<Work, "name" | "destroys">): string =>
  destroys ? `-${name.address}` : name.address;

/** Finds the revision of a piece of work among these. Work that has none stands as it is. */
export function revisionsIn(revised: Iterable<Work>): (work: Work) => Work {
  const byId = new Map<number, Work>();
  for (const work of revised) if (work.id !== undefined) byId.set(work.id, work);
  return (work) => byId.get(work.id ?? -1) ?? work;
}

/** Whether either half of the instance's change is among these, which are filed by `sideOf`. */
export const hasEitherSide = (changes: ReadonlyMap<string, Work>, name: Name): boolean =>
  [false, true].some((destroys) => changes.has(sideOf({ name, destroys })));
