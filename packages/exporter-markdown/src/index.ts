import { defineExporter, definePlugin } from "@tftrace/core";

const markdown = defineExporter({
  name: "markdown",
  description: "A summary for a pull request comment or a GitHub job summary",
  extensions: [".md", ".markdown"],
  httpContent: false,
  otherRuns: false,
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-markdown", apiVersion: 1, exporters: [markdown] });
