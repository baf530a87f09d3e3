import { defineExporter, definePlugin, printable } from "tftrace";

export const exporter = defineExporter({
  name: "my-format",
  description: "One dependency a line",
  extensions: [".my-format"],
  options: {
    type: "object",
    properties: { arrow: { type: "string", default: "->", description: "What stands between the two addresses" } },
  },
  *export({ graph, options }) {
    for (const { from, to } of graph.edges) yield printable(`${from} ${options.arrow} ${to}\n`);
  },
});

export default definePlugin({ name: "my-format", apiVersion: 1, exporters: [exporter] });
