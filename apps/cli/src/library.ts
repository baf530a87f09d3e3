import { addAbortSignal, Readable } from "node:stream";
import type { Level, Plugin, Report, View } from "@tftrace/core";
import { analyzeLog, exportReport } from "@tftrace/pipeline";
import { findEntry, unlessAborted } from "@tftrace/pipeline/internal";
import { withLog } from "./io/input.ts";
import { registryWith } from "./setup/built-ins.ts";

interface CommonOptions {
  /** Registered after the built-ins. No config file is read. */
  plugins?: readonly Plugin[];
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface AnalyzeOptions extends CommonOptions {
  /** Whether credentials are masked. Default: true. */
  redact?: boolean;
  /** The level of each rule's findings, by rule. */
  rules?: Readonly<Record<string, Level | "off">>;
  /** Keep the graph after each build step, as the view's `step` needs. */
  buildSteps?: boolean;
  /** With it, a failing analyzer costs only its own findings. Without it, `analyze` rejects. */
  onAnalyzerFailure?(error: Error): void;
}

export interface RenderOptions extends CommonOptions {
  /** An exporter's name, such as `dot` or `html`. */
  format: string;
  /** From 1. Default: the last run that walked a graph. */
  run?: number;
  view?: View;
  /** The exporter's options. */
  options?: Readonly<Record<string, unknown>>;
  /** Where the log is, for formats that link to it. */
  logPath?: string;
  /** Hears what the exporter has to say beside its output, such as what was left out. */
  onNotice?(message: string): void;
}

const registryOf = ({ plugins = [] }: CommonOptions) =>
  registryWith(plugins.map((plugin, index) => ({ plugin, origin: `plugins[${index}]` })));

function rethrow(error: Error): never {
  throw error;
}

/** Reads a log or a saved JSON report, from a path or from a stream of its bytes or text. */
export async function analyze(
  log: string | AsyncIterable<Uint8Array | string>,
  options: AnalyzeOptions = {},
): Promise<Report> {
  const { redact, rules, buildSteps, signal, onAnalyzerFailure = rethrow } = options;
  const registry = registryOf(options);
  for (const rule of Object.keys(rules ?? {})) findEntry(registry.analyzers, rule, "rule");
  const read = (bytes: AsyncIterable<Uint8Array>) =>
    analyzeLog(bytes, { registry, redact, ruleLevels: rules, buildSteps, signal, onAnalyzerFailure });

  signal?.throwIfAborted();
  if (signal && log instanceof Readable) addAbortSignal(signal, log);
  return unlessAborted(typeof log === "string" ? withLog(log, read, { progress: false }) : read(asBytes(log)), signal);
}

async function* asBytes(chunks: AsyncIterable<Uint8Array | string>): AsyncIterable<Uint8Array> {
  for await (const chunk of chunks) yield typeof chunk === "string" ? Buffer.from(chunk) : chunk;
}

/** A report in one format, a piece at a time. */
export async function* renderStream(report: Report, options: RenderOptions): AsyncIterable<string> {
  yield* exportReport(report, { ...options, registry: registryOf(options), notice: options.onNotice });
}

/** A report in one format, whole. */
export async function render(report: Report, options: RenderOptions): Promise<string> {
  let text = "";
  for await (const chunk of renderStream(report, options)) text += chunk;
  return text;
}
