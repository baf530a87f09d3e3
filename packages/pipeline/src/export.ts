import { type Exporter, type Graph, type Report, type Run, TftraceError, type View } from "@tftrace/core";
import { isShelved } from "@tftrace/report-builder";
import { callExporter, filesOf, type Rendered, type RenderedFile, textOf } from "./call-exporter.ts";
import { graphFault } from "./check-graph.ts";
import { chooseRun } from "./choose-run.ts";
import { partNote } from "./part-note.ts";
import { acceptFrom, lend, settle } from "./plugins/driver.ts";
import { type OptionsByName, type OptionValues, resolveOptions } from "./plugins/options.ts";
import { findEntry, type Registry } from "./plugins/registry.ts";

export interface RenderOptions {
  registry: Registry;
  format: string;
  /** From 1. With it, the exporter sees no other run. */
  run?: number;
  view?: View;
  options?: OptionValues;
  transformOptions?: OptionsByName;
  logPath?: string;
  onNotice?(message: string): void;
  signal?: AbortSignal;
}

/** A report as text, a piece at a time. */
export async function* renderStream(report: Report, settings: RenderOptions): AsyncIterable<string> {
  const refusal = (given: string) =>
    new TftraceError("usage", `The format "${settings.format}" gives ${given}, not text.`);
  yield* textOf(await renderOutput(report, settings), refusal);
}

/** A report in any format, whole. */
export const renderFiles = async (report: Report, settings: RenderOptions): Promise<RenderedFile[]> =>
  filesOf(await renderOutput(report, settings));

export async function renderOutput(whole: Report, settings: RenderOptions): Promise<Rendered> {
  const { registry, format, logPath, onNotice: notice = () => {}, signal } = settings;
  const exporter = findEntry(registry.exporters, format, "format");
  const options = await resolveOptions(exporter, settings.options);
  const run = chooseRun(whole, settings.run);
  const report = settings.run === undefined ? whole : { ...whole, runs: [run] };
  const view = structuredClone(settings.view ?? {});
  const drawn = await graphFor(exporter.entry, run, view, settings);
  const note = partNote(whole, run);
  const graph = note ? { ...drawn, notes: [note, ...(drawn.notes ?? [])] } : drawn;
  const draw = (other: View, of = run) => drawGraph(of, structuredClone(other), { ...settings, onNotice: undefined });
  const context = { report, run, graph, view, draw, options, logPath, notice };
  const isTold = exporter.entry.runsInTurn && report.runs.some(isShelved);
  return callExporter(exporter, isTold ? { ...context, runsOnDisk: true } : context, signal);
}

type Drawing = Pick<RenderOptions, "registry" | "transformOptions" | "signal" | "onNotice">;

/** A view that asks for something is drawn in any case, so that a wrong address or name in it is told. */
export const graphFor = async ({ graph }: Exporter, run: Run, view: View, drawing: Drawing): Promise<Graph> =>
  graph === false && Object.values(view).every((value) => value === undefined)
    ? { nodes: [], edges: [] }
    : drawGraph(run, view, drawing);

/** The run's graph after the automatic transforms, the first of which builds it, and then those that the view names. */
export async function drawGraph(
  run: Run,
  view: View,
  { registry, transformOptions = {}, signal, onNotice: notice }: Drawing,
): Promise<Graph> {
  for (const name of Object.keys(transformOptions)) findEntry(registry.transforms, name, "transform");
  const named = (view.transforms ?? []).map((name) => findEntry(registry.transforms, name, "transform"));
  const transforms = [
    ...registry.transforms.filter(({ entry }) => entry.automatic),
    ...named.filter(({ entry }) => !entry.automatic),
  ];
  let graph: Graph = { nodes: [], edges: [] };
  for (const registered of transforms) {
    const options = await resolveOptions(registered, transformOptions[registered.entry.name]);
    const context = lend(registered, { graph, run, view, options, notice });
    const accept = await acceptFrom(registered);
    const drawn: Graph = await settle(registered, () => registered.entry.transform(context), signal);
    graph = await settle(registered, () => accept(drawn, (validators) => graphFault(drawn, validators)));
  }
  return graph;
}
