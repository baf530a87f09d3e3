import { defineExporter, definePlugin } from "@tftrace/core";
import { dotOptions, svgOptions } from "./options.ts";

const dot = defineExporter({
  name: "dot",
  description: "The dependency graph, for Graphviz",
  extensions: [".dot", ".gv"],
  options: dotOptions,
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./dot.ts")).renderDot(context),
});

const svg = defineExporter({
  name: "svg",
  description: "The dependency graph as a picture; Graphviz need not be installed",
  extensions: [".svg"],
  options: svgOptions,
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./svg.ts")).renderSvg(context),
});

export default definePlugin({ name: "@tftrace/exporter-dot", apiVersion: 1, exporters: [dot, svg] });
