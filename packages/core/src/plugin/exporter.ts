import type { Graph, View } from "../model/graph.ts";
import type { Report, Run } from "../model/report.ts";
import type { Entry, Overriding } from "./entry.ts";
import type { OptionsOf, OptionsSchema } from "./options.ts";

/** One format. Its name is what `-f` takes. */
export interface Exporter<Schema extends OptionsSchema = OptionsSchema> extends Entry {
  /** With their dot. The extension of `-o` picks the format when `-f` is absent. */
  extensions?: readonly string[];
  options?: Schema;
  /** `false` if it never reads `graph`. That saves drawing one, so it may be given an empty one. */
  graph?: false;
  /** `false` if it never reads the headers or body of a request or an answer. That saves keeping and masking them. */
  httpContent?: false;
  /** `false` if of the runs beside `run` it reads only their title, outcome and times. That saves keeping the rest. */
  otherRuns?: false;
  /** `true` if it reads the runs one after another. Those of a long log may then wait on disk: see `runsOnDisk`. */
  runsInTurn?: true;
  export(context: ExporterContext<OptionsOf<Schema>>): Output | Promise<Output>;
}

export interface ExporterContext<Options = Readonly<Record<string, unknown>>> extends Overriding<Exporter> {
  /** Every run of the file, or only the chosen one if one was asked for. */
  report: Report;
  /**
   * Set where the lists of some runs are read from disk when they are asked for, and let go a few runs later.
   * An item is then not always the same object, and the output is better given in chunks.
   */
  runsOnDisk?: true;
  /** The chosen run. */
  run: Run;
  /** The chosen run's graph, after the view's transforms. */
  graph: Graph;
  view: View;
  /** The graph for another view: of the chosen run, or of another of the report's. */
  draw?(view: View, run?: Run): Promise<Graph>;
  options: Options;
  /** The log's path as the user gave it. Undefined for a stream. */
  logPath?: string;
  /** Tells the user something beside the output, such as what was left out. */
  notice(message: string): void;
}

export type Output = OutputContent | OutputFiles;

/** Text or bytes, whole or in chunks. */
export type OutputContent = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** For `-o FOLDER`. A path is relative to it, uses `/`, and cannot leave it. */
export interface OutputFiles {
  files: readonly { path: string; content: OutputContent }[];
}
