import { type Graph, TftraceError, type TransformContext } from "@tftrace/core";
import { transform as wholeGraph } from "./detail.ts";
import { keepOnly } from "./graph.ts";
import { select } from "./select.ts";

export function transform(context: TransformContext): Graph {
  const { graph, view } = context;
  const { include = [], exclude = [], focus = [] } = view;
  if (include.length + exclude.length === 0) return graph;
  // A pattern is not misspelt just because the focus has hidden what it names.
  const nodes = focus.length > 0 ? [...graph.nodes, ...wholeGraph(context).nodes] : graph.nodes;
  const included = include.length > 0 ? select(nodes, "--include", include) : undefined;
  const excluded = select(nodes, "--exclude", exclude);
  const filtered = keepOnly(graph, ({ id }) => (included?.has(id) ?? true) && !excluded.has(id));
  if (filtered.nodes.length === 0) throw new TftraceError("usage", "Together, the filters leave nothing to draw.");
  return filtered;
}
