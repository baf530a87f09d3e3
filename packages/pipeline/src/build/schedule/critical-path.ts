import type { WorkGraph } from "../resources/work-graph.ts";
import type { Work } from "../work.ts";

/** Work that had not ended holds everything up, and of such work, that which holds a slot. */
const lateness = ({ status, endedAt, heldAt, readyAt }: Work) =>
  endedAt ?? (status === "unfinished" ? Number.MAX_SAFE_INTEGER - (heldAt ?? 2 ** 40 + (readyAt ?? 0)) : 0);

const later = (a: Work | undefined, b: Work | undefined) => (!a || (b && lateness(b) > lateness(a)) ? b : a);

/** For each piece of work, the work whose end made it ready; and the chain of those that ends last. */
export function criticalPath(graph: WorkGraph | undefined): { waitedFor: Map<Work, Work>; path: Work[] } {
  const waitedFor = new Map<Work, Work>();
  if (!graph || graph.walk.origin === "none") return { waitedFor, path: [] };
  const { order, needs, workAt } = graph;
  const lastBy = new Map<string, Work | undefined>();
  let last: Work | undefined;
  for (const vertex of order) {
    const gate = (needs.get(vertex) ?? []).map((dependency) => lastBy.get(dependency)).reduce(later, undefined);
    const own = (workAt.get(vertex) ?? []).filter((work) => work.visited && work.status !== "skipped");
    if (gate) for (const work of own) waitedFor.set(work, gate);
    lastBy.set(vertex, own.reduce<Work | undefined>(later, undefined) ?? gate);
    last = later(last, lastBy.get(vertex));
  }
  const path: Work[] = [];
  for (let step = last; step; step = waitedFor.get(step)) path.push(step);
  return { waitedFor, path: path.reverse() };
}
