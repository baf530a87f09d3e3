import { parseCommandLine, type Run } from "@tftrace/core";
import { completeRun } from "./join/complete-run.ts";
import type { BuiltRun } from "./report-builder.ts";

interface Held {
  readonly built: BuiltRun;
  /** The latest run of each kind before it. */
  earlier: readonly Held[];
}

/** With more, as where each plan is saved under a name of its own, few runs repeat another. */
const MAX_KINDS = 32;

/** All that the choice of a run, or a run's look back at another, goes by. */
function kindOf({ command, outcome, plan, resources, walks, arguments: words = [] }: Run): string {
  return [
    command,
    outcome,
    parseCommandLine(words).out,
    plan !== undefined,
    resources.length + walks.length > 0,
  ].join();
}

/** What a list of the log's runs shows of each. */
function outlineOf(run: Run): Run {
  const { tool, version, command, unit, sender, outcome, outcomeInferred, start, end, clock, durationMs } = run;
  return completeRun(
    { tool, version, command, unit, sender, outcome, outcomeInferred, start, end, clock, durationMs },
    0,
  );
}

const withEarlier = (runs: Iterable<Held>) => new Set([...runs].flatMap((held) => [held, ...held.earlier]));

/**
 * `TF_LOG_PATH` appends, so a file may hold the same command many times over. This cuts a run down to its outline once
 * it can neither be chosen by default nor tell anything of the run that is.
 */
export class RepeatedRuns {
  readonly #latest = new Map<string, Held>();
  readonly #beforeOutline: (run: Run) => void;
  #whole = new Set<Held>();

  constructor(beforeOutline: (run: Run) => void) {
    this.#beforeOutline = beforeOutline;
  }

  /** Takes one writer's runs in order, and may change any that it has taken. */
  add(built: BuiltRun): void {
    if (this.#latest.size > MAX_KINDS) return;
    this.#latest.set(kindOf(built.run), { built, earlier: [...this.#latest.values()] });
    // The chosen run is the latest of its kind. It looks back at the last apply, and that at its plan.
    const needed = withEarlier(withEarlier(this.#latest.values()));
    for (const held of this.#whole) {
      if (needed.has(held)) continue;
      this.#beforeOutline(held.built.run);
      Object.assign(held.built, { run: outlineOf(held.built.run), watched: new Map() });
      held.earlier = [];
    }
    this.#whole = needed;
  }
}
