import type { Edge } from "../model/common.ts";
import { indexGraph, nextOfAll, stronglyConnected, withoutRepeats } from "./indexed.ts";

/** Reachability is worked out for this many targets at a time, which bounds its memory. */
const BATCH = 2048;

/** The transitive reduction: the edges that no longer path implies. Edges inside a cycle are all kept. */
export function reduceEdges<E extends Edge>(edges: readonly E[]): E[] {
  const graph = indexGraph(edges);
  const { members, componentOf } = stronglyConnected(graph);
  const next = withoutRepeats(
    members.map((component, self) =>
      nextOfAll(component, graph.next)
        .map((to) => componentOf[to] ?? 0)
        .filter((to) => to !== self),
    ),
  );
  const implied = impliedEdges(next);
  const { numbers } = graph;
  const seen = new Set<number>();
  return edges.filter((edge) => {
    const from = numbers.get(edge.from) ?? 0;
    const to = numbers.get(edge.to) ?? 0;
    if (seen.has(from * numbers.size + to)) return false;
    seen.add(from * numbers.size + to);
    return !implied.has((componentOf[from] ?? 0) * next.length + (componentOf[to] ?? 0));
  });
}

/** Takes an acyclic graph whose edges all lead to lower numbers. An edge is returned as `from * size + to`. */
function impliedEdges(next: readonly number[][]): Set<number> {
  const dependents = new Int32Array(next.length);
  for (const targets of next) for (const target of targets) dependents[target] = (dependents[target] ?? 0) + 1;
  // An edge can be implied only if there is another way out of its start and another way into its end.
  const hasSibling = new Uint8Array(next.length);
  for (const targets of next) if (targets.length > 1) for (const target of targets) hasSibling[target] = 1;
  const candidates = [...next.keys()].filter((target) => hasSibling[target] && (dependents[target] ?? 0) > 1);

  const implied = new Set<number>();
  const words = Math.ceil(Math.min(candidates.length, BATCH) / 32);
  const reach = new Uint32Array(next.length * words);
  for (let first = 0; first < candidates.length; first += BATCH) {
    const bitOf = new Int32Array(next.length).fill(-1);
    for (const [bit, target] of candidates.slice(first, first + BATCH).entries()) bitOf[target] = bit;
    reach.fill(0);
    for (let from = candidates[first] ?? 0; from < next.length; from++) {
      const row = from * words;
      const targets = next[from] ?? [];
      for (const to of targets) {
        for (let word = 0; word < words; word++) {
          reach[row + word] = (reach[row + word] ?? 0) | (reach[to * words + word] ?? 0);
        }
      }
      for (const to of targets) {
        const bit = bitOf[to] ?? -1;
        if (bit < 0) continue;
        const word = row + (bit >> 5);
        if ((reach[word] ?? 0) & (1 << bit)) implied.add(from * next.length + to);
        reach[word] = (reach[word] ?? 0) | (1 << bit);
      }
    }
  }
  return implied;
}
