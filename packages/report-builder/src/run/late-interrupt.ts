// Versions before 1.0 may say "Apply complete!" and exit with 0 however much an interrupt has left undone.
import type { Action } from "@tftrace/core";
import type { Judgement } from "../judge.ts";
import type { RunFacts } from "../run-collector.ts";
import { sideOf } from "../work.ts";

/** For each of its operations, whether that destroys. */
const HALVES = new Map<Action | undefined, boolean[]>([
  ["create", [false]],
  ["update", [false]],
  ["delete", [true]],
  ["replace", [false, true]],
]);

/** The facts without an interrupt that came too late to stop anything, such as one during the upload of the state. */
export function withoutLateInterrupt(facts: RunFacts): RunFacts {
  const { incidents, invocation, errors } = facts;
  const { result, resultSeq = 0 } = invocation;
  if (!incidents.interrupt || resultSeq < incidents.interrupt.seq || errors.all.length > 0) return facts;
  // A test that was stopped says "Success!" too.
  const isComplete = result?.command === "apply" || result?.command === "destroy";
  return isComplete && didAllItsWork(facts) ? { ...facts, incidents: { ...incidents, interrupt: undefined } } : facts;
}

/** Whether work is seen to be left. That overrules an exit status, where `didAllItsWork` needs proof that none is. */
export const isCutShort = ({ incidents }: RunFacts, { work }: Judgement): boolean =>
  incidents.interrupt !== undefined && work.some(({ status }) => status === "unfinished" || status === "skipped");

function didAllItsWork({ invocation, resources: { planned, changes } }: RunFacts): boolean {
  const work = [...changes.values()];
  if (work.some(({ status }) => status !== "succeeded")) return false;
  if (planned.size === 0) return /^[1-9]/.test(invocation.version ?? "");
  return [...planned.values()].every(({ name, action }) =>
    (HALVES.get(action) ?? []).every((destroys) => changes.has(sideOf({ name, destroys }))),
  );
}
