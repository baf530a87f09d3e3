import { defineExporter, definePlugin } from "@tftrace/core";
import { render } from "./summary/render.ts";

const text = defineExporter({
  name: "text",
  description: "The summary: one screen that says what happened, and why",
  extensions: [".txt"],
  options: {
    type: "object",
    properties: {
      width: { type: "integer", minimum: 1, default: 80, description: "Columns to fill, kept between 40 and 110" },
      color: { type: "boolean", default: false, description: "Use a terminal's colours" },
    },
    additionalProperties: false,
  },
  graph: false,
  httpContent: false,
  otherRuns: false,
  export: async ({ report, run, options }) => render(report, run, options),
});

export default definePlugin({ name: "@tftrace/exporter-text", apiVersion: 1, exporters: [text] });
