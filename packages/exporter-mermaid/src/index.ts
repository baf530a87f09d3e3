import { defineExporter, definePlugin } from "@tftrace/core";
import { flowchartOptions, ganttOptions } from "./options.ts";

const mermaid = defineExporter({
  name: "mermaid",
  description: "The dependency graph as a Mermaid flowchart",
  extensions: [".mmd", ".mermaid"],
  options: flowchartOptions,
  export: async (context) => (await import("./fit.ts")).renderFlowchart(context),
});

const gantt = defineExporter({
  name: "gantt",
  description: "The timeline as a Mermaid Gantt chart, with the critical path marked",
  options: ganttOptions,
  export: async (context) => (await import("./gantt.ts")).renderGantt(context),
});

export default definePlugin({ name: "@tftrace/exporter-mermaid", apiVersion: 1, exporters: [mermaid, gantt] });
