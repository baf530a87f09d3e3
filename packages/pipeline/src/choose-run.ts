import { formatCount, groupBy, type Report, type Run, TftraceError } from "@tftrace/core";
import { writerOf } from "@tftrace/report-builder";

/** The commands that a person runs for their own sake. The rest prepare for one of them, or look at its result. */
const MAIN_COMMANDS = new Set(["apply", "destroy", "plan", "refresh", "import", "test"]);

const isTroubled = ({ outcome }: Run) => outcome === "failed" || outcome === "crashed" || outcome === "interrupted";

/** Asked last, since a shelved run must be read for it. */
const hasWork = (run: Run) => run.resources.length > 0 || run.walks.length > 0;

const isMain = (run: Run) => (run.command === undefined ? hasWork(run) : MAIN_COMMANDS.has(run.command));

/** The last main command, unless that went well and something beside or after it did not. */
function mostTelling(runs: readonly Run[]): Run | undefined {
  // `terraform apply -help`, or a mistyped flag, leaves a log with nothing in it.
  const isTelling = (run: Run) => isMain(run) && !isEmpty(run);
  const main = runs.findLast(isTelling);
  const previous = runs.findLast((run) => run !== main && isTelling(run));
  if (main && isTroubled(main)) return main;
  // A test clears up whatever its apply came to.
  if (main?.command === "destroy" && previous?.command === "apply" && isTroubled(previous)) return previous;
  if (main) return runs.findLast((run) => isTroubled(run) && outweighs(run, main, runs)) ?? main;
  const told = runs.findLast((run) => isTroubled(run) || hasWork(run));
  return told ?? runs.findLast(isMain) ?? runs.findLast((run) => !isEmpty(run)) ?? runs.at(-1);
}

/** A run that failed after the main one, or beside it and with no later try that went well. */
function outweighs({ number, command, start, end }: Run, main: Run, runs: readonly Run[]): boolean {
  const isRetry = (run: Run) => run.command === command && run.outcome === "succeeded" && run.start.line > end.line;
  // Runs that begin in the same line were put together from separate logs.
  const isBeside = start.line !== main.start.line && end.line > main.start.line;
  return number > main.number || (isBeside && !runs.some(isRetry));
}

const isEmpty = (run: Run) => run.outcome !== "succeeded" && !isTroubled(run) && !hasWork(run);

/** The run of that number; by default the one that matters. Of several units or senders, one that went wrong comes first. */
export function chooseRun({ runs }: Report, number?: number): Run {
  const ofUnits = [...groupBy(runs, writerOf).values()].flatMap((own) => mostTelling(own) ?? []);
  const candidates = ofUnits.sort((a, b) => a.number - b.number);
  // Where a stack's lines name no units, a failure may be followed by another unit's success.
  const inFailedStack = runs.some(({ stack }) => stack?.units.some(({ outcome }) => outcome === "failed"));
  const worst =
    candidates.find(isTroubled) ??
    (inFailedStack ? runs.findLast(isTroubled) : undefined) ??
    candidates.findLast(({ outcome }) => outcome === "incomplete");
  const run = number === undefined ? (worst ?? mostTelling(candidates)) : runs.find((each) => each.number === number);
  if (run) return run;
  if (number === undefined) throw new TftraceError("input", "The report has no runs.");
  const numbers = runs.length > 1 ? `, from ${runs[0]?.number} to ${runs.at(-1)?.number}` : "";
  throw new TftraceError(
    "usage",
    `There is no run ${number}: the log has ${formatCount(runs.length, "run")}${numbers}.`,
  );
}
