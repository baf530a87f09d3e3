import {
  contractEdges,
  type Edge,
  type Graph,
  type GraphNode,
  parseVertex,
  suggest,
  TftraceError,
} from "@tftrace/core";

export function nodeFor(id: string): GraphNode {
  const { kind, local, modulePath, suffixes } = parseVertex(id);
  return { id, kind, label: [local, ...suffixes.map((suffix) => `(${suffix})`)].join(" ").trim(), modulePath };
}

export const edgeKey = ({ from, to }: Edge): string => `${from}\n${to}`;

export const isDestroyVertex = (name: string): boolean =>
  parseVertex(name).suffixes.some((suffix) => /^(?:destroy|deposed|forget)\b/.test(suffix));

export const withNotes = (graph: Graph, notes: readonly string[]): Graph =>
  notes.length === 0 ? graph : { ...graph, notes: [...(graph.notes ?? []), ...notes] };

/** Hides every other node. A path through hidden nodes becomes an edge. */
export function keepOnly(graph: Graph, keep: (node: GraphNode) => boolean): Graph {
  const nodes = graph.nodes.filter(keep);
  if (nodes.length === graph.nodes.length) return graph;
  const kept = new Set(nodes.map(({ id }) => id));
  const direct = new Map(graph.edges.map((edge) => [edgeKey(edge), edge]));
  const edges = contractEdges(graph.edges, (id) => kept.has(id)).map((edge) => direct.get(edgeKey(edge)) ?? edge);
  return { ...graph, nodes, edges };
}

/** The error for a flag's value that names nothing. Without a near name, it falls back on `otherwise`. */
export function notFound(problem: string, wanted: string, known: Iterable<string>, otherwise: string): TftraceError {
  const near = suggest(wanted, known);
  return new TftraceError("usage", `${problem} ${near.length > 0 ? `Did you mean ${near.join(" or ")}?` : otherwise}`);
}
