import type { Edge } from "../model/common.ts";

/** A graph with numbers for names, on which the algorithms work. */
export interface IndexedGraph {
  names: string[];
  numbers: ReadonlyMap<string, number>;
  /** For each vertex, the distinct vertices that it waits for. */
  next: number[][];
}

export function indexGraph(edges: Iterable<Edge>, vertices: Iterable<string> = []): IndexedGraph {
  const names: string[] = [];
  const next: number[][] = [];
  const numbers = new Map<string, number>();
  const numberOf = (name: string) => {
    let number = numbers.get(name);
    if (number === undefined) {
      number = names.push(name) - 1;
      numbers.set(name, number);
      next.push([]);
    }
    return number;
  };
  for (const name of vertices) numberOf(name);
  for (const { from, to } of edges) next[numberOf(from)]?.push(numberOf(to));
  return { names, numbers, next: withoutRepeats(next) };
}

/** Marks in one array for all the lists. A `Set` for each would cost more than the algorithms that use them. */
export function withoutRepeats(next: readonly number[][]): number[][] {
  const lastSeenFrom = new Int32Array(next.length).fill(-1);
  return next.map((targets, from) =>
    targets.filter((to) => {
      if (lastSeenFrom[to] === from) return false;
      lastSeenFrom[to] = from;
      return true;
    }),
  );
}

/** What any of these vertices waits for. Nearly every component is a single vertex. */
export const nextOfAll = (vertices: readonly number[], next: readonly number[][]): number[] =>
  vertices.length === 1 ? (next[vertices[0] ?? 0] ?? []) : vertices.flatMap((vertex) => next[vertex] ?? []);

export interface Components {
  /** Each comes after all that it waits for. */
  members: number[][];
  componentOf: Int32Array;
}

/** Tarjan's strongly connected components, with a stack of its own so that a long chain cannot overflow the real one. */
export function stronglyConnected({ next }: Pick<IndexedGraph, "next">): Components {
  const visitOrder = new Int32Array(next.length).fill(-1);
  const lowest = new Int32Array(next.length);
  const edgesSeen = new Int32Array(next.length);
  const componentOf = new Int32Array(next.length).fill(-1);
  const members: number[][] = [];
  const unassigned: number[] = [];
  const path: number[] = [];
  let visited = 0;

  for (let start = 0; start < next.length; start++) {
    if (visitOrder[start] === -1) path.push(start);
    for (let vertex = path.at(-1); vertex !== undefined; vertex = path.at(-1)) {
      if (visitOrder[vertex] === -1) {
        visitOrder[vertex] = lowest[vertex] = visited++;
        unassigned.push(vertex);
      }
      const seen = edgesSeen[vertex] ?? 0;
      const target = next[vertex]?.[seen];
      if (target === undefined) {
        path.pop();
        if (lowest[vertex] !== visitOrder[vertex]) continue;
        const component = unassigned.splice(unassigned.lastIndexOf(vertex));
        for (const member of component) componentOf[member] = members.length;
        members.push(component);
      } else if (visitOrder[target] === -1) {
        path.push(target);
      } else {
        if (componentOf[target] === -1) lowest[vertex] = Math.min(lowest[vertex] ?? 0, lowest[target] ?? 0);
        edgesSeen[vertex] = seen + 1;
      }
    }
  }
  return { members, componentOf };
}
