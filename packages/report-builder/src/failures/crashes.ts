import { type Crash, compareText } from "@tftrace/core";
import { isTypeOf, type Name } from "../names.ts";
import { between, SECOND_MS } from "../time/durations.ts";
import type { Work } from "../work.ts";
import type { LoggedError } from "./error-collector.ts";
import type { Incidents } from "./incident-collector.ts";

type Death = Incidents["deaths"][number];

/** The calls in hand fail within this time of their provider's death. */
const AT_ONCE_MS = 250;

/** A process that ended badly is a crash only if work was lost with it: an interrupt or a shutdown kills plugins too. */
export function crashesOf(
  { deaths, interrupt }: Incidents,
  work: readonly Work[],
  errors: readonly LoggedError[],
): Crash[] {
  const cutOff = errors.filter(({ cancelled }) => cancelled);
  // One signal may end a provider a moment before Terraform tells of it.
  const isOwnLoss = ({ atMs }: Pick<Death, "atMs">) => !interrupt || (between(atMs, interrupt.atMs) ?? 0) > SECOND_MS;
  const hasVictims = cutOff.some(isOwnLoss) || deaths.some((death) => death.origin === "core" && isOwnLoss(death));
  const real = deaths.filter(
    ({ doubtful, origin, starting }) => !doubtful || origin === "core" || hasVictims || (starting && !interrupt),
  );
  if (real.length === 0 && !interrupt) return unseenDeath(work, cutOff);
  return real.map((death) => {
    const { seq: _seq, resourceType: _type, doubtful: _doubtful, ...crash } = death;
    return { ...crash, addresses: [...new Set(addressesInHand(death, work, cutOff))].sort(compareText) };
  });
}

/**
 * The console has no line on a provider that dies while idle: the next call to it is cancelled. So is a call at an
 * interrupt, which is told on standard output, and brings errors of its own.
 */
function unseenDeath(work: readonly Work[], cutOff: readonly LoggedError[]): Crash[] {
  const [evidence] = cutOff[0]?.evidence ?? [];
  if (!evidence || !cutOff.every(({ unanswered }) => unanswered)) return [];
  const showsOutput = work.some(({ status }) => status === "succeeded");
  return showsOutput ? [{ origin: "provider", addresses: [], evidence }] : [];
}

function addressesInHand(death: Death, work: readonly Work[], cutOff: readonly LoggedError[]): string[] {
  const { origin, provider, resourceType, seq } = death;
  const serves = ({ type }: Name) => provider === undefined || isTypeOf(provider, type);
  const victims = new Set(cutOff.map(({ address }) => address));
  const served = work.filter(({ name }) => serves(name));
  const failed = new Set(served.filter(({ status }) => status === "failed").map(addressOf));
  const inFlight = served.filter(({ name, visited, heldSeq, readySeq, endedSeq = Infinity, status }) => {
    if ((heldSeq ?? (visited ? readySeq : undefined) ?? Infinity) >= seq) return false;
    // A victim's earlier work, such as its planning, was over by then.
    if (victims.has(name.address)) return status === "failed" || !failed.has(name.address);
    // Each configuration of a provider has a process of its own, so what went on to succeed was another's.
    return visited ? endedSeq > seq && (origin === "core" || status !== "succeeded") : status === "unfinished";
  });
  const named = inFlight.filter(({ name }) => name.type === resourceType);
  if (inFlight.length > 0 || origin === "core") return (named.length > 0 ? named : inFlight).map(addressOf);

  // An excerpt may show the work only by the errors that it ended in. But so ends all that finds the provider gone.
  const later = new Set(
    served.filter(({ heldSeq = 0, endedSeq }) => heldSeq > seq && endedSeq !== heldSeq).map(addressOf),
  );
  return cutOff.flatMap(({ address, named, atMs }) =>
    address && named && serves(named) && !later.has(address) && (between(death.atMs, atMs) ?? 0) <= AT_ONCE_MS
      ? address
      : [],
  );
}

const addressOf = ({ name }: Work) => name.address;
