import type { Crash, Cycle } from "@tftrace/core";
import { gatherActions } from "./actions/gather.ts";
import { attributeErrors, failOwners, partSurvived } from "./failures/attribute.ts";
import { crashesOf } from "./failures/crashes.ts";
import type { LoggedError } from "./failures/error-collector.ts";
import { mergeErrors } from "./failures/errors.ts";
import { cyclesOf, markEffects, spareInterrupted } from "./failures/incidents.ts";
import { endStopped, failCheckReads } from "./failures/open-ends.ts";
import { isClosedAfter } from "./providers/processes.ts";
import { gatherInstances } from "./resources/gather.ts";
import { type Instances, reviseWork, workOf } from "./resources/instances.ts";
import { settleUnended, skipBlocked, undoInterrupted } from "./resources/settle.ts";
import { type WorkGraph, workGraph } from "./resources/work-graph.ts";
import { commandOf, isSaidToSucceed } from "./run/command.ts";
import { coreLogsErrors, exitedWell, parallelismOf } from "./run/invocation-collector.ts";
import type { RunFacts } from "./run-collector.ts";
import { inferQueue, type Queue } from "./schedule/infer-queue.ts";
import { between } from "./time/durations.ts";
import { concludeWalk } from "./walks/conclude.ts";
import { chooseConfiguration, configurationOf } from "./walks/configuration.ts";
import { isApply, type WalkFacts } from "./walks/walk.ts";
import { revisionsIn, type Work } from "./work.ts";

/** What a run's facts come to, once each is read in the light of the others. */
export interface Judgement {
  readonly command: string | undefined;
  readonly walks: readonly WalkFacts[];
  readonly instances: Instances;
  /** All the work of the instances. */
  readonly work: readonly Work[];
  /** The invocations of `action` blocks. */
  readonly actions: readonly Work[];
  /** Of the walk that did the run's work. */
  readonly graph: WorkGraph | undefined;
  readonly errors: readonly LoggedError[];
  readonly crashes: Crash[];
  readonly cycles: Cycle[];
}

/** Settles the status of all work. Each pass is given what it needs, and returns a revision of it. */
export function judge(facts: RunFacts): Judgement {
  const { invocation, incidents, providers } = facts;
  const command = commandOf(facts);
  // Up to 0.13 an apply that was cut short may still call itself complete.
  const succeeded = isSaidToSucceed(invocation, command) && !incidents.interrupt;
  const { fatal, survivors } = partSurvived(
    facts.errors.all,
    facts.walks,
    invocation.result?.final === true || exitedWell(invocation) === true,
  );
  const walks = facts.walks.map((walk) =>
    concludeWalk(walk, survivors, facts.extent, invocation.arguments !== undefined),
  );

  const gathered = gatherInstances(walks, facts.resources);
  const attributed = attributeErrors(fatal, gathered, facts.actions);
  const withFailures = failOwners(gathered, attributed, walks, invocation.version);
  const work = workOf(withFailures);
  const main = mainWalk(walks);
  const actions = gatherActions(main, facts.actions);
  const graph = main && workGraph(main, [...work, ...actions]);

  const merged = mergeErrors(attributed, work, coreLogsErrors(invocation));
  const crashes = crashesOf(incidents, work, merged);
  const errors = markEffects(merged, incidents, crashes);
  const interruptSeq = incidents.interrupt?.seq;
  const asStopped =
    interruptSeq === undefined
      ? withFailures
      : undoInterrupted(spareInterrupted(withFailures, errors, incidents, crashes), interruptSeq);

  const settled = settleUnended(asStopped, graph, {
    succeeded,
    failed: crashes.length === 0 && !incidents.interrupt && fatal.some(({ reporter }) => reporter === "console"),
    resultSeq: invocation.resultSeq ?? 0,
    elided: facts.timers.elided,
    errorsAccountedFor:
      coreLogsErrors(invocation) && crashes.length === 0 && errors.every(({ address, vertex }) => address ?? vertex),
    providerClosedAfter: (each) => isClosedAfter(providers.processes, each, interruptSeq),
  });
  const instances = failCheckReads(skipBlocked(endStopped(settled, facts.timers), graph), facts.remarks);
  const queue = graph && queueOf(facts, instances, graph.with([...workOf(instances), ...actions]));
  const views = queue
    ? viewsOf(
        skipBlocked(
          reviseWork(instances, (each) => queue.news.get(each)),
          graph,
        ),
        actions.map((each) => ({ ...each, ...queue.news.get(each) })),
        walks,
        queue.graph,
      )
    : viewsOf(instances, actions, walks, graph);
  return { command, errors, crashes, cycles: cyclesOf(facts), ...views };
}

function queueOf(
  { invocation, walks, names, actions }: RunFacts,
  instances: Instances,
  graph: WorkGraph,
): Queue | undefined {
  if (!isApply(graph.walk)) return undefined;
  return inferQueue(graph, {
    tool: invocation.tool,
    actions,
    configured: () => configurationOf(chooseConfiguration(walks), walks, names).edges,
    parallelism: invocation.arguments && parallelismOf(invocation),
    isDue: ({ name, status }) =>
      status !== "succeeded" && (instances.get(name.address)?.planned?.action ?? "no-op") !== "no-op",
  });
}

/** The final revision of the work, in each of the arrangements that it is read in. */
function viewsOf(
  instances: Instances,
  actions: readonly Work[],
  earlier: readonly WalkFacts[],
  graph: WorkGraph | undefined,
) {
  const work = workOf(instances);
  const revisionOf = revisionsIn(work);
  const walks = earlier.map((walk) => ({
    ...walk,
    visits: walk.visits.map((visit) => (revisionOf(visit) === visit ? visit : { ...visit, ...revisionOf(visit) })),
  }));
  const walk = graph && walks[graph.walk.index];
  return { instances, work, actions, walks, graph: walk && { ...graph.with([...work, ...actions]), walk } };
}

/** The apply; or else, of the walks that read, the one that went wrong or took longest. */
function mainWalk(walks: readonly WalkFacts[]): WalkFacts | undefined {
  const walked = walks.filter(({ state }) => state === "walked");
  const reading = walked.filter(({ name }) => name === "plan" || name === "refresh").reverse();
  const stumbled = reading.find(({ visits }) => visits.some(({ status }) => status === "failed"));
  const length = ({ startMs, lastMs, left }: WalkFacts) => (left ? (between(startMs, lastMs) ?? 0) : Infinity);
  return walked.findLast(isApply) ?? stumbled ?? reading.sort((a, b) => length(b) - length(a))[0];
}
