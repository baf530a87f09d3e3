import { defineExporter, definePlugin } from "@tftrace/core";
import { options } from "./options.ts";

const sarif = defineExporter({
  name: "sarif",
  description: "The findings as SARIF 2.1.0, for GitHub code scanning and editors",
  extensions: [".sarif"],
  options,
  httpContent: false,
  runsInTurn: true,
  export: async (context) => (await import("./render.ts")).render(context),
});

export default definePlugin({ name: "@tftrace/exporter-sarif", apiVersion: 1, exporters: [sarif] });
