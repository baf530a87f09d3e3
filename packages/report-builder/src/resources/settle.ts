import { inferred, isReached, type Work } from "../work.ts";
import { type Instances, reviseWork, workOf } from "./instances.ts";
import type { WorkGraph } from "./work-graph.ts";

const MAX_BLOCKERS = 20;

/** What is known of a run's end, against which work that logged no end of its own is judged. */
export interface Aftermath {
  /** The console says that the command succeeded. */
  succeeded: boolean;
  /** The console has printed the run's errors, and no interrupt or crash cut work short. */
  failed: boolean;
  /** When the console last stated a result, such as a plan's. */
  resultSeq: number;
  /** The addresses of changes whose last lines may have been left out. */
  elided: ReadonlySet<string>;
  /** Every failure would have been logged, and tied to its resource. */
  errorsAccountedFor: boolean;
  /** Whether the provider that did this work has since been shut down in good order. */
  providerClosedAfter(work: Work): boolean;
}

/** After an interrupt, Terraform logs the end of work that it cut short, and of work that it never began. */
export function undoInterrupted(instances: Instances, interruptSeq: number): Instances {
  return reviseWork(instances, (work) => {
    const { visited, confirmed, status, readySeq = 0, heldSeq = 0, startedSeq = 0, endedSeq = 0, elapsedMs } = work;
    const isCutShort = visited && status === "succeeded" && endedSeq > interruptSeq;
    if (confirmed || (status !== "unfinished" && !isCutShort)) return undefined;
    if (readySeq > interruptSeq) return { status: "skipped" };
    // It got its slot only to give it back. The console announces even that, but has no time at work to add.
    const isOnlyAnnounced = startedSeq > interruptSeq && startedSeq !== endedSeq && !elapsedMs;
    if (heldSeq > interruptSeq && (visited || isOnlyAnnounced))
      return { status: "unfinished", heldSeq: undefined, startMs: undefined };
    return { status: "unfinished" };
  });
}

const isUnended = ({ visited, status }: Work) => !visited && (status === "unknown" || status === "unfinished");

/** Below TRACE no line marks an end, and on the console no line marks a failure's. */
export function settleUnended(instances: Instances, graph: WorkGraph | undefined, aftermath: Aftermath): Instances {
  const work = workOf(instances);
  if (!work.some(isUnended)) return instances;
  const released = graph ? releasedWork(graph.with(work)) : new Set<Work>();
  const changes = work.filter(({ action }) => action !== undefined && action !== "read");
  const lastChangeSeq = changes.reduce((last, { startedSeq = 0 }) => Math.max(last, startedSeq), 0);

  function mustHaveSucceeded(each: Work): boolean {
    // Below TRACE the reading of a data source logs nothing at all.
    if (released.has(each) || aftermath.succeeded) return isReached(each) || each.name.kind !== "resource";
    if (!isReached(each) || each.status === "unfinished") return false;
    const isRefreshBeforeChange = each.action === undefined && (each.startedSeq ?? Infinity) < lastChangeSeq;
    return isRefreshBeforeChange || (aftermath.errorsAccountedFor && aftermath.providerClosedAfter(each));
  }

  return reviseWork(instances, (each) => {
    if (!isUnended(each)) return undefined;
    if (mustHaveSucceeded(each)) return inferred("succeeded");
    if (each.status !== "unfinished" || !aftermath.failed) return undefined;
    // A check block's read may fail without a word, and the plan go on.
    const wasSurvived = each.name.kind === "data" && (each.lastSeq ?? Infinity) < aftermath.resultSeq;
    return inferred(wasSurvived || aftermath.elided.has(each.name.address) ? "unknown" : "failed");
  });
}

/** Work that must have succeeded, because something that waits for it has begun. */
function releasedWork({ order, needs, workAt }: WorkGraph): Set<Work> {
  const passed = new Set<string>();
  for (const vertex of order.toReversed()) {
    if (!passed.has(vertex) && !workAt.get(vertex)?.some(({ heldSeq }) => heldSeq !== undefined)) continue;
    for (const dependency of needs.get(vertex) ?? []) passed.add(dependency);
  }
  return new Set([...passed].flatMap((vertex) => workAt.get(vertex) ?? []));
}

const firstOf = (addresses: readonly string[]) => [...new Set(addresses)].slice(0, MAX_BLOCKERS);

const isInTheWay = ({ status }: Work) => status === "failed" || status === "unfinished";

/** Work that was never reached was skipped, if a failed or unfinished vertex is in its way. */
export function skipBlocked(instances: Instances, graph: WorkGraph | undefined): Instances {
  const work = workOf(instances);
  if (!graph || (graph.stuck.size === 0 && !work.some(isInTheWay))) return instances;
  const { order, needs, workAt, stuck } = graph.with(work);
  const skips = new Map<Work, Partial<Work>>();
  /** For each vertex that nothing got past, the instances to blame. A provider or a variable leaves the list empty. */
  const obstacles = new Map<string, readonly string[]>();
  for (const vertex of order) {
    const upstream = (needs.get(vertex) ?? []).filter((dependency) => obstacles.has(dependency));
    const blockedBy = firstOf(upstream.flatMap((dependency) => obstacles.get(dependency) ?? []));
    const own: string[] = [];
    for (const each of workAt.get(vertex) ?? []) {
      if (isInTheWay(each)) own.push(each.name.address);
      else if (upstream.length > 0 && (each.status === "skipped" || !isReached(each))) {
        skips.set(each, { status: "skipped", blockedBy });
      }
    }
    if (upstream.length + own.length > 0 || stuck.has(vertex)) obstacles.set(vertex, firstOf([...blockedBy, ...own]));
  }
  return reviseWork(instances, (each) => skips.get(each));
}
