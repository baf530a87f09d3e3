import type { Run } from "@tftrace/core";
import { chainEnds, failedCheckReads } from "../failures/open-ends.ts";
import type { Judgement } from "../judge.ts";
import type { Name } from "../names.ts";
import { areAllClosed } from "../providers/processes.ts";
import type { RunFacts } from "../run-collector.ts";
import { isOver } from "../walks/publish.ts";
import { currentWalk, type WalkFacts } from "../walks/walk.ts";
import { isReached, type Work } from "../work.ts";
import { isSaidToSucceed } from "./command.ts";
import { coreLogsErrors, exitedWell, levelOf } from "./invocation-collector.ts";
import { isCutShort } from "./late-interrupt.ts";
import { isOpen, type Upload } from "./upload-collector.ts";

/** The walk with which each command ends. */
const FINAL_WALKS = new Map<string | undefined, string[]>([
  ["apply", ["apply", "destroy"]],
  ["destroy", ["apply", "destroy"]],
  ["plan", ["plan", "plan-destroy"]],
  ["refresh", ["refresh", "plan"]],
  ["validate", ["validate"]],
  ["import", ["import", "plan"]],
]);

type Ending = Pick<Run, "outcome" | "outcomeInferred">;

export function outcomeOf(facts: RunFacts, judged: Judgement): Ending {
  const ending = loggedOutcome(facts, judged);
  if (!facts.extent.hasTwin) {
    return ending.outcome === "failed" && workAround(facts) ? { ...ending, outcomeInferred: true } : ending;
  }
  // The end that it got may be its twin's. Trouble stays with the run that has its lines, or none would show it.
  const isCalm = ending.outcome === "succeeded" || ending.outcome === "incomplete" || ending.outcome === "unknown";
  return isCalm ? { outcome: "unknown" } : { outcome: ending.outcome, outcomeInferred: true };
}

/** What an earlier run had in hand, if the rest of that run may be mixed into this one unseen. */
export function workAround({ extent, invocation, resources: { changes } }: RunFacts): Name | undefined {
  // Above INFO, a run that goes on is known by its graph. The next try after a kill has the same work.
  if (extent.overlap || levelOf(invocation) !== "info" || changes.size === 0) return undefined;
  return extent.during.findLast(({ address }) => ![...changes.values()].some(({ name }) => name.address === address));
}

function loggedOutcome(facts: RunFacts, judged: Judgement): Ending {
  const { invocation } = facts;
  const level = levelOf(invocation);
  const exited = exitedWell(invocation);
  if (judged.crashes.length > 0) return { outcome: "crashed" };
  if (exited && !isCutShort(facts, judged)) return { outcome: "succeeded" };
  if (facts.incidents.interrupt || invocation.declined) return { outcome: "interrupted" };
  if (invocation.forms.has("graph") && !invocation.arguments) return { outcome: "unknown" };
  if (exited === false || hasFailed(facts, judged)) return { outcome: "failed" };
  if (isSaidToSucceed(invocation, judged.command)) {
    if (isTailOfPlan(facts)) return { outcome: "unknown" };
    // Console output that ends after a plan may be the first half of an apply's.
    return { outcome: "succeeded", outcomeInferred: (!invocation.result?.final && !invocation.arguments) || undefined };
  }

  const upload = openUpload(facts, judged.command);
  if (upload?.state === "started" && upload.logsEnd) return { outcome: "incomplete" };
  const walk = finalWalk(facts, judged);
  // The tail of a log may begin after the failure.
  const hasStart = invocation.banners.has("log");
  const isWhole = walk?.visits.length && (hasStart || walk.origin !== "none") && isOver(walk);
  if (isWhole && isAllDone(facts, judged)) return { outcome: "succeeded", outcomeInferred: upload && true };
  const isWaiting = chainEnds(facts).length > 0 || facts.remarks.tests.length > 0;
  if (level === "debug" || level === "info") {
    if (hasStart && endsQuietly(facts, judged, walk)) return { outcome: "succeeded", outcomeInferred: true };
    const nothingInHand =
      areAllClosed(facts.providers.processes) && !judged.work.some(({ status }) => status === "unfinished");
    if (nothingInHand && !isWaiting) return { outcome: "unknown" };
  }
  return { outcome: facts.extent.closed || !(isWaiting || wouldShowItsEnd(judged)) ? "unknown" : "incomplete" };
}

/** The saving of the state, if the log stops in it. Other commands save it before their end, or log no end at all. */
export function openUpload({ upload, resources }: RunFacts, command: string | undefined): Upload | undefined {
  const { changes, planned } = resources;
  const hasChanges = changes.size > 0 || [...planned.values()].some(({ action }) => action !== "no-op");
  const hasNews = upload?.state === "started" || hasChanges;
  return isOpen(upload) && hasNews && (command === undefined || showsItsEnd(command)) ? upload : undefined;
}

/** A plan that failed half-way ends in the same line as a whole one, and says so only above its changes. */
function isTailOfPlan({ invocation: { result, tool }, changes, resources }: RunFacts): boolean {
  const { add = 0, change = 0, destroy = 0 } = changes.plan?.totals ?? {};
  return result?.final === false && tool === undefined && resources.planned.size < change + Math.max(add, destroy);
}

function hasFailed({ incidents, invocation, remarks }: RunFacts, { walks, errors, cycles, work }: Judgement): boolean {
  const tolerated = failedCheckReads(remarks);
  const isFailure = ({ status, name }: Work) => status === "failed" && !tolerated.has(name.address);
  return (
    invocation.failure !== undefined ||
    remarks.tests.some(({ status }) => status === "failed") ||
    errors.length + cycles.length > 0 ||
    incidents.stateLock !== undefined ||
    walks.at(-1)?.state === "invalid" ||
    work.some(isFailure) ||
    (currentWalk(walks)?.visits ?? []).some((visit) => isFailure(visit) || visit.status === "skipped")
  );
}

function finalWalk({ invocation, extent }: RunFacts, { command, walks }: Judgement): WalkFacts | undefined {
  const last = currentWalk(walks);
  // Up to 0.6 the command is not logged: the last walk was the final one if the run then closed.
  if (command === undefined) return extent.closed ? last : undefined;
  const isDestroyPlan = command === "plan" && invocation.commandLine?.destroy;
  const names = isDestroyPlan ? ["plan-destroy"] : FINAL_WALKS.get(command);
  return last && names?.includes(last.name) ? last : undefined;
}

/** The apply's graph may hold instances that have nothing to do, and below TRACE those log nothing. */
const isAllDone = ({ resources }: RunFacts, { work }: Judgement) =>
  work.every(
    ({ status, name, heldSeq }) =>
      status === "succeeded" || (status === "unknown" && heldSeq === undefined && !resources.planned.has(name.address)),
  );

/** Below TRACE there is only the absence of errors to go by, once everything has been put away. */
function endsQuietly(facts: RunFacts, judged: Judgement, walk: WalkFacts | undefined): boolean {
  const hasApplied = judged.work.some((each) => isReached(each) && each.inferred);
  const gotToItsWork = walk !== undefined || hasApplied || judged.command === "plan";
  const isPutAway = facts.extent.closed || (hasApplied && areAllClosed(facts.providers.processes));
  return coreLogsErrors(facts.invocation) && gotToItsWork && isPutAway && isAllDone(facts, judged);
}

export const finalWalksOf = (command: string | undefined): readonly string[] | undefined => FINAL_WALKS.get(command);

/** The log of `init`, say, looks the same whether or not it is whole. */
export const showsItsEnd = (command: string): boolean => FINAL_WALKS.has(command);

const wouldShowItsEnd = ({ command, work, walks }: Judgement) =>
  command === undefined ? work.length + walks.length > 0 : showsItsEnd(command);
