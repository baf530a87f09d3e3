import { groupBy } from "@tftrace/core";
import { isTypeOf, type Name } from "../../names.ts";
import type { Work } from "../../work.ts";
import type { Errand } from "../errand.ts";
import type { Identity, Stint } from "./stint-collector.ts";

/** A stint, with all that the finished run knows of it. */
export interface Suspect extends Stint {
  readonly address: string;
  readonly identity: Identity | undefined;
  /** It had an object before the plan, so it was read. */
  readonly existed: boolean;
}

/** Errands, and the resources that could be behind any of them. */
export interface Lineup {
  /** In order of their start. */
  readonly errands: readonly Errand[];
  readonly suspects: readonly Suspect[];
  /** Absent for lines that have no call's id. */
  readonly rpc: string | undefined;
  readonly resolutionMs: number;
}

/** Terraform relays a provider's lines, so one may be stamped after its resource has ended. 22 ms is usual. */
const RELAY_MS = 250;

const KINDS: [rpc: RegExp, kind: Name["kind"]][] = [
  [/^ReadDataSource/, "data"],
  [/^(?:Open|Renew|Close)Ephemeral/, "ephemeral"],
  [/^(?:Apply|Read|Import|Plan|Upgrade)Resource/, "resource"],
];

/** A resource makes each of these calls once in a stint. */
export const isOncePerStint = (rpc = ""): boolean => /^(?:Apply|Read|Open)/.test(rpc);

export function lineUp(errands: readonly Errand[], suspects: readonly Suspect[], resolutionMs: number): Lineup[] {
  const byType = groupBy(suspects, ({ work }) => work.name.type);
  const groups = groupBy(errands, ({ provider, callId, rpc, resourceType }) =>
    callId === undefined ? provider : `${rpc} ${resourceType}`,
  );
  return [...groups.values()].flatMap((group) => {
    const [{ provider, callId, rpc, resourceType } = {}] = group;
    // A call that has an id but no type is the provider's own, such as its configuration.
    if (callId === undefined ? provider === undefined : resourceType === undefined) return [];
    const possible =
      callId === undefined
        ? suspects.filter(({ work }) => isTypeOf(provider ?? "", work.name.type))
        : (byType.get(resourceType) ?? []).filter((suspect) => canCall(suspect, rpc));
    const inOrder = group.toSorted((a, b) => a.firstSeq - b.firstSeq);
    return [{ errands: inOrder, suspects: possible, rpc: callId && (rpc ?? "unknown"), resolutionMs }];
  });
}

function canCall({ work, refreshes }: Suspect, rpc: string | undefined): boolean {
  const [, kind = work.name.kind] = KINDS.find(([pattern]) => pattern.test(rpc ?? "")) ?? [];
  if (kind !== work.name.kind) return false;
  if (rpc === "ApplyResourceChange") return !refreshes && (!work.visited || work.startedSeq !== undefined);
  return rpc !== "ReadResource" || refreshes || work.visited;
}

const endOf = ({ work, end }: Suspect) =>
  work.visited && work.endedSeq !== undefined ? { seq: work.endedSeq, ms: work.endMs } : end;

/** Whether it was over before the errand, and so before every later one. */
export function endedBefore(suspect: Suspect, { firstSeq, startMs }: Errand, resolutionMs: number): boolean {
  const end = endOf(suspect);
  if (!end || end.seq > firstSeq) return false;
  return end.ms === undefined || startMs === undefined || startMs - end.ms >= RELAY_MS + resolutionMs;
}

/** Whether it was at work all through the errand, and ended as the errand did. */
export function couldRun(suspect: Suspect, errand: Errand, resolutionMs: number): boolean {
  const { work, fromSeq } = suspect;
  if (fromSeq > errand.firstSeq || endedBefore(suspect, errand, resolutionMs)) return false;
  if (errand.diagnostic !== undefined && work.confirmed) return false;
  const endMs = timedEnd(work);
  const slackMs = resolutionMs - 1 + (errand.exact ? 0 : RELAY_MS);
  return endMs === undefined || errand.lastMs === undefined || errand.lastMs <= endMs + slackMs;
}

/** A console line has only the time of the record before it. */
const timedEnd = (work: Work) => (work.visited && work.endedSeq !== undefined ? work.endMs : undefined);

/** For each errand in turn, the suspects that were at work during it. Undefined where they are more than `limit`. */
export function* atWork(
  { errands, suspects, resolutionMs }: Lineup,
  limit: number,
): Iterable<[Errand, readonly Suspect[] | undefined]> {
  const live = new Set<Suspect>();
  let next = 0;
  let previous: readonly Suspect[] = [];
  for (const errand of errands) {
    for (let suspect = suspects[next]; suspect && suspect.fromSeq < errand.firstSeq; suspect = suspects[++next]) {
      live.add(suspect);
    }
    const found: Suspect[] = [];
    for (const suspect of live) {
      if (endedBefore(suspect, errand, resolutionMs)) live.delete(suspect);
      else if (found.push(suspect) > limit) break;
    }
    const able = found.length > limit ? undefined : found.filter((each) => couldRun(each, errand, resolutionMs));
    // Thousands of errands in a row may have the same, and then share one list.
    if (able && (able.length !== previous.length || able.some((each, at) => each !== previous[at]))) previous = able;
    yield [errand, able && previous];
  }
}
