import type { Run } from "@tftrace/core";
import { concludeRun } from "./conclude-run.ts";
import { completeRun } from "./join/complete-run.ts";
import { type SoleStream, soleStreamOf } from "./run/parted-streams.ts";
import type { Verdict } from "./verdict.ts";

export interface BuiltRun {
  run: Run;
  /** What each analyzer kept of the run's events. */
  watched: Map<string, unknown[]>;
  stream?: SoleStream | undefined;
}

/** What a list of the log's runs shows of each. */
function outlineOf(run: Run): Run {
  const { tool, version, command, unit, sender, outcome, outcomeInferred, start, end, clock, durationMs } = run;
  return completeRun(
    { tool, version, command, unit, sender, outcome, outcomeInferred, start, end, clock, durationMs },
    0,
  );
}

/**
 * The configuration, the schedule and the owners of requests are most of the work of concluding a run, and only repeat
 * names. The walks stay, since a key in a vertex's name may hold a secret.
 */
const withoutInferences = ({ facts, judged, ...verdict }: Verdict): Verdict => ({
  ...verdict,
  facts: { ...facts, walks: [], stints: { ...facts.stints, all: [] } },
  judged: { ...judged, graph: undefined },
});

/** A run that is concluded only once it is asked for, since no more than its outline may be wanted. */
export class EndedRun {
  #state: BuiltRun | { verdict: Verdict; watched: BuiltRun["watched"] };

  constructor(verdict: Verdict, watched: BuiltRun["watched"]) {
    this.#state = { verdict, watched };
  }

  /** This lets go of its facts. */
  conclude(): BuiltRun {
    if ("verdict" in this.#state) {
      const { verdict, watched } = this.#state;
      this.#state = { run: concludeRun(verdict), watched, stream: soleStreamOf(verdict.facts) };
    }
    return this.#state;
  }

  /** `study` is first shown all that the run quotes of the log. */
  cutToOutline(study: (run: Run) => void): void {
    const run = "verdict" in this.#state ? concludeRun(withoutInferences(this.#state.verdict)) : this.#state.run;
    study(run);
    this.#state = { run: outlineOf(run), watched: new Map() };
  }
}
