import type { Outcome, Run } from "@tftrace/core";
import type { RunLog } from "./run-log.ts";
import { isOver } from "./walks/conclude.ts";
import type { WalkDraft } from "./walks/walk-log.ts";
import type { Work } from "./work.ts";

/** The walk with which each command ends. */
const FINAL_WALKS: Record<string, string[] | undefined> = {
  apply: ["apply", "destroy"],
  destroy: ["apply", "destroy"],
  plan: ["plan", "plan-destroy"],
  refresh: ["refresh", "plan"],
  validate: ["validate"],
  import: ["import", "plan"],
};

export function commandOf({ arguments: words, result, resources, walks, asked }: RunLog): string | undefined {
  if (words) return words.find((word) => !word.startsWith("-"));
  if (result?.final) return result.command;
  const changed = [...resources.changes.values()].some(({ name }) => name.kind === "resource");
  if (changed || walks.all.some(({ name, origin }) => name === "apply" && origin !== "none")) return "apply";
  return asked ? undefined : result?.command;
}

/** The console has said that the command itself succeeded, and not only the plan that it began with. */
export const consoleSaysSucceeded = ({ result }: RunLog, command: string | undefined): boolean =>
  result !== undefined && (result.final || result.command === command);

function finalWalk(log: RunLog, command: string | undefined): WalkDraft | undefined {
  const last = log.walks.current;
  const isDestroyPlan = command === "plan" && log.arguments?.some((word) => /^--?destroy$/.test(word));
  const names = isDestroyPlan ? ["plan-destroy"] : FINAL_WALKS[command ?? ""];
  // To 0.6 the command is not logged: the last walk was the final one if the run then closed.
  return last && (names?.includes(last.name) ?? (command === undefined && log.closed)) ? last : undefined;
}

type Judged = Pick<Run, "command" | "crashes" | "errors" | "cycles">;

export function outcomeOf(
  log: RunLog,
  run: Judged,
  work: readonly Work[],
): { outcome: Outcome; outcomeInferred?: boolean } {
  const { incidents, walks, forms } = log;
  if (run.crashes.length > 0) return { outcome: "crashed" };
  if (incidents.interrupt) return { outcome: "interrupted" };
  if (forms.has("graph") && !log.arguments) return { outcome: "unknown" };
  const stumbled = walks.current?.visits.all.some(({ status }) => status === "failed" || status === "skipped");
  const refused = walks.all.at(-1)?.state === "invalid" || run.cycles.length > 0 || incidents.stateLock !== undefined;
  if (run.errors.length > 0 || refused || stumbled || work.some(({ status }) => status === "failed"))
    return { outcome: "failed" };
  if (consoleSaysSucceeded(log, run.command)) {
    return { outcome: "succeeded", outcomeInferred: (!log.result?.final && !log.arguments) || undefined };
  }

  const walk = finalWalk(log, run.command);
  const allDone = work.every(
    ({ status, name, heldAt }) =>
      status === "succeeded" ||
      (heldAt === undefined && status === "unknown" && !log.resources.planned.has(name.address)),
  );
  if (walk?.visits.all.length) {
    return { outcome: isOver(walk) && allDone ? "succeeded" : log.closed ? "unknown" : "incomplete" };
  }
  if (!forms.has("trace") && (forms.has("debug") || forms.has("info"))) {
    // Below TRACE there is only the absence of errors to go by, once everything has been put away.
    const quiet = !log.gaps.some(({ kind }) => kind === "errors");
    const hasApplied = work.some(({ startedAt, inferred }) => startedAt !== undefined && inferred);
    const ended = log.closed || (hasApplied && log.providers.allClosed);
    if (quiet && ended && allDone && (walk || hasApplied || run.command === "plan"))
      return { outcome: "succeeded", outcomeInferred: true };
    if (log.providers.allClosed && !work.some(({ status }) => status === "unfinished")) return { outcome: "unknown" };
  }
  const cannotTell = run.command === undefined ? work.length + walks.all.length === 0 : !FINAL_WALKS[run.command];
  return { outcome: log.closed || cannotTell ? "unknown" : "incomplete" };
}
