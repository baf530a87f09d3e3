import type { Edge } from "../model/common.ts";
import { topologicalOrder } from "./order.ts";
import { neighbours } from "./traverse.ts";

/** Each vertex's layer in a drawing: the length of the longest chain that it waits for. */
export function rankVertices(edges: readonly Edge[]): (vertex: string) => number {
  const needs = neighbours(edges);
  const ranks = new Map<string, number>();
  const rankOf = (vertex: string) => ranks.get(vertex) ?? 0;
  for (const vertex of topologicalOrder(edges)) {
    ranks.set(
      vertex,
      (needs.get(vertex) ?? []).reduce((rank, need) => Math.max(rank, rankOf(need) + 1), 0),
    );
  }
  return rankOf;
}
