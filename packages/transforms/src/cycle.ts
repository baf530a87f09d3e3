import { type Cycle, findCycles, type Graph, parseVertex, type TransformContext, type View } from "@tftrace/core";
import { nodeFor } from "./graph.ts";

export function transform({ graph, run, view }: TransformContext): Graph {
  if (run.cycles.length === 0) return graph;
  return selectsNothing(view) ? cyclesAlone(run.cycles) : markCycles(graph, run.cycles);
}

const selectsNothing = ({ detail, walk, step, focus = [], include = [], exclude = [] }: View) =>
  (detail ?? walk ?? step) === undefined && focus.length + include.length + exclude.length === 0;

function cyclesAlone(cycles: readonly Cycle[]): Graph {
  const vertices = new Set(cycles.flatMap((cycle) => cycle.vertices));
  const idOf = (vertex: string) => {
    const plain = vertex.replace(/ \(expand\)$/, "");
    return vertices.has(plain) ? vertex : plain;
  };
  const edges = cycles.flatMap((cycle) => cycle.edges);
  return {
    nodes: [...vertices].map((vertex) => ({ ...nodeFor(idOf(vertex)), inCycle: true })),
    edges: edges.map(({ from, to }) => ({ from: idOf(from), to: idOf(to), inCycle: true })),
    notes: [
      edges.length > 0
        ? "Only the dependency cycle is drawn; --detail resources draws the rest."
        : "These form a dependency cycle. Capture the run with TF_LOG=trace to see its edges.",
    ],
  };
}

/** Folding modules makes loops of its own, so a loop counts only where Terraform's cycle passes. */
function markCycles(graph: Graph, cycles: readonly Cycle[]): Graph {
  const members = new Set(
    cycles
      .flatMap(({ vertices }) => vertices.map(parseVertex))
      .flatMap(({ block }) => [block, parseVertex(block).modulePath.join(".")]),
  );
  const isMember = (id: string) => members.has(parseVertex(id).block);
  const loops = findCycles(graph.edges.filter(({ from, to }) => isMember(from) && isMember(to)));
  const loopOf = new Map(loops.flatMap((loop) => loop.map((id) => [id, loop])));
  const inLoop = (from: string, to: string) => loopOf.has(from) && loopOf.get(from) === loopOf.get(to);
  return {
    ...graph,
    nodes: graph.nodes.map((node) => (loopOf.has(node.id) ? { ...node, inCycle: true } : node)),
    edges: graph.edges.map((edge) => (inLoop(edge.from, edge.to) ? { ...edge, inCycle: true } : edge)),
  };
}
