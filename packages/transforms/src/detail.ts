import {
  type Block,
  type Graph,
  parseVertex,
  type Run,
  TftraceError,
  type TransformContext,
  type View,
} from "@tftrace/core";
import { changeGraph } from "./detail/changes.ts";
import { instanceGraph } from "./detail/instances.ts";
import { foldIntoModules } from "./detail/modules.ts";
import { walkGraph } from "./detail/walk.ts";
import { nodeFor, withNotes } from "./graph.ts";

export function transform({ run, view }: TransformContext): Graph {
  const { detail = "resources" } = view;
  const isOfWalk = (view.walk ?? view.step) !== undefined;
  if (isOfWalk && view.changes) throw new TftraceError("usage", "--changes cannot be combined with --walk or --step.");
  const graph = isOfWalk
    ? walkGraph(run, view, detail)
    : view.changes
      ? changeGraph(run, view)
      : configurationGraph(run, view);
  const notes = view.changes ? [] : notesOn(run, graph);
  return withNotes(withSources(detail === "modules" ? foldIntoModules(graph) : graph, run), notes);
}

function withSources(graph: Graph, { blocks }: Run): Graph {
  const sources = new Map(blocks.flatMap(({ address, source }) => (source ? [[address, source]] : [])));
  if (sources.size === 0) return graph;
  const nodes = graph.nodes.map((node) => {
    const source = sources.get(parseVertex(node.id).block);
    return source ? { ...node, source } : node;
  });
  return { ...graph, nodes };
}

function configurationGraph(run: Run, { detail, annotate = false }: View): Graph {
  const { vertices, edges } = run.configuration;
  if (detail === "all" && vertices.length > 0) return { nodes: vertices.map(({ name }) => nodeFor(name)), edges };
  const blocks = {
    nodes: [...run.blocks, ...(annotate ? removedBlocks(run) : [])].map(({ address, moduleSource }) => ({
      ...nodeFor(address),
      ...(moduleSource !== undefined && { members: [moduleSource] }),
    })),
    edges: run.dependencies.map(({ from, to }) => ({ from, to })),
  };
  return detail === "instances" ? instanceGraph(run, blocks, annotate) : blocks;
}

/** Those that only their instances still tell of. */
function removedBlocks({ resources, blocks }: Run): Block[] {
  const leaving = resources.filter(({ action }) => action === "delete" || action === "forget");
  const removed = new Set(leaving.map(({ address }) => parseVertex(address).block));
  for (const { address } of blocks) removed.delete(address);
  return [...removed].map((address) => ({ address }));
}

function notesOn({ gaps, outcome }: Run, { nodes }: Graph): string[] {
  const notes = gaps
    .filter(({ kind }) => kind === "graph")
    .map(({ message, capture }) => (capture ? `${message} Capture it with ${capture}.` : message));
  if (notes.length > 0 || nodes.length > 0) return notes;
  return [`There is nothing to draw: this run ${outcome === "failed" ? "failed, and " : ""}shows no resource.`];
}
