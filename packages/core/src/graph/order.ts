import type { Edge } from "../model/common.ts";
import { compareText } from "../text/format.ts";
import { indexGraph, stronglyConnected } from "./indexed.ts";

/** Every vertex, after all that it waits for. The members of a cycle stand together. */
export function topologicalOrder(edges: Iterable<Edge>, vertices?: Iterable<string>): string[] {
  const graph = indexGraph(edges, vertices);
  const order: string[] = [];
  for (const component of stronglyConnected(graph).members) {
    for (const vertex of component) order.push(graph.names[vertex] ?? "");
  }
  return order;
}

/** Each set of vertices that wait for one another, sorted. A vertex that waits for itself is one. */
export function findCycles(edges: Iterable<Edge>): string[][] {
  const graph = indexGraph(edges);
  return stronglyConnected(graph)
    .members.filter(([first = 0, second]) => second !== undefined || graph.next[first]?.includes(first))
    .map((members) => members.map((vertex) => graph.names[vertex] ?? "").sort(compareText));
}

export const compareEdges = (a: Edge, b: Edge): number => compareText(a.from, b.from) || compareText(a.to, b.to);
