// A Terraform that a provisioner or a data source runs inherits TF_LOG_PATH, and appends to the same file. No line
// says which process wrote it, so an event goes to the run that can account for it.
import type { ParsedEvent } from "@tftrace/core";
import { isAtRest } from "./boundaries.ts";
import type { Name } from "./names.ts";
import { areAllClosed, isClosedAfter } from "./providers/processes.ts";
import { hasConsole, levelOf } from "./run/invocation-collector.ts";
import { finalWalksOf } from "./run/outcome.ts";
import type { RunCollector } from "./run-collector.ts";
import { hasEitherSide } from "./work.ts";

const BUILDING = new Set<ParsedEvent["kind"]>(["build-started", "build-step", "graph", "walk-started"]);
const OPENING = new Set<ParsedEvent["kind"]>(["command", "form", "state-lock-requested"]);

/** The resources that it has begun, and is not seen to be done with. */
export function workInHand({ collectors: { walks, resources, providers } }: RunCollector): Name[] {
  const visits = walks.current?.visits.all ?? [];
  const open = visits.length > 0 ? visits.filter(({ closed }) => !closed) : [...resources.changes.values()];
  const { processes } = providers.facts();
  return open
    .filter((work) => work.name.isResource && work.endedSeq === undefined && work.status !== "skipped")
    .filter((work) => work.visited || !isClosedAfter(processes, work))
    .map(({ name }) => name);
}

/** Whether a run, at the banner of another, may be waiting for that. On the console, a command's lines are marked. */
export function mayBeWaiting(run: RunCollector): boolean {
  const invocation = run.collectors.invocation.facts();
  if (!invocation.banners.has("log") || hasConsole(invocation) || isAtRest(run)) return false;
  // At INFO no line shows that a data source is being read.
  return logsWalks(run) ? hasProcesses(run) || workInHand(run).length > 0 : mayWalk(run);
}

/** It has not got to its work. Beside a run that waits, the next banner may be that of a second provisioner's. */
export function isSettingOut(run: RunCollector): boolean {
  const invocation = run.collectors.invocation.facts();
  if (!invocation.banners.has("log") || hasConsole(invocation)) return false;
  return invocation.commandLine ? hasWalksAhead(run) : !run.hasProgressed;
}

/** Whether it takes the other's place, as the next try after a kill does. */
export function takesOver(run: RunCollector, earlier: RunCollector): boolean {
  if (isWalkless(run)) return false;
  const inHand = workInHand(earlier);
  if (inHand.length > 0) return inHand.every(({ text }) => knows(run, run.names.of(text)));
  const blocks = [...(earlier.collectors.walks.current?.vertices ?? [])].filter(({ isResource }) => isResource);
  return blocks.every(({ block }) => run.collectors.walks.hasBlock(block));
}

/** Of the runs that another has started, from first to last, those that are at the same work, or have no graph to tell by. */
export function markTwins(runs: readonly RunCollector[]): void {
  for (const [at, run] of runs.entries()) {
    for (const earlier of runs.slice(0, at)) {
      if (isWalkless(run) || (logsWalks(run) && !takesOver(run, earlier))) continue;
      run.collectors.extent.hasTwin = earlier.collectors.extent.hasTwin = true;
    }
  }
}

/** The run among `others` that the event cannot but belong to, although `current` wrote last. */
export function claimantOf(
  event: ParsedEvent,
  current: RunCollector,
  others: readonly RunCollector[],
): RunCollector | undefined {
  if (event.kind === "provider" && event.state === "exited" && logsWalks(current)) {
    // The run that began last ends first.
    const runs = [...others.filter(hasWalked), current].sort(byStart);
    return runs.findLast((run) => isRunning(run, event.name));
  }
  if (event.kind === "call-started" || event.kind === "call-ended")
    return isWalkless(current) ? others.findLast(mayWalk) : undefined;
  const text = nameIn(event);
  if (text === undefined) return undefined;
  const name = current.names.of(text);
  if (current.hasOverlap && isEnd(event) && !holds(current, name)) {
    const holder = others.findLast((run) => holds(run, run.names.of(text)));
    if (holder) return holder;
  }
  // The next try after a kill has the same names, and any two runs have some that are no resource's.
  if (!current.hasOverlap && !name.isResource) return undefined;
  // A run that crashes goes on working after it has begun to close.
  const isOver = current.hasOverlap && current.collectors.extent.isClosed;
  if (isOver ? holds(current, name) : knows(current, name)) return undefined;
  // A twin may have been given the other's end.
  const able = others.filter((run) => mayWalk(run) || run.collectors.extent.hasTwin);
  const knowing = able.filter((run) => knows(run, run.names.of(text)));
  if (isWalkless(current)) return knowing.at(-1) ?? (name.isResource ? able.at(-1) : undefined);
  if (logsWalks(current) && current.collectors.walks.current?.vertices.size !== 0) return knowing.findLast(hasWalked);
  if (current.collectors.extent.isClosed) return knowing.at(-1);
  // Without a graph any name may be its own, save that of a provisioner which fails after it has.
  const isEffect = event.kind === "resource" && event.state === "failed" && current.collectors.errors.latest;
  return isEffect ? knowing.findLast((run) => !sharesWork(run, current)) : undefined;
}

const sharesWork = (a: RunCollector, b: RunCollector) =>
  [...a.collectors.resources.changes.keys()].some((side) => b.collectors.resources.changes.has(side));

const hasWalked = ({ collectors }: RunCollector) => collectors.walks.current !== undefined;

export const byStart = (a: RunCollector, b: RunCollector): number =>
  a.collectors.extent.start.line - b.collectors.extent.start.line;

/** Of runs that are known to overlap, from first to last, the one that is still setting up its work, if this is a part of that. */
export function builderOf(event: ParsedEvent, runs: readonly RunCollector[]): RunCollector | undefined {
  const newest = runs.at(-1);
  if (OPENING.has(event.kind)) return newest && !newest.hasProgressed && !isWalkless(newest) ? newest : undefined;
  const isBuilding = BUILDING.has(event.kind) || isPlanning(event);
  return isBuilding ? runs.findLast((run) => logsWalks(run) && hasWalksAhead(run)) : undefined;
}

/** A build without a name is a subgraph's. The parser takes it for a graph's own once a banner has come between. */
export const isSubgraph = (event: ParsedEvent, run: RunCollector): boolean =>
  run.collectors.walks.current !== undefined &&
  ((event.kind === "build-started" && event.name === undefined) ||
    ((event.kind === "build-step" || event.kind === "graph") && !run.collectors.walks.isBuilding));

const isPlanning = (event: ParsedEvent) =>
  event.kind === "declared" || (event.kind === "resource" && event.state === "planned");

function nameIn(event: ParsedEvent): string | undefined {
  switch (event.kind) {
    case "resource":
      return event.console || event.relative || event.state === "planned" ? undefined : event.address;
    case "provisioner":
      return event.address;
    case "vertex":
    case "waiting":
    case "error":
      return event.vertex;
    default:
      return undefined;
  }
}

/** Only work that was begun can end so. */
const isEnd = (event: ParsedEvent) =>
  (event.kind === "resource" && event.state === "failed") ||
  (event.kind === "vertex" && event.state !== "ready" && event.state !== "skipped");

function holds({ collectors: { walks, resources } }: RunCollector, name: Name): boolean {
  const visits = walks.current?.visits;
  if (visits?.all.length) return visits.open(name) !== undefined || visits.active(name, false).length > 0;
  return hasEitherSide(resources.changes, name);
}

function knows(run: RunCollector, name: Name): boolean {
  return run.collectors.walks.hasBlock(name.block) || holds(run, name);
}

const hasProcesses = ({ collectors }: RunCollector) => !areAllClosed(collectors.providers.facts().processes);

const isRunning = ({ collectors }: RunCollector, provider: string) =>
  collectors.providers.facts().processes.some(({ name, running }) => name === provider && running > 0);

function logsWalks({ collectors }: RunCollector): boolean {
  const level = levelOf(collectors.invocation.facts());
  return level === "trace" || level === "debug";
}

/** These commands work on no resource. */
const WALKLESS = new Set<string | undefined>(["init", "get", "output", "version", "workspace", "fmt"]);

const isWalkless = ({ collectors }: RunCollector) =>
  WALKLESS.has(collectors.invocation.facts().commandLine?.subcommand);

const mayWalk = (run: RunCollector) => !run.collectors.extent.isClosed && !isWalkless(run);

function hasWalksAhead(run: RunCollector): boolean {
  const { invocation, walks, errors } = run.collectors;
  const finals = finalWalksOf(invocation.facts().commandLine?.subcommand);
  return mayWalk(run) && !errors.latest && finals !== undefined && !finals.includes(walks.current?.name ?? "");
}
