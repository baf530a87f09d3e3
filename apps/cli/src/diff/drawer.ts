import type { Report, Run } from "@tftrace/core";
import { drawDifference } from "@tftrace/insights";
import { findEntry } from "@tftrace/pipeline/internal";
import { graphAsText } from "../export/graph-as-text.ts";
import { type OptionPairs, optionsOf } from "../export/options.ts";
import { notice } from "../io/terminal.ts";
import type { Setup } from "../setup/load-setup.ts";
import { foldBelow, foldToFit, withFlow } from "./fit.ts";

type Drawer = (before: Run, after: Run, report: Report) => Promise<string>;

/** Checks the options at once, so that a wrong one is told before two logs are read. */
export async function drawerOf(
  format: string,
  { option = [], moduleDepth }: { option?: OptionPairs; moduleDepth?: number },
  setup: Setup,
): Promise<Drawer> {
  const isComment = format === "markdown";
  const language = isComment ? "mermaid" : format;
  const exporter = findEntry(setup.registry.exporters, language, "format");
  const options = (await optionsOf(option, [exporter], setup)).formats[language];
  return async (before, run, report) => {
    const whole = drawDifference(before, run);
    const blocks = new Set([...before.blocks, ...run.blocks].map(({ address }) => address));
    const fitted = () => (language === "mermaid" ? foldToFit(whole, blocks) : whole);
    const graph = withFlow(moduleDepth === undefined ? fitted() : foldBelow(whole, moduleDepth, blocks));
    if (!isComment) return graphAsText(exporter, options, { report, run, graph, notice });
    // The comment says these in its own text.
    const notes = graph.notes?.filter((note) => !whole.notes?.includes(note));
    const diagram = await graphAsText(exporter, options, { report, run, graph: { ...graph, notes }, notice });
    return (await import("@tftrace/exporter-markdown/diff")).describeDifference(whole, diagram);
  };
}
