import type { GraphNode } from "../model/graph.ts";
import { compareText } from "../text/format.ts";

/** `depth` is the number of modules that are open around it. */
export type Nested = { depth: number } & (
  | { kind: "open"; address: string; label: string }
  | { kind: "node"; node: GraphNode }
  | { kind: "close" }
);

/** The nodes in a stable order, with each module opened before what is in it and closed after. */
export function* nestByModule(nodes: readonly GraphNode[]): Generator<Nested> {
  // A line break sorts before any character of an address, so that a module's contents stand together.
  const sorted = nodes
    .map((node) => ({ node, path: node.modulePath.join("\n") }))
    .sort((a, b) => compareText(a.path, b.path) || compareText(a.node.id, b.node.id));
  const open: string[] = [];
  for (const { node } of sorted) {
    const departure = open.findIndex((call, depth) => call !== node.modulePath[depth]);
    while (departure >= 0 && open.length > departure) yield { kind: "close", depth: --open.length };
    for (const label of node.modulePath.slice(open.length)) {
      const depth = open.push(label) - 1;
      yield { kind: "open", address: open.join("."), label, depth };
    }
    yield { kind: "node", node, depth: open.length };
  }
  while (open.length > 0) yield { kind: "close", depth: --open.length };
}
