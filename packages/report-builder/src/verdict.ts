import type { Run } from "@tftrace/core";
import { retime } from "./console-times/retime.ts";
import { withoutStrangers } from "./failures/strangers.ts";
import { type Judgement, judge } from "./judge.ts";
import { withoutLateInterrupt } from "./run/late-interrupt.ts";
import { outcomeOf } from "./run/outcome.ts";
import { withUnsavedState } from "./run/unsaved-state.ts";
import type { RunFacts } from "./run-collector.ts";

/** How a run went, and all that its report is then made from. */
export interface Verdict extends Readonly<Pick<Run, "outcome" | "outcomeInferred">> {
  readonly facts: RunFacts;
  readonly judged: Judgement;
}

export function verdictOn(collected: RunFacts): Verdict {
  const facts = retime(withoutStrangers(withoutLateInterrupt(withUnsavedState(collected))));
  const judged = judge(facts);
  return { facts, judged, ...outcomeOf(facts, judged) };
}
