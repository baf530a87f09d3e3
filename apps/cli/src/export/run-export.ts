import { text } from "node:stream/consumers";
import { type Report, TftraceError } from "@tftrace/core";
import { chooseRun, type RenderOptions, renderStream } from "@tftrace/pipeline";
import { findEntry, renderOutput } from "@tftrace/pipeline/internal";
import { applyFailOn, EXIT, exitWith, judgedRuns } from "../exit.ts";
import type { CommonFlags } from "../flags.ts";
import { cycleInFolder, requireWholeGraph } from "../inject/whole-graph.ts";
import { refuseOverwrite, writeOutput, writeOutputs } from "../io/output.ts";
import { readReport } from "../io/read-report.ts";
import { notice } from "../io/terminal.ts";
import { loadSetup } from "../setup/load-setup.ts";
import { type OptionPairs, optionsOf } from "./options.ts";
import { type Target, type TargetFlags, targetsOf } from "./targets.ts";
import { type ViewFlags, viewOf } from "./view.ts";

export interface ExportFlags extends CommonFlags, TargetFlags, ViewFlags {
  option?: OptionPairs;
  sourceRoot?: string;
  marker?: string;
  check?: boolean;
}

export async function runExport(log: string, flags: ExportFlags): Promise<void> {
  if (flags.inject === undefined && (flags.check || flags.marker !== undefined)) {
    throw new TftraceError("usage", `${flags.check ? "--check" : "--marker"} needs --inject FILE.`);
  }

  // Everything that can be refused without the log is refused before a long read.
  const setup = await loadSetup(flags);
  const { registry } = setup;
  const targets = targetsOf(flags, setup);
  const pairs: OptionPairs = [
    ...(flags.option ?? []),
    ...(flags.sourceRoot === undefined ? [] : [["sourceRoot", flags.sourceRoot] as const]),
  ];
  const options = await optionsOf(pairs, [...new Set(targets.map(({ exporter }) => exporter))], setup);
  const view = viewOf(flags, setup);
  if (!view.focus?.length && (flags.depth !== undefined || flags.direction)) {
    throw new TftraceError("usage", `${flags.direction ? "--direction" : "--depth"} needs --focus ADDRESS.`);
  }
  for (const name of view.transforms ?? []) findEntry(registry.transforms, name, "transform");
  const inputs = [log];
  for (const { file } of targets) refuseOverwrite({ file, inputs });

  const strict = targets.some(({ file = "-" }) => file !== "-");
  const brief = targets.every(({ exporter }) => exporter.entry.httpContent === false);
  const defaultRun = flags.run === undefined && targets.every(({ exporter }) => exporter.entry.otherRuns === false);
  const config = { ...setup.config, ruleOptions: options.rules };
  const wanted = { buildSteps: view.step !== undefined, strict, brief, defaultRun };
  const report = await readReport(log, { ...setup, config }, wanted);
  const settingsOf = ({ exporter: { entry } }: Target): RenderOptions => ({
    registry,
    format: entry.name,
    run: flags.run,
    view,
    options: options.formats[entry.name],
    transformOptions: options.transforms,
    logPath: log === "-" ? undefined : log,
    onNotice: notice,
  });
  async function* deliveries() {
    for (const target of targets) {
      yield { ...(await renderOutput(report, settingsOf(target))), file: target.file, inputs, secret: !setup.redact };
    }
  }
  if (flags.inject === undefined) {
    await writeOutputs(deliveries());
    const cycle = cycleInFolder(chooseRun(report, flags.run));
    if (cycle) notice(cycle);
  } else {
    for (const target of targets) await inject(flags.inject, report, settingsOf(target), flags);
  }
  applyFailOn(judgedRuns(report, flags.run), setup.failOn);
}

async function inject(
  file: string,
  report: Report,
  settings: RenderOptions,
  { marker, check = false }: ExportFlags,
): Promise<void> {
  const { format } = settings;
  const run = chooseRun(report, settings.run);
  requireWholeGraph(run, format, file);
  const { injectDiagram, isUnmarked } = await import("../inject/inject.ts");
  const { drawnFlow } = await import("../inject/drawn-flow.ts");
  const view = { ...settings.view, flow: settings.view?.flow ?? (await drawnFlow(file, marker)) };
  const diagram = await text(renderStream(report, { ...settings, view }));
  // Scripts rely on a log's being refused where markers are missing.
  const addMarkers = run.document !== undefined && (await isUnmarked(file));
  const { changed, diff } = await injectDiagram({ file, diagram, format, marker, check, addMarkers });
  if (!changed) {
    notice(`The diagram in ${file} is up to date.`);
  } else if (check) {
    await writeOutput(diff ?? "");
    notice(`The diagram in ${file} is out of date. Run this command without --check to update it.`);
    exitWith(EXIT.tripped);
  } else if (addMarkers) {
    notice(`Added the diagram at the end of ${file}. To place it elsewhere, move it with its two markers.`);
  } else {
    notice(`Updated the diagram in ${file}.`);
  }
}
