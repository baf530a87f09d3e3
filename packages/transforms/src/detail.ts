import type { Graph, Run, TransformContext, View } from "@tftrace/core";
import { instanceGraph } from "./detail/instances.ts";
import { foldIntoModules } from "./detail/modules.ts";
import { walkGraph } from "./detail/walk.ts";
import { nodeFor, withNotes } from "./graph.ts";

export function transform({ run, view }: TransformContext): Graph {
  const { detail = "resources" } = view;
  const graph =
    view.walk === undefined && view.step === undefined ? configurationGraph(run, view) : walkGraph(run, view, detail);
  return withNotes(detail === "modules" ? foldIntoModules(graph) : graph, gapNotes(run));
}

function configurationGraph(run: Run, { detail, annotate = false }: View): Graph {
  const { vertices, edges } = run.configuration;
  if (detail === "all" && vertices.length > 0) return { nodes: vertices.map(({ name }) => nodeFor(name)), edges };
  const blocks = {
    nodes: run.blocks.map(({ address }) => nodeFor(address)),
    edges: run.dependencies.map(({ from, to }) => ({ from, to })),
  };
  return detail === "instances" ? instanceGraph(run, blocks, annotate) : blocks;
}

const gapNotes = ({ gaps }: Run): string[] =>
  gaps
    .filter(({ kind }) => kind === "graph")
    .map(({ message, capture }) => (capture ? `${message} Capture it with ${capture}.` : message));
