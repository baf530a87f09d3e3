import { type Finding, type Form, findingKey, type Run } from "@tftrace/core";
import { inWords } from "../changes/tally.ts";
import type { Turnover } from "./model.ts";

/** A log has the records of those after it too. */
const LOGS: readonly Form[] = ["trace", "debug", "info"];

/** The kinds of input that a run was read from. */
function kindsOf({ forms, document, joined = [] }: Run): Set<string> {
  const level = LOGS.findIndex((form) => forms.includes(form));
  const logs = level < 0 ? [] : [...LOGS.slice(level), "provider"];
  return new Set([...forms, ...logs, ...[{ document }, ...joined].flatMap(({ document }) => document ?? [])]);
}

function showsAllOf(run: Run, other: Run): boolean {
  const kinds = kindsOf(run);
  return [...kindsOf(other)].every((kind) => kinds.has(kind));
}

/** The findings of `run` that `other` lacks, and those of which its kind of input may only not tell. */
function missingFrom(other: Run, run: Run): { missing: Finding[]; untold: Finding[] } {
  const known = new Set(other.findings.map(findingKey));
  const unmatched = run.findings.filter((finding) => !known.has(findingKey(finding)));
  if (showsAllOf(other, run) && showsAllOf(run, other)) return { missing: unmatched, untold: [] };
  // A joined input only fills in what the main one lacks altogether.
  const canTell = !other.joined?.length && showsAllOf(other, run);

  // One kind of input may name more objects than another: the console prints only some of the drift.
  const named = new Set(other.findings.flatMap(subjectsOf));
  const lacking = unmatched.filter((finding) => !subjectsOf(finding).every((subject) => named.has(subject)));
  // Every kind shows that a run failed.
  const isTold = ({ level, rule }: Finding) =>
    canTell ||
    (level === "error" && (run.outcome !== other.outcome || other.findings.some((each) => each.rule === rule)));
  return { missing: lacking.filter(isTold), untold: lacking.filter((finding) => !isTold(finding)) };
}

const subjectsOf = (finding: Finding): string[] =>
  finding.addresses.length === 0
    ? [findingKey(finding)]
    : finding.addresses.map((address) => findingKey({ ...finding, addresses: [address] }));

export function compareFindings(before: Run, after: Run): { findings: Turnover<Finding>; notes: string[] } {
  const [added, removed] = [missingFrom(before, after), missingFrom(after, before)];
  const note = (untold: readonly Finding[], what: string, side: string) =>
    untold.length === 0
      ? []
      : `Whether findings of ${inWords([...new Set(untold.map(({ rule }) => rule))])} are ${what} is unknown: the ${side} input is of a kind that may not show them.`;
  return {
    findings: { added: added.missing, removed: removed.missing },
    notes: [note(added.untold, "new", "first"), note(removed.untold, "gone", "second")].flat(),
  };
}
