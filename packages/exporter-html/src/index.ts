import { defineExporter, definePlugin } from "@tftrace/core";

const html = defineExporter({
  name: "html",
  description: "One offline page: findings, timeline, graph and resources",
  extensions: [".html", ".htm"],
  httpContent: false,
  runsInTurn: true,
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-html", apiVersion: 1, exporters: [html] });
