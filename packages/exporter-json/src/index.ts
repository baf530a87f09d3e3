import { defineExporter, definePlugin } from "@tftrace/core";

const json = defineExporter({
  name: "json",
  description: "The whole report, which tftrace can also read in place of the log",
  extensions: [".json"],
  runsInTurn: true,
  export: async ({ report }) => (await import("./render.ts")).render(report),
});

export default definePlugin({ name: "@tftrace/exporter-json", apiVersion: 1, exporters: [json] });
