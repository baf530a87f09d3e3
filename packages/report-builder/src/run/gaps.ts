import type { Gap, Operation, Resource, Run } from "@tftrace/core";
import { describeLimit, type Limit } from "../limits.ts";
import type { RunFacts } from "../run-collector.ts";
import { showsWholeConfiguration } from "../walks/configuration.ts";
import { hasConsole, levelOf } from "./invocation-collector.ts";
import { openUpload, showsItsEnd, workAround } from "./outcome.ts";

const TRACE = "TF_LOG=trace";
const CONSOLE = "2>&1";
const OWN_PATH = "a TF_LOG_PATH of its own for each command";
const PRINTS_A_RESULT = new Set(["init", "test"]);

type Judged = Pick<
  Run,
  | "command"
  | "outcome"
  | "resources"
  | "errors"
  | "configuration"
  | "cycles"
  | "stateLock"
  | "openPrompt"
  | "openProvisioners"
>;

/** What this input cannot show, each with the capture that would. */
export function gapsOf(facts: RunFacts, run: Judged): Gap[] {
  const logged = facts.invocation.gaps.filter(({ kind }) => kind !== "errors");
  return [
    ...logged,
    ...missingStart(facts, run),
    ...missingEnd(facts, run),
    ...overlapGaps(facts),
    ...graphGaps(facts, run),
    ...timingGaps(facts, run),
    ...clockGaps(facts),
    ...outcomeGaps(facts, run),
    ...limits(facts),
  ];
}

function* missingStart(facts: RunFacts, { command }: Judged): Iterable<Gap> {
  const { banners, forms } = facts.invocation;
  // A test walks graphs within its own.
  const strays = command !== "test" && facts.walks.some((walk) => walk.strays > 0);
  if (!banners.has("log") && (forms.has("trace") || forms.has("debug"))) {
    const message = "The start of the log is missing, so the version, the command and earlier work are unknown.";
    yield { kind: "truncated", message, evidence: facts.extent.start };
  } else if (strays && forms.has("trace") && !facts.extent.overlap) {
    const message = "Some work ends that was never seen to begin: lines are missing, or two commands wrote at once.";
    yield { kind: "timing", message, capture: OWN_PATH };
  }
}

function* overlapGaps(facts: RunFacts): Iterable<Gap> {
  const { overlap, hasTwin, start } = facts.extent;
  const other = workAround(facts);
  const level = levelOf(facts.invocation);
  if (hasTwin) {
    const message =
      "Runs that cannot be told apart wrote to this file at once, as when provisioners run Terraform side by side. Any result, error or time here may be another's.";
    yield { kind: "outcome", message, capture: OWN_PATH, evidence: overlap };
  } else if (overlap) {
    const doubt = level === "info" ? "Resources" : "Lines that name no resource, or one that both have,";
    const message = `Two runs wrote to this file at once, as when a provisioner or a data source runs Terraform. ${doubt} may be counted for the wrong one.`;
    yield { kind: "outcome", message, capture: OWN_PATH, evidence: overlap };
  } else if (other) {
    const message = `This run begins while another has ${other.address} in hand. If a provisioner ran it, the rest of that run is mixed into this one.`;
    yield { kind: "outcome", message, capture: OWN_PATH, evidence: start };
  }
}

function* clockGaps({ extent: { clockChange } }: RunFacts): Iterable<Gap> {
  if (!clockChange) return;
  const jump = `The clock jumps by an hour at line ${clockChange.line}, as it does for summer time.`;
  yield { kind: "timing", message: `${jump} The times leave that hour out.`, evidence: clockChange };
}

/** Below DEBUG no line tells of a walk, and only the work in it shows that one began. */
const showsWork = ({ walks, resources: { planned, changes, refreshes } }: RunFacts) =>
  walks.length + planned.size + changes.size + refreshes.size > 0;

function* missingEnd(facts: RunFacts, run: Judged): Iterable<Gap> {
  if (run.openPrompt || facts.invocation.gaps.some(({ kind }) => kind === "truncated")) return;
  // Its last lines may have gone to the other run.
  if (facts.extent.overlap && facts.extent.followed) return;
  const hasStart = facts.invocation.banners.has("log");
  // An error in the configuration, or a refused lock, ends a whole log before any walk.
  const mayBeWhole = !facts.extent.cutInLine && hasStart && (!showsWork(facts) || facts.incidents.lockRequest);
  if (run.outcome === "incomplete" ? mayBeWhole : !goesOnAfterFailure(facts, run)) return;
  if (openUpload(facts, run.command)?.state === "started") {
    const message =
      "The log stops while the state is being uploaded: it was cut, or the command was killed or is still running. The backend may lack this run's changes.";
    return yield { kind: "truncated", message, evidence: facts.extent.end };
  }
  const starter = starterOfNext(facts, run);
  if (starter) {
    const message = `Another run begins while a ${starter} is at work. Either this one was killed, or the ${starter} ran Terraform and the log stops before it is done.`;
    return yield { kind: "truncated", message, capture: OWN_PATH, evidence: facts.extent.end };
  }
  const cause = facts.extent.cutInLine
    ? "it was cut in the middle of a line"
    : mayWaitUnseen(facts)
      ? "the command was killed, or a provisioner or a data source of it started the next run, and is not seen to end"
      : "it was cut, or the command was killed or is still running";
  const walk = facts.walks.at(-1);
  const where = !walk
    ? "before any walk"
    : walk.state === "walked"
      ? `in the ${walk.name} walk`
      : `while the ${walk.name === "graph" ? "" : `${walk.name} `}graph is being built`;
  const knowsWhere = walk || (facts.invocation.forms.has("trace") && hasStart && !showsWork(facts));
  const message = `The log stops ${knowsWhere ? where : "early"}: ${cause}.`;
  yield { kind: "truncated", message, evidence: facts.extent.end };
}

/** A command inherits TF_LOG_PATH. What it prints to the console is marked as a provisioner's. */
function starterOfNext({ extent, invocation }: RunFacts, { openProvisioners = [], resources }: Judged) {
  if (!extent.followed || hasConsole(invocation)) return undefined;
  if (openProvisioners.some(({ name }) => name === "local-exec")) return "provisioner";
  const isReading = ({ address, status }: Resource) =>
    status === "unfinished" && /(?:^|\.)data\.external\./.test(address);
  return resources.some(isReading) ? "data source" : undefined;
}

/** Below TRACE neither is logged. */
const mayWaitUnseen = ({ extent, invocation }: RunFacts) =>
  extent.followed && !hasConsole(invocation) && levelOf(invocation) === "debug";

/** Terraform lets other work finish after a failure, and only then prints its errors and closes. */
const goesOnAfterFailure = ({ extent, errors, invocation }: RunFacts, { outcome, resources }: Judged) =>
  outcome === "failed" &&
  invocation.exitStatus === undefined &&
  !extent.closed &&
  !errors.all.some(({ reporter }) => reporter === "console") &&
  resources.some(({ activity }) => activity !== undefined);

function* graphGaps(facts: RunFacts, { configuration, resources }: Judged): Iterable<Gap> {
  const walk = facts.walks[configuration.walk ?? -1];
  if (!walk) {
    const capture = facts.invocation.forms.has("trace") ? undefined : TRACE;
    if (resources.length > 0)
      yield { kind: "graph", message: "This input has no graph, so dependencies are unknown.", capture };
  } else if (!showsWholeConfiguration(walk)) {
    const message = `The only graph is that of the ${walk.name}, which leaves out blocks that it does not touch.`;
    yield { kind: "graph", message, capture: `${TRACE} terraform validate` };
  } else if (
    walk.state === "unwalked" &&
    !facts.invocation.forms.has("graph") &&
    facts.invocation.commandLine?.subcommand !== "graph"
  ) {
    yield {
      kind: "graph",
      message: "The graph was still being built, so edges may be missing.",
      evidence: walk.evidence,
    };
  }
}

function* timingGaps({ invocation, walks, consoleLines }: RunFacts, { resources }: Judged): Iterable<Gap> {
  const operations = resources.flatMap((resource) => resource.operations);
  if (operations.length === 0 || walks.some(({ visits }) => visits.length > 0)) return;
  const gap = (message: string): Gap => ({ kind: "timing", message, capture: TRACE });
  const level = levelOf(invocation)?.toUpperCase();
  if (level === "TRACE") {
    return yield { kind: "timing", message: "These lines do not show queue times or the critical path." };
  }
  const isChange = ({ action }: Operation) => action !== undefined && action !== "read" && action !== "open";
  const changes = operations.filter(isChange);
  const isSilent =
    level !== undefined &&
    changes.length > 0 &&
    changes.every(({ status, durationMs }) => status === "succeeded" && durationMs === undefined);
  if (!hasConsole(invocation) || isSilent) {
    yield gap(
      "Below TRACE no line marks the end of a resource, so work times, queue times and the critical path are unknown.",
    );
  } else if (level === undefined) {
    yield gap("Console output does not show queue times or the critical path.");
  } else if (changes.length === 0) {
    yield gap("Below TRACE no line marks the end of a refresh, so most times and the critical path are unknown.");
  } else if (!operations.some(({ readyMs }) => readyMs !== undefined)) {
    // WARN and ERROR count as INFO, and leave out the banner.
    const at = level === "INFO" && !invocation.banners.has("log") ? "Below DEBUG" : `At ${level}`;
    yield gap(`${at} this log does not show queue times or the critical path, and times may be a second off.`);
  } else if (consoleLines.all.length > 0) {
    yield gap(`At ${level} ends and queues are worked out from the console, and may be a second off.`);
  }
}

function* outcomeGaps(
  facts: RunFacts,
  { command, outcome, errors, cycles, stateLock, openPrompt }: Judged,
): Iterable<Gap> {
  if (openPrompt) {
    const remedy =
      openPrompt.asksFor === "approval" ? "-auto-approve skips the question" : "-input=false makes it an error";
    const message = `The answer, if there was one, is not in the log. Where nobody can answer, ${remedy}.`;
    yield { kind: "outcome", message, evidence: openPrompt.evidence };
    return;
  }
  const { lockRequest } = facts.incidents;
  const upload = openUpload(facts, command);
  if (hasConsole(facts.invocation) || facts.invocation.forms.has("graph")) return;
  if (facts.extent.hasTwin && outcome === "unknown") return;
  if (outcome === "failed" && errors.length + cycles.length === 0 && !stateLock) {
    const message =
      facts.invocation.gaps.find(({ kind }) => kind === "errors")?.message ?? "The log does not hold the error's text.";
    yield { kind: "errors", message, capture: CONSOLE };
  } else if (upload && (outcome === "unknown" || outcome === "succeeded")) {
    const message = "The log ends as the state is being saved, and does not show whether that succeeded.";
    yield { kind: "outcome", message, capture: CONSOLE, evidence: upload.evidence };
  } else if (outcome === "succeeded" && facts.upload?.state === "ended" && levelOf(facts.invocation) !== "trace") {
    const message = "Below TRACE this backend does not log whether the state was saved.";
    yield { kind: "outcome", message, capture: CONSOLE, evidence: facts.upload.evidence };
  } else if (lockRequest && (outcome === "incomplete" || outcome === "unknown")) {
    const message =
      "The log stops soon after asking for the state lock. A refusal, or an error in the configuration, is printed only on the console.";
    yield { kind: "outcome", message, capture: CONSOLE, evidence: lockRequest.evidence };
  } else if (outcome === "unknown" && !facts.invocation.banners.has("log") && facts.invocation.forms.has("provider")) {
    yield { kind: "outcome", message: "Provider records name no resource and no outcome.", capture: TRACE };
  } else if (
    outcome === "incomplete" &&
    !showsWork(facts) &&
    !facts.extent.cutInLine &&
    facts.invocation.banners.has("log")
  ) {
    const where = levelOf(facts.invocation) === "info" ? "before it shows any work" : "before any walk";
    const message = `The log stops ${where}. Either it was cut, or an error in the configuration was printed only on the console.`;
    yield { kind: "outcome", message, capture: CONSOLE, evidence: facts.extent.end };
  } else if (outcome === "unknown" && command && !showsItsEnd(command) && !PRINTS_A_RESULT.has(command)) {
    yield { kind: "outcome", message: "This command logs no result. An error would be printed only on the console." };
  } else if (outcome === "unknown") {
    yield {
      kind: "outcome",
      message: "Terraform prints a run's result, and some errors, only on the console.",
      capture: CONSOLE,
    };
  }
}

function limits({ errors, providers }: RunFacts): Gap[] {
  const passed: [boolean, Limit][] = [
    [errors.overflowed, "errors kept"],
    [providers.callsOverflowed, "provider calls kept"],
    [providers.httpOverflowed, "HTTP exchanges kept"],
  ];
  return passed.flatMap(([isPast, limit]) =>
    isPast ? [{ kind: "limit", message: `The run is past ${describeLimit(limit)}, and the rest are not listed.` }] : [],
  );
}
