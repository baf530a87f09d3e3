import builtIns from "@tftrace/built-ins";
import { defineExporter, definePlugin, TftraceError } from "@tftrace/core";
import { pageJson } from "@tftrace/exporter-html/page-data";
import { describeUncaught, loadRegistry } from "@tftrace/pipeline/internal";

/** What `-f html` embeds, without the page around it. */
export const PAGE_DATA = defineExporter({
  name: "page-data",
  description: "What the page shows",
  export: pageJson,
});

const viewer = definePlugin({ name: "@tftrace/viewer", apiVersion: 1, exporters: [PAGE_DATA] });

export const viewerRegistry = () => loadRegistry([...builtIns, viewer]);

const finders = builtIns.flatMap(({ secrets = [] }) => secrets);

/** Whatever goes wrong leaves the worker in the command's words, and masked. */
export async function explained<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw new Error(error instanceof TftraceError ? error.message : describeUncaught(error, finders));
  }
}
