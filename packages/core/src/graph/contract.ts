import { TftraceError } from "../errors.ts";
import type { Edge } from "../model/common.ts";
import { indexGraph, nextOfAll, stronglyConnected } from "./indexed.ts";

/** Hiding a hub joins all that is before it to all that is after it, so the result can far outgrow the input. */
const MAX_PATHS = 5_000_000;

/** The edges between the kept vertices, with every path through hidden ones drawn as one edge. */
export function contractEdges(edges: Iterable<Edge>, keep: (vertex: string) => boolean): Edge[] {
  const { names, next } = indexGraph(edges);
  const kept = names.map((name) => keep(name));
  const { members, componentOf } = stronglyConnected({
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
    if (targets.length === 1) return arrivals[componentOf[targets[0] ?? 0] ?? 0] ?? [];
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
  const needed = new Set<number>();
  const need = (vertex: number) => {
    for (const target of next[vertex] ?? []) if (!kept[target]) needed.add(target);
  };
  for (let vertex = 0; vertex < names.length; vertex++) if (kept[vertex]) need(vertex);
  for (const vertex of needed) need(vertex);
  for (const component of members) {
    const first = component[0] ?? 0;
    if (kept[first]) arrivals.push(component);
    else arrivals.push(needed.has(first) ? arrivalsFrom(nextOfAll(component, next)) : []);
  }

  const contracted: Edge[] = [];
  names.forEach((from, vertex) => {
    if (!kept[vertex]) return;
    const targets = next[vertex] ?? [];
    const reached = targets.every((target) => kept[target]) ? targets : arrivalsFrom(targets);
    spend(reached.length);
    for (const target of reached) contracted.push({ from, to: names[target] ?? "" });
  });
  return contracted;
}
