import { type EdgeLabel, type GraphLabel, Graph as LayoutGraph, layout, type NodeLabel } from "@dagrejs/dagre";
import { captionNode, type Graph, type GraphEdge, type GraphNode } from "@tftrace/core";
import { curveBasis, line } from "d3-shape";
import { modulesAround } from "./fold.ts";

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Scene {
  bounds: Box;
  /** By column, then from the top. */
  nodes: { node: GraphNode; box: Box }[];
  /** The open modules, outermost first. */
  modules: { address: string; label: string; box: Box }[];
  edges: { edge: GraphEdge; path: string }[];
}

const NODE_HEIGHT = 42;
/** The widths of a character in a node's label, which is set in a fixed-width font, and about that in its caption. */
const [LABEL_CHARACTER, CAPTION_CHARACTER] = [7.3, 5.6];
const WIDEST_NODE = 340;

function nodeWidth(node: GraphNode): number {
  const signs = Number(node.critical ?? false) + Number(node.kind === "module");
  const text = Math.max(
    (node.label.length + 2 * signs) * LABEL_CHARACTER,
    captionNode(node).length * CAPTION_CHARACTER,
  );
  return Math.max(110, Math.min(Math.ceil(text) + 24, WIDEST_NODE));
}

const curve = line<{ x: number; y: number }>(
  ({ x }) => x,
  ({ y }) => y,
)
  .curve(curveBasis)
  .digits(1);

/** What must come first stands on the left, as in the timeline. */
export function layOut({ nodes, edges }: Graph): Scene {
  const graph = new LayoutGraph<GraphLabel, NodeLabel, EdgeLabel>({ compound: true });
  graph.setGraph({ rankdir: "LR", nodesep: 14, edgesep: 24, ranksep: 36 });

  // dagre keeps its graph in plain objects, so it is given prefixed names that none of their own keys can match.
  const [nodeKey, moduleKey] = [(id: string) => `node ${id}`, (address: string) => `module ${address}`];
  const modules = new Map<string, string>();
  for (const node of nodes) {
    const around = modulesAround(node);
    for (const [depth, address] of around.entries()) {
      modules.set(address, node.modulePath[depth] ?? address);
      graph.setNode(moduleKey(address), { width: 0, height: 0 });
    }
    graph.setNode(nodeKey(node.id), { width: nodeWidth(node), height: NODE_HEIGHT });
    for (const [depth, key] of [...around.map(moduleKey), nodeKey(node.id)].entries()) {
      const parent = around[depth - 1];
      if (parent !== undefined) graph.setParent(key, moduleKey(parent));
    }
  }
  for (const { from, to } of edges) graph.setEdge(nodeKey(to), nodeKey(from), {});
  layout(graph);

  const boxAt = (key: string): Box => {
    const { x = 0, y = 0, width, height } = graph.node(key);
    return { left: x - width / 2, top: y - height / 2, width, height };
  };
  const { width = 0, height = 0 } = graph.graph();
  return {
    bounds: { left: 0, top: 0, width, height },
    nodes: nodes
      .map((node) => ({ node, box: boxAt(nodeKey(node.id)) }))
      .sort(({ box: a }, { box: b }) => a.left + a.width / 2 - (b.left + b.width / 2) || a.top - b.top),
    modules: [...modules].map(([address, label]) => ({ address, label, box: boxAt(moduleKey(address)) })),
    edges: edges.map((edge) => {
      const { points = [] } = graph.edge(nodeKey(edge.to), nodeKey(edge.from));
      return { edge, path: curve(route(points, boxAt(nodeKey(edge.from)), boxAt(nodeKey(edge.to)))) ?? "" };
    }),
  };
}

/** From the one that waits to what it waits for. A forward edge leaves and arrives level, at the boxes' facing sides. */
function route(points: readonly { x: number; y: number }[], from: Box, to: Box) {
  const end = { x: to.left + to.width, y: to.top + to.height / 2 };
  const start = { x: from.left, y: from.top + from.height / 2 };
  if (start.x <= end.x) return points.toReversed();
  const between = points.slice(1, -1).toReversed();
  return [start, { ...start, x: start.x - 14 }, ...between, { ...end, x: end.x + 20 }, end];
}
