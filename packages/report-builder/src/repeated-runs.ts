import type { Run } from "@tftrace/core";
import { publishPlan } from "./changes/publish.ts";
import type { EndedRun } from "./ended-run.ts";
import type { Verdict } from "./verdict.ts";

interface Held {
  readonly run: EndedRun;
  /** The latest run of each kind before it. */
  earlier: readonly Held[];
}

/** With more, as where each plan is saved under a name of its own, few runs repeat another. */
const MAX_KINDS = 32;

/** All that the choice of a run, or a run's look back at another, goes by. */
function kindOf({ facts, judged: { command, instances, walks }, outcome }: Verdict): string {
  const hasWork = instances.size + walks.length > 0 || [...facts.changes.stated.values()].some(({ action }) => action);
  return [command, outcome, facts.invocation.commandLine?.out, publishPlan(facts) !== undefined, hasWork].join();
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

  get isFull(): boolean {
    return this.#latest.size > MAX_KINDS;
  }

  /** Takes one writer's runs in order, and may cut any that it has taken. */
  add(run: EndedRun, verdict: Verdict): void {
    this.#latest.set(kindOf(verdict), { run, earlier: [...this.#latest.values()] });
    // The chosen run is the latest of its kind. It looks back at the last apply, and that at its plan.
    const needed = withEarlier(withEarlier(this.#latest.values()));
    for (const held of this.#whole) {
      if (needed.has(held)) continue;
      held.run.cutToOutline(this.#beforeOutline);
      held.earlier = [];
    }
    this.#whole = needed;
  }
}
