import { defineExporter, definePlugin, printable } from "tftrace";

const cell = (value: string | number = "") =>
  typeof value === "number" ? String(value) : `"${printable(value).replaceAll('"', '""')}"`;

export const csv = defineExporter({
  name: "csv",
  description: "Each resource instance, with its status and timing",
  extensions: [".csv"],
  options: {
    type: "object",
    properties: {
      delimiter: { enum: [",", ";"], default: ",", description: "What separates the cells" },
      header: { type: "boolean", default: true, description: "Whether the first row names the columns" },
    },
  },
  *export({ run, options }) {
    const row = (...values: (string | number | undefined)[]) =>
      `${values.map((value) => cell(value)).join(options.delimiter)}\n`;
    if (options.header) yield row("address", "action", "status", "durationMs", "queuedMs");
    for (const { address, action, status, durationMs, queuedMs } of run.resources) {
      yield row(address, action, status, durationMs, queuedMs);
    }
  },
});

export default definePlugin({ name: "csv", apiVersion: 1, exporters: [csv] });
