import { clockOptions, defineExporter, definePlugin } from "@tftrace/core";

const har = defineExporter({
  name: "har",
  description: "The providers' HTTP traffic as HAR 1.2, for a browser's network panel",
  extensions: [".har"],
  otherRuns: false,
  options: { type: "object", properties: clockOptions, additionalProperties: false },
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-har", apiVersion: 1, exporters: [har] });
