import { defineExporter, definePlugin } from "@tftrace/core";
import { options } from "./options.ts";

const otlp = defineExporter({
  name: "otlp",
  description: "OpenTelemetry spans as OTLP/JSON, for Jaeger, Tempo or Honeycomb",
  extensions: [".otlp.json"],
  options,
  httpContent: false,
  runsInTurn: true,
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-otlp", apiVersion: 1, exporters: [otlp] });
