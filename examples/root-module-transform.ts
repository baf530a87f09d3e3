import { contractEdges, definePlugin, defineTransform } from "tftrace";

export const rootModule = defineTransform({
  name: "root-module",
  description: "Keeps the root module's nodes, and joins those that depend on each other through a module",
  transform({ graph }) {
    const nodes = graph.nodes.filter(({ modulePath }) => modulePath.length === 0);
    const kept = new Set(nodes.map(({ id }) => id));
    return { ...graph, nodes, edges: contractEdges(graph.edges, (id) => kept.has(id)) };
  },
});

export default definePlugin({ name: "root-module", apiVersion: 1, transforms: [rootModule] });
