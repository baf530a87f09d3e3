import type { Run } from "@tftrace/core";
import { reviseRun } from "../shelf.ts";
import { mergeRuns } from "./merge-runs.ts";
import { mismatchOf } from "./mismatch.ts";
import { hasSources } from "./standing.ts";

export interface Joining {
  /** As the user named it. */
  name: string;
  runs: readonly Run[];
}

/** The main input's runs with what another input knows of them, or the reason why it is of none of them. */
export function joinRuns(runs: readonly Run[], other: Joining): { runs: Run[] } | { mismatch: string } {
  const candidates = other.runs.map((run) => markEvidence(run, other.name)).reverse();
  // An account of one run goes to the last that it fits, of each command: a plan fits its apply too. Files fit them all.
  const taken = new Set<string>();
  const mismatches: string[] = [];
  const join = (run: Run) => {
    const ranked = candidates.toSorted((a, b) => Number(b.command === run.command) - Number(a.command === run.command));
    for (const candidate of ranked) {
      const pairing = `${candidate.number} ${run.command} ${run.unit}`;
      if (taken.has(pairing) && !hasSources(candidate)) continue;
      const mismatch = mismatchOf(run, candidate);
      if (mismatch) {
        mismatches.push(mismatch);
        continue;
      }
      taken.add(pairing);
      const joined = [...(run.joined ?? []), { input: other.name, document: candidate.document }];
      return reviseRun(run, { ...mergeRuns(run, candidate), joined });
    }
    return run;
  };

  // Any input fits an `init`, which names nothing that could differ.
  const telling = runs.some(namesAnything) ? namesAnything : () => true;
  const joined = runs.toReversed().map((run) => (telling(run) ? join(run) : run));
  const [mismatch] = mismatches;
  return taken.size === 0 && mismatch ? { mismatch } : { runs: joined.reverse() };
}

const namesAnything = ({ blocks, resources, errors }: Run) => blocks.length + resources.length + errors.length > 0;

const PLACES = new Set(["evidence", "start", "end"]);

/** A copy in which every place in the input says which input that is. */
function markEvidence(run: Run, input: string): Run {
  const mark = (place: unknown) => (place instanceof Object && "line" in place ? { input, ...place } : place);
  return JSON.parse(
    JSON.stringify(run, (key, value) =>
      PLACES.has(key) ? (Array.isArray(value) ? value.map(mark) : mark(value)) : value,
    ),
  );
}
