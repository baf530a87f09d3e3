import type { Level } from "../model/common.ts";
import type { LogEvent, ParsedEvent, Place } from "../model/event.ts";
import type { Finding } from "../model/finding.ts";
import type { Graph, View } from "../model/graph.ts";
import type { LogRecord } from "../model/record.ts";
import type { Report, Run } from "../model/report.ts";
import type { OptionsOf, OptionsSchema } from "./options.ts";

/** The default export of a plugin module. What a plugin is handed is frozen or its own copy. */
export interface Plugin {
  name: string;
  apiVersion: 1;
  parsers?: readonly Parser[];
  analyzers?: readonly Analyzer[];
  transforms?: readonly Transform[];
  exporters?: readonly Exporter[];
}

interface Entry {
  name: string;
  description: string;
  /** Take the place of an entry with the same name. Without it, a name that is taken is an error. */
  override?: boolean;
}

/** Records to events. Every parser sees every record, in order. */
export interface Parser extends Entry {
  /** Called once for each file, or for each Terragrunt unit in it. */
  start(context: ParserContext): RecordHandler;
}

export interface ParserContext {
  /** The event is placed at the current record, unless `place` says otherwise. */
  emit(event: ParsedEvent, place?: Place): void;
  /** Whether the graph after each build step is wanted. It is costly, and seldom is. */
  buildSteps: boolean;
}

export interface RecordHandler {
  record(record: LogRecord): void;
  end?(): void;
}

/** One rule: a run to findings. Its name is the findings' `rule`. */
export interface Analyzer<Watched = unknown> extends Entry {
  /** The level of its findings, unless one gives its own. Default: `warning`. */
  level?: Level;
  /** What the finding means and what to do about it. Default: the description. */
  help?: string;
  /** Sees each event as it passes. Whatever it returns, other than undefined, comes back in `watched`. */
  watch?(event: LogEvent): Watched | undefined;
  analyze(context: AnalyzerContext<Watched>): Iterable<FindingDraft> | Promise<Iterable<FindingDraft>>;
}

export interface AnalyzerContext<Watched = unknown> {
  run: Omit<Run, "findings">;
  watched: readonly Watched[];
}

export type FindingDraft = Omit<Finding, "rule" | "level" | "addresses"> &
  Partial<Pick<Finding, "level" | "addresses">>;

/** Graph to graph. The automatic ones run first, in order of registration, then those that the view names. */
export interface Transform extends Entry {
  /** Runs for every export, without being named by `--transform`. */
  automatic?: boolean;
  transform(context: TransformContext): Graph | Promise<Graph>;
}

export interface TransformContext {
  graph: Graph;
  run: Run;
  view: View;
}

/** One format. Its name is what `-f` takes. */
export interface Exporter<Schema extends OptionsSchema = OptionsSchema> extends Entry {
  /** With their dot. The extension of `-o` picks the format when `-f` is absent. */
  extensions?: readonly string[];
  options?: Schema;
  export(context: ExporterContext<OptionsOf<Schema>>): Output | Promise<Output>;
}

export interface ExporterContext<Options = Readonly<Record<string, unknown>>> {
  /** Every run of the file, or only the chosen one if one was asked for. */
  report: Report;
  /** The chosen run. */
  run: Run;
  /** The chosen run's graph, after the view's transforms. */
  graph: Graph;
  view: View;
  options: Options;
  /** The log's path as the user gave it. Undefined for a stream. */
  logPath?: string;
  /** Tells the user something beside the output, such as what was left out. */
  notice(message: string): void;
}

export type Output = string | Iterable<string> | AsyncIterable<string>;
