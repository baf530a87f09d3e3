// The configuration tells what a value may be made from. Only the values tell whether it was.
import type { Cause } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Lead, Leads } from "./flow.ts";
import { MAX_LISTED } from "./link.ts";
import { overlaps } from "./paths.ts";
import { type Attribute, comesOrGoes, isRevised, type Subject } from "./subjects.ts";

/** A change that a lead ends at. */
export interface Reading {
  lead: Lead;
  by: Subject;
}

/** Whether a contested reading has its effect. `open`: it may as well not. */
type Judge = (reading: Reading) => "taken" | "likely" | "open";

const WHOLE = 100;

const changesRead = ({ lead, by }: Reading): Attribute[] =>
  (by.attributes ?? []).filter(({ steps, becomes }) => becomes !== "unknown" && overlaps(steps, lead.reads));

/** It is known from a plan's JSON, which does not show the expression around a reference. */
const isUnwritten = ({ lead }: Reading) => lead.references.some(({ source }) => !source);

const isConditional = ({ lead }: Reading) => lead.references.some(({ conditional }) => conditional);

const isReused = ({ lead }: Reading) => lead.references.some(({ reused }) => reused);

export const isVerbatim = ({ lead }: Reading): boolean => lead.references.every(({ verbatim }) => verbatim);

/** Whether the reference can do without its instance. Where `try` is out of sight, it can if that goes, or has a key. */
export const mayBeAbsent = (reading: Reading): boolean =>
  reading.lead.references.some(({ optional }) => optional) ||
  ((reading.by.action === "delete" || reading.by.key !== undefined) && isUnwritten(reading));

/** The new values that two leads give alike, so that seeing one tells of neither. */
function alikeIn(readings: readonly Reading[]): Set<number | undefined> {
  const givers = new Map<number | undefined, Lead>();
  const alike = new Set<number | undefined>();
  for (const reading of readings) {
    for (const { digest } of changesRead(reading)) {
      if (obtain(givers, digest, () => reading.lead) !== reading.lead) alike.add(digest);
    }
  }
  return alike;
}

function percentOf(attribute: Attribute, digest: number | undefined): number {
  if (digest === undefined) return 0;
  if (digest === attribute.digest) return WHOLE;
  return attribute.carries?.find((each) => each.digest === digest)?.percent ?? 0;
}

function percentFrom(attribute: Attribute, readings: readonly Reading[]): number {
  const digests = new Set(readings.flatMap(changesRead).map(({ digest }) => digest));
  return [...digests].reduce<number>((sum, digest) => sum + percentOf(attribute, digest), 0);
}

/** Whether the attribute takes the new value of what is read or, for want of a new one, had the old one. */
const shows = (attribute: Attribute, reading: Reading): boolean =>
  attribute.digest === undefined
    ? attribute.echoes?.address === reading.by.address
    : percentFrom(attribute, [reading]) > 0;

/** Leaves out what need not reach the attribute, where the new values show that it does not. */
export function withoutUntaken(subject: Subject, attribute: Attribute, all: readonly Reading[]): readonly Reading[] {
  if (attribute.digest === undefined) return all;
  const isExplained = percentFrom(attribute, all) >= WHOLE;
  const wouldBeCopied = (reading: Reading) =>
    !reading.lead.isRepeated &&
    !isReused(reading) &&
    isVerbatim(reading) &&
    changesRead(reading).length > 0 &&
    changesRead(reading).every(({ digest }) => digest !== undefined);
  // A plan's JSON does not say under which key of an argument a reference stands.
  const goesElsewhere = (reading: Reading) =>
    !reading.lead.isRepeated &&
    isUnwritten(reading) &&
    subject.attributes?.some((other) => other.steps[0] === attribute.steps[0] && percentFrom(other, [reading]) > 0);
  return all.filter(
    (reading) =>
      !(reading.lead.isVague || reading.lead.isContested) ||
      shows(attribute, reading) ||
      !(isExplained || wouldBeCopied(reading) || goesElsewhere(reading)),
  );
}

/**
 * Whether all that changes in these is seen in the attribute and more changes there, and what that rest is.
 * `doubtful`: it may as well be made of them, by a `for` or a template file, or of one whose value is like another's.
 */
export function restOf(
  attribute: Attribute,
  readings: readonly Reading[],
  found: Leads,
): "edit" | "doubtful" | undefined {
  const isSeen = (reading: Reading) =>
    !reading.lead.isRepeated &&
    changesRead(reading).length > 0 &&
    changesRead(reading).every(({ digest }) => percentOf(attribute, digest) > 0);
  // Past the limit, some are not listed.
  if (found.isOpen || readings.length >= MAX_LISTED || !readings.every(isSeen)) return undefined;
  if (percentFrom(attribute, readings) >= WHOLE) return undefined;
  if (readings.some(isReused) || alikeIn(readings).size > 0) return "doubtful";
  return !found.readsInput && readings.some(isUnwritten) ? "doubtful" : "edit";
}

/**
 * Of a change that nothing is seen of. A variable or a local beside it may have changed instead, and a plan's JSON has
 * the same reference for `a.b[*].name` and for `length(a.b)`, which no update changes.
 */
const unshown = ({ lead, by }: Reading, { isOpen, readsInput }: Leads) =>
  isRevised(by) && (isOpen || readsInput || lead.reads.length === 0) ? "open" : "likely";

export function judgeOfValues(attribute: Attribute, readings: readonly Reading[], found: Leads): Judge {
  const isSole = (some: readonly Reading[]) => !found.isOpen && some.every(({ lead }) => lead === some[0]?.lead);
  if (attribute.becomes === "unknown") {
    // An unknown value comes from somewhere.
    return isSole(readings) ? () => "taken" : (reading) => (shows(attribute, reading) ? "taken" : "likely");
  }
  // The very same value may as well have come by another way.
  const isCopied = (reading: Reading) => changesRead(reading).some(({ digest }) => digest === attribute.digest);
  const hasRivals = found.readsInput || !isSole(readings.filter(isCopied));
  const alike = alikeIn(readings);
  const isRivalled = (reading: Reading) =>
    ((hasRivals || isConditional(reading)) && isCopied(reading)) ||
    changesRead(reading).every(({ digest }) => alike.has(digest));
  return (reading) => {
    if (shows(attribute, reading)) return isRivalled(reading) ? "likely" : "taken";
    // An instance that comes or goes may stand in a result that is taken neither before nor after.
    const mayBePassedOver = comesOrGoes(reading.by) && (isConditional(reading) || found.readsInput);
    return mayBePassedOver && attribute.echoes?.address !== reading.by.address ? "open" : unshown(reading, found);
  };
}

/** Where there is no value to go by, only an instance that comes or goes under the same key is sure. */
export function judgeOfKeys({ keys }: Subject, kind: Cause["kind"], found: Leads): Judge {
  if (kind !== "count") return () => "likely";
  return (reading) => {
    const key = reading.by.keys.findLast((each) => each !== undefined);
    return !isRevised(reading.by) && key !== undefined && keys.includes(key) ? "taken" : unshown(reading, found);
  };
}
