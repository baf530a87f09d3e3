import { TftraceError } from "../errors.ts";
import type { Edge } from "../model/common.ts";
import { indexGraph, stronglyConnected } from "./indexed.ts";

/** Hiding a hub joins all that is before it to all that is after it, so the result can far outgrow the input. */
const MAX_PATHS = 5_000_000;

/** The edges between the kept vertices, with every path through hidden ones drawn as one edge. */
export function contractEdges(edges: Iterable<Edge>, keep: (vertex: string) => boolean): Edge[] {
  const { names, next } = indexGraph(edges);
  const kept = names.map((name) => keep(name));
  const { members, componentOf } = stronglyConnected({
    names,
    next: next.map((targets, vertex) => (kept[vertex] ? [] : targets)),
  });

  let paths = 0;
  const spend = (count: number) => {
    paths += count;
    if (paths > MAX_PATHS) {
      throw new TftraceError("limit", `The graph has over ${MAX_PATHS} paths (the limit "paths in a graph").`);
    }
  };

  // For each component, the kept vertices at which its paths first arrive. A chain shares one list.
  const arrivals: (readonly number[])[] = [];
  const arrivalsFrom = (targets: readonly number[]) => {
    const lists = new Set(
      targets.map((target) => arrivals[componentOf[target] ?? 0] ?? []).filter((list) => list.length),
    );
    if (lists.size <= 1) return [...lists][0] ?? [];
    const merged = new Set<number>();
    for (const list of lists) for (const vertex of list) merged.add(vertex);
    spend(merged.size);
    return [...merged];
  };

  // Vertices that no kept one waits for, such as `root`, would collect everything for nothing.
  const needed = new Set(next.flatMap((targets, vertex) => (kept[vertex] ? targets : [])));
  for (const vertex of needed) if (!kept[vertex]) for (const target of next[vertex] ?? []) needed.add(target);
  for (const component of members) {
    const [first = 0] = component;
    if (kept[first] || !needed.has(first)) arrivals.push(kept[first] ? component : []);
    else arrivals.push(arrivalsFrom(component.flatMap((vertex) => next[vertex] ?? [])));
  }

  return names.flatMap((from, vertex) => {
    const targets = kept[vertex] ? arrivalsFrom(next[vertex] ?? []) : [];
    spend(targets.length);
    return targets.map((target) => ({ from, to: names[target] ?? "" }));
  });
}
