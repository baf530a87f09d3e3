import { defineExporter, definePlugin, type ExporterContext } from "@tftrace/core";
import { flowchartOptions, type GanttOptions, ganttOptions } from "./options.ts";

const mermaid = defineExporter({
  name: "mermaid",
  description: "The dependency graph as a Mermaid flowchart",
  extensions: [".mmd", ".mermaid"],
  options: flowchartOptions,
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./fit.ts")).renderFlowchart(context),
});

/** The graph only tells a timeline which resources are chosen, and a folded node does not name them. */
async function unfolded(context: ExporterContext<GanttOptions>): Promise<ExporterContext<GanttOptions>> {
  const { view, draw } = context;
  const { fold, moduleDepth, ...open } = view;
  const merges = view.detail === "overview" || view.detail === "types";
  if (!draw || !(merges || fold || moduleDepth !== undefined)) return context;
  return { ...context, graph: await draw({ ...open, detail: merges ? "resources" : view.detail }) };
}

const gantt = defineExporter({
  name: "gantt",
  description: "The timeline as a Mermaid Gantt chart, with the critical path marked",
  options: ganttOptions,
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./gantt.ts")).renderGantt(await unfolded(context)),
});

export default definePlugin({ name: "@tftrace/exporter-mermaid", apiVersion: 1, exporters: [mermaid, gantt] });
