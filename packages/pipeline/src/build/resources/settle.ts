import type { Work } from "../work.ts";
import type { WorkGraph } from "./work-graph.ts";

const MAX_BLOCKERS = 20;

/** What is known of a run's end, against which work that logged no end of its own is judged. */
export interface Ending {
  /** The sequence number of the interrupt. */
  interruptedAt: number | undefined;
  /** The console shows the run's errors, or its success: no more is to come. */
  concluded: "failed" | "succeeded" | undefined;
  /** Every failure would have been logged, and tied to its resource. */
  errorsAccountedFor: boolean;
  /** Whether the provider that did this work has since been shut down in good order. */
  providerClosedAfter(work: Work): boolean;
}

/** After an interrupt, Terraform logs the end of work that it cut short, and of work that it never began. */
export function undoInterrupted(work: readonly Work[], interruptedAt: number): void {
  for (const each of work.filter(({ visited, confirmed, status }) => visited && !confirmed && status === "succeeded")) {
    if ((each.endedAt ?? 0) < interruptedAt) continue;
    if ((each.readyAt ?? 0) < interruptedAt) each.status = "unfinished";
    else
      Object.assign(each, {
        status: "skipped",
        readyMs: undefined,
        startMs: undefined,
        endMs: undefined,
        heldAt: undefined,
      });
  }
}

/** Below TRACE no line marks an end, and on the console no line marks a failure's. */
export function settleUnended(work: readonly Work[], graph: WorkGraph | undefined, ending: Ending): void {
  const released = graph ? releasedWork(graph) : new Set<Work>();
  const lastStart = work.reduce(
    (last, each) => (each.action && each.action !== "read" ? Math.max(last, each.startedAt ?? 0) : last),
    0,
  );
  for (const each of work.filter(
    ({ visited, status }) => !visited && (status === "unknown" || status === "unfinished"),
  )) {
    const begun = each.heldAt !== undefined;
    const isRefresh = begun && each.action === undefined && each.startedAt !== undefined && each.status === "unknown";
    const silentlyFine =
      each.status === "unknown" && begun && ending.errorsAccountedFor && ending.providerClosedAfter(each);
    const isDone = released.has(each) || ending.concluded === "succeeded";
    if (
      silentlyFine ||
      (isDone && (begun || each.name.kind !== "resource")) ||
      (isRefresh && lastStart > (each.startedAt ?? 0))
    ) {
      Object.assign(each, { status: "succeeded", inferred: true });
    } else if (each.status === "unfinished" && ending.concluded === "failed" && ending.interruptedAt === undefined) {
      Object.assign(each, { status: "failed", inferred: true });
    }
  }
}

/** Work that must have succeeded, because something that waits for it has begun. */
function releasedWork({ order, needs, workAt }: WorkGraph): Set<Work> {
  const passed = new Set<string>();
  for (const vertex of order.toReversed()) {
    if (!passed.has(vertex) && !workAt.get(vertex)?.some(({ heldAt }) => heldAt !== undefined)) continue;
    for (const dependency of needs.get(vertex) ?? []) passed.add(dependency);
  }
  return new Set([...passed].flatMap((vertex) => workAt.get(vertex) ?? []));
}

/** Marks work that was never reached as skipped, and returns the failed or unfinished instances in the way of each. */
export function blockUnreached({ order, needs, workAt, stuck }: WorkGraph): Map<Work, readonly string[]> {
  const blocked = new Map<Work, readonly string[]>();
  /** For each vertex that nothing got past, the instances to blame. A provider or a variable leaves the list empty. */
  const obstacles = new Map<string, readonly string[]>();
  for (const vertex of order) {
    const upstream = (needs.get(vertex) ?? []).filter((dependency) => obstacles.has(dependency));
    const blockers = [...new Set(upstream.flatMap((dependency) => obstacles.get(dependency) ?? []))].slice(
      0,
      MAX_BLOCKERS,
    );
    const own: string[] = [];
    for (const work of workAt.get(vertex) ?? []) {
      if (work.status === "failed" || work.status === "unfinished") own.push(work.name.address);
      else if (upstream.length > 0 && (work.status === "skipped" || (work.heldAt ?? work.readyAt) === undefined)) {
        work.status = "skipped";
        blocked.set(work, blockers);
      }
    }
    if (upstream.length + own.length > 0 || stuck.has(vertex))
      obstacles.set(vertex, [...blockers, ...own].slice(0, MAX_BLOCKERS));
  }
  return blocked;
}
