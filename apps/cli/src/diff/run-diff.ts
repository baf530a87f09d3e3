import { printableJson, TftraceError } from "@tftrace/core";
import { type Comparison, compare } from "@tftrace/insights";
import { chooseRun } from "@tftrace/pipeline";
import { applyFailOn } from "../exit.ts";
import type { OptionPairs } from "../export/options.ts";
import { formatOfFile } from "../export/targets.ts";
import type { CommonFlags } from "../flags.ts";
import { refuseOverwrite, writeOutput } from "../io/output.ts";
import { readReport } from "../io/read-report.ts";
import { PLAIN, terminalStyle } from "../io/terminal.ts";
import { loadSetup, type Setup } from "../setup/load-setup.ts";
import { drawerOf } from "./drawer.ts";

const DIFF_FORMATS = ["text", "json", "mermaid", "markdown", "dot", "svg"];

export interface DiffFlags extends CommonFlags {
  json?: boolean;
  format?: string;
  output?: string;
  option?: OptionPairs;
  moduleDepth?: number;
  beforeRun?: number;
  afterRun?: number;
}

export async function runDiff(inputs: [before: string, after: string], flags: DiffFlags): Promise<void> {
  if (inputs.every((input) => input === "-")) {
    throw new TftraceError("usage", "Standard input can be only one of the two logs.");
  }
  const setup = await loadSetup(flags);
  const format = formatOf(flags, setup);
  const draw = format === "text" || format === "json" ? undefined : await drawerOf(format, flags, setup);
  if (!draw && (flags.option || flags.moduleDepth !== undefined)) {
    throw new TftraceError("usage", `${flags.option ? "--option" : "--module-depth"} needs a format that draws.`);
  }
  const destination = { file: flags.output, inputs, secret: !setup.redact };
  refuseOverwrite(destination);

  const read = async (input: string, number = flags.run) => {
    const report = await readReport(input, setup, { brief: true, defaultRun: number === undefined });
    return { report, run: chooseRun(report, number) };
  };
  const { run: before } = await read(inputs[0], flags.beforeRun);
  const { run: after, report } = await read(inputs[1], flags.afterRun);
  const output = draw ? await draw(before, after, report) : await describe(compare(before, after), format, flags);
  await writeOutput(output, destination);
  applyFailOn([after], setup.failOn);
}

function formatOf({ json, format, output }: DiffFlags, { registry }: Setup): string {
  if (json) return "json";
  const byName = output === undefined ? undefined : formatOfFile(output, registry.exporters);
  const name = format ?? byName ?? "text";
  if (DIFF_FORMATS.includes(name)) return name;
  throw new TftraceError(
    "usage",
    `A difference cannot be written as ${name}. Choose with -f: ${DIFF_FORMATS.join(", ")}.`,
  );
}

async function describe(comparison: Comparison, format: string, { output }: DiffFlags): Promise<string> {
  if (format === "json") return `${printableJson(comparison, 2)}\n`;
  const { describeComparison } = await import("@tftrace/exporter-text/diff");
  return describeComparison(comparison, output === undefined ? terminalStyle() : PLAIN);
}
