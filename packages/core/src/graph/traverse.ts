import type { Edge } from "../model/common.ts";

/** `needs` follows the edges, to dependencies. `needed-by` goes against them, to dependents. */
export type Direction = "needs" | "needed-by";

export type Neighbours = ReadonlyMap<string, readonly string[]>;

/** Each vertex's direct neighbours in one direction. */
export function neighbours(edges: Iterable<Edge>, direction: Direction = "needs"): Neighbours {
  const found = new Map<string, string[]>();
  for (const { from, to } of edges) {
    const vertex = direction === "needs" ? from : to;
    const neighbour = direction === "needs" ? to : from;
    if (!found.get(vertex)?.push(neighbour)) found.set(vertex, [neighbour]);
  }
  return found;
}

/** All that lies within `depth` edges of the starting vertices, themselves included, each with its distance. */
export function reachable(next: Neighbours, starts: Iterable<string>, depth = Infinity): Map<string, number> {
  const distances = new Map([...starts].map((start) => [start, 0]));
  for (const [vertex, distance] of distances) {
    if (distance >= depth) break;
    for (const neighbour of next.get(vertex) ?? []) {
      if (!distances.has(neighbour)) distances.set(neighbour, distance + 1);
    }
  }
  return distances;
}

/** A shortest path of at least one edge, with both its ends. From a vertex to itself, that is a cycle. */
export function shortestPath(next: Neighbours, from: string, to: string): string[] | undefined {
  const cameFrom = new Map<string, string | undefined>([[from, undefined]]);
  for (const vertex of cameFrom.keys()) {
    for (const neighbour of next.get(vertex) ?? []) {
      if (neighbour === to) {
        const path = [to];
        for (let step: string | undefined = vertex; step !== undefined; step = cameFrom.get(step)) path.push(step);
        return path.reverse();
      }
      if (!cameFrom.has(neighbour)) cameFrom.set(neighbour, vertex);
    }
  }
  return undefined;
}
