import { type Attribution, compareText, groupBy, type RunError } from "@tftrace/core";
import type { Errand } from "../errand.ts";
import { soleOf, type Tie, tieByContent } from "./by-content.ts";
import { eliminate } from "./by-elimination.ts";
import { atWork, couldRun, isOncePerStint, type Lineup, lineUp, type Suspect } from "./suspects.ts";

export type Owner = Pick<Attribution, "address" | "tiedBy" | "candidates" | "resourceType">;

/** More than -parallelism is usually set to. With more at work, elimination gets nowhere. */
const MAX_AT_WORK = 64;
/** A longer list says no more than the type does. */
export const MAX_CANDIDATES = 10;

interface Grounds {
  readonly suspects: readonly Suspect[];
  readonly errors: readonly RunError[];
  readonly resolutionMs: number;
  /** Every call whose start was logged is among the errands. */
  readonly whole: boolean;
}

/** Whose each errand was, where the log leaves no doubt. Neither the order of starts nor a fit in time is taken as a sign. */
export function findOwners(errands: readonly Errand[], grounds: Grounds): Map<Errand, Owner> {
  const owners = new Map<Errand, Owner>();
  for (const lineup of lineUp(errands, grounds.suspects, grounds.resolutionMs)) {
    if (lineup.suspects.length === 0) continue;
    for (const [errand, owner] of ownersIn(lineup, grounds)) owners.set(errand, owner);
  }
  return owners;
}

function ownersIn(lineup: Lineup, { errors, whole }: Grounds): Map<Errand, Owner> {
  const { rpc, errands, suspects } = lineup;
  const ties = new Map([...tieByContent(lineup), ...tieByError(lineup, errors)]);
  const once = isOncePerStint(rpc);
  /** What the ties so far leave open. */
  const remainder = (): Lineup => {
    const taken = new Set(once ? [...ties.values()].map(({ suspect }) => suspect) : []);
    return {
      ...lineup,
      errands: errands.filter((errand) => !ties.has(errand)),
      suspects: suspects.filter((suspect) => !taken.has(suspect)),
    };
  };
  // A call that names two resources is the one's that has no call of its own.
  if (once && ties.size > 0) for (const [errand, tie] of tieByContent(remainder())) ties.set(errand, tie);
  const owners = new Map<Errand, Owner>();
  const alone = new Set<Errand>();
  for (const [errand, live] of atWork(lineup, MAX_AT_WORK)) if (live && soleOf(live)) alone.add(errand);
  const name = (errand: Errand, { suspect, by }: Tie) => {
    const { address, work } = suspect;
    owners.set(errand, { address, tiedBy: alone.has(errand) ? undefined : by, resourceType: work.name.type });
  };
  for (const [errand, tie] of ties) name(errand, tie);
  // Below TRACE nothing shows a resource that is only being planned, so those at work may not be all.
  if (rpc !== undefined && !once && suspects.some(({ work }) => !work.visited)) return owners;

  const rest = remainder();
  const open = new Map<Errand, readonly Suspect[]>();
  for (const [errand, live] of atWork(rest, MAX_AT_WORK)) if (live) open.set(errand, live);
  const allSeen = whole && open.size === rest.errands.length && errands.every(({ announced }) => announced);
  const matches = once ? eliminate(open, (suspect) => allSeen && mustHaveCalled(suspect, rpc)) : new Map();
  for (const [errand, left] of open) {
    const suspect = matches.get(errand) ?? soleOf(left);
    if (suspect) name(errand, { suspect, by: "elimination" });
    else if (left.length > 0) owners.set(errand, narrowed(left));
  }
  return owners;
}

function mustHaveCalled({ work, existed }: Suspect, rpc: string | undefined): boolean {
  if (!work.visited || work.status !== "succeeded" || work.inferred) return false;
  return rpc === "ReadResource" ? existed && work.startedSeq === undefined : work.startedSeq !== undefined;
}

function narrowed(suspects: readonly Suspect[]): Owner {
  const candidates = [...new Set(suspects.map(({ address }) => address))].sort(compareText);
  const [resourceType, anotherType] = new Set(suspects.map(({ work }) => work.name.type));
  return {
    candidates: candidates.length > MAX_CANDIDATES ? undefined : candidates,
    resourceType: anotherType ? undefined : resourceType,
  };
}

/** Core repeats a provider's error with the resource's name. */
function tieByError({ errands, suspects, resolutionMs }: Lineup, errors: readonly RunError[]): Map<Errand, Tie> {
  const failed = errands.filter(({ diagnostic }) => diagnostic !== undefined);
  if (failed.length === 0) return new Map();
  const stated = groupBy(
    errors.filter(({ address, inferred }) => address && !inferred),
    ({ summary }) => summary.trim(),
  );
  const byAddress = groupBy(suspects, ({ address }) => address);
  const ties = new Map<Errand, Tie>();
  for (const [diagnostic, [errand, another]] of groupBy(failed, ({ diagnostic = "" }) => diagnostic.trim())) {
    const [error, anotherError] = stated.get(diagnostic) ?? [];
    if (!errand || another || !error?.address || anotherError) continue;
    const suspect = byAddress.get(error.address)?.findLast((each) => couldRun(each, errand, resolutionMs));
    if (suspect) ties.set(errand, { suspect, by: "error" });
  }
  return ties;
}
