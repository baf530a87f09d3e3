import { type Graph, TftraceError, type TransformContext } from "@tftrace/core";
import { keepOnly } from "./graph.ts";
import { select } from "./select.ts";

export function transform({ graph, view: { include = [], exclude = [] } }: TransformContext): Graph {
  if (include.length + exclude.length === 0) return graph;
  const included = include.length > 0 ? select(graph, "--include", include) : undefined;
  const excluded = select(graph, "--exclude", exclude);
  const filtered = keepOnly(graph, ({ id }) => (included?.has(id) ?? true) && !excluded.has(id));
  if (filtered.nodes.length === 0) throw new TftraceError("usage", "--exclude leaves nothing to draw.");
  return filtered;
}
