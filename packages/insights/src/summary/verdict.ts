import { formatCount, formatDuration, isStalled, type Run, stopsEarly } from "@tftrace/core";
import { contentsOf } from "./contents.ts";

const NOUNS = new Set(["apply", "plan", "destroy", "refresh", "import", "init", "test"]);

/** People tell spans of these lengths in minutes: "88 minutes". */
const IN_MINUTES = { from: 10, below: 180 };

function spell(ms: number): string {
  const minutes = ms / 60_000;
  return minutes >= IN_MINUTES.from && minutes < IN_MINUTES.below
    ? `${Math.round(minutes)} minutes`
    : formatDuration(ms, 1000);
}

/** What happened to a run, in one sentence. Its findings say why. */
export function verdict(run: Run): string {
  const contents = contentsOf(run);
  if (contents) return contents.verdict;
  const noun = run.command === undefined ? "run" : NOUNS.has(run.command) ? run.command : `${run.command} command`;
  const subject = `The ${noun}`;
  // A log without its banner may be a fragment of a run, or hold many.
  const took =
    run.durationMs === undefined || run.version === undefined
      ? undefined
      : formatDuration(run.durationMs, run.clock?.resolutionMs);
  const after = took ? ` after ${took}` : "";
  if (run.openPrompt) {
    const { asksFor = "an answer" } = run.openPrompt;
    // Only TRACE and the console show anything after a "no".
    const hidesRefusal = asksFor === "approval" && !run.forms.some((form) => form === "trace" || form === "console");
    if (hidesRefusal) return `The log stops at a prompt for approval: the ${noun} was declined, or still waits.`;
    return `The log stops while the ${noun} waits at a prompt for ${asksFor}.`;
  }
  if (isStalled(run)) return `${subject} made no progress for its last ${spell(run.idleMs ?? 0)}.`;
  const hedge = run.outcomeInferred ? "appears to have " : "";
  switch (run.outcome) {
    case "succeeded":
      return `${subject} ${hedge}succeeded${took ? ` in ${took}` : ""}.`;
    case "failed":
      return stopsEarly(run)
        ? `${subject} ${hedge}failed${reasonOfFailure(run)}. The log stops${after}, before the ${noun} ends.`
        : `${subject} ${hedge}failed${after}${reasonOfFailure(run)}.`;
    case "crashed":
      return `${subject} ${howCrashed(run, after)}.`;
    case "interrupted":
      return run.declined ? `${subject} was declined at the prompt.` : `${subject} was interrupted${after}.`;
    case "incomplete":
      return `The log stops before the ${noun} ends${whatIsAwaited(run)}.`;
    case "unknown":
      return run.forms.includes("graph")
        ? `A graph of ${formatCount(run.blocks.length, "block")}, with no run.`
        : `The log does not say how the ${noun} ended.`;
  }
}

function reasonOfFailure({ cycles, stateLock, resources, errors, gaps, tests = [] }: Run): string {
  if (errors.some(({ state }) => state?.kind === "unsaved")) return ": the state was not saved";
  if (cycles.length > 0) return ": its graph has a cycle";
  if (stateLock) return ": the state is locked";
  const failedTests = tests.filter(({ status }) => status === "failed").length;
  if (failedTests > 0) return `: ${failedTests} of ${formatCount(tests.length, "run block")} failed`;
  const failed = resources.filter(({ status }) => status === "failed").length;
  const mayBeMore =
    gaps.some(({ about }) => about === "failures") && resources.some(({ status }) => status === "unknown");
  if (failed > 0) return `: ${mayBeMore ? "at least " : ""}${formatCount(failed, "resource")} failed`;
  return errors.some(({ state }) => state?.kind === "unreleased") ? ": the state lock was not released" : "";
}

function howCrashed({ crashes: [first] }: Run, after: string): string {
  if (first?.origin === "core" && first.cause)
    return `${first.cause === "killed" ? "was killed" : "ran out of memory"}${after}`;
  const provider = first?.provider ? `the ${first.provider} provider` : "a provider";
  if (first?.cause === "out-of-memory") return `crashed${after}: ${provider} ran out of memory`;
  return first?.starting ? `failed${after}: ${provider} never started` : `crashed${after}`;
}

function whatIsAwaited({ findings }: Run): string {
  const [address, ...others] = findings.find(({ rule }) => rule === "long-wait")?.addresses ?? [];
  if (!address) return "";
  return `, while it waits for ${others.length > 0 ? formatCount(others.length + 1, "resource") : address}`;
}
