import { defineExporter, definePlugin } from "@tftrace/core";

const perfetto = defineExporter({
  name: "perfetto",
  description: "The timeline as Chrome trace events, for Perfetto",
  extensions: [".perfetto.json"],
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-perfetto", apiVersion: 1, exporters: [perfetto] });
