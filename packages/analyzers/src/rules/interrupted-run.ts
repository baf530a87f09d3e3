import { defineAnalyzer, formatCount, isHalfReplaced, type Resource } from "@tftrace/core";
import { stillWaiting } from "../api/still-waiting.ts";
import { awaited, provisionerAtWork, SET_UP_ADVICE, setUpInHand } from "../open-work.ts";
import { atClock, type Facts, firstPlaces, listOf, prose, timeOf } from "../wording.ts";
import { addressesOf, workInHand } from "../work-in-hand.ts";

export const interruptedRun = defineAnalyzer({
  name: "interrupted-run",
  level: "error",
  description: "The run was stopped by a signal: Ctrl-C, or a CI job's timeout or cancellation.",
  help: 'Errors after the signal, such as "context canceled", are its effects. Ask why the resources that were at work took so long. They may exist half-made, and be tainted or missing in the state.',

  *analyze({ run }) {
    if (!run.interrupt) return;
    const { atMs, evidence } = run.interrupt;
    const { working, queued, blocked } = workInHand(run);
    const setUp = working.length > 0 ? undefined : setUpInHand(run);
    const affected = addressesOf([...queued, ...blocked]);
    // Those whose second half was queued or blocked have begun.
    const hasBegun = (each: Resource) =>
      isHalfReplaced(each) || each.operations.some(({ status }) => status === "succeeded");
    const halved = addressesOf([...queued, ...blocked].filter(hasBegun));
    const unbegun = affected.length - halved.length;
    yield {
      message: prose(
        `A signal stopped the run${atClock(run, atMs)}.`,
        working.length > 0 && `At work then: ${listOf(working.map((each) => withTimeUntil(run, each, atMs)))}.`,
        provisionerAtWork(run),
        awaited(run),
        setUp,
        stillWaiting(run),
        halved.length > 0 && `Left half replaced: ${listOf(halved)}.`,
        unbegun > 0 && `${formatCount(unbegun, "more resource")} never began.`,
      ),
      addresses: addressesOf(working),
      affected,
      advice: working.length > 0 ? "Check what was left half-made before you run again." : setUp && SET_UP_ADVICE,
      source: working.length === 1 ? working[0]?.source : undefined,
      evidence: firstPlaces([evidence, ...working.map((resource) => resource.evidence)]),
    };
  },
});

/** Work may go on long after the signal. Without a clock, that part of its time cannot be taken off. */
function withTimeUntil(run: Facts, { address, durationMs, operations }: Resource, atMs: number | undefined): string {
  if (!durationMs) return address;
  if (atMs === undefined || operations.some(({ startMs }) => startMs === undefined))
    return `${address} (${timeOf(run, durationMs)} in all)`;
  const untilThen = operations.reduce(
    (ms, { startMs = 0, endMs = run.durationMs ?? atMs }) => ms - Math.max(0, endMs - Math.max(startMs, atMs)),
    durationMs,
  );
  return untilThen > 0 ? `${address} (${timeOf(run, untilThen)})` : address;
}
