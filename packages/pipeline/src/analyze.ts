import { type Analyzer, type Evidence, type Finding, type Report, TftraceError } from "@tftrace/core";
import { obtain } from "./build/collections.ts";
import { type BuiltRun, ReportBuilder } from "./build/report-builder.ts";
import { type FindingOptions, findingsOf, rank, ruleOf } from "./findings.ts";
import { describeLimit, enforce } from "./limits.ts";
import { Parsers, placeEvent } from "./parsers.ts";
import { deepFreeze, describeCause, pluginFailure } from "./plugins/guard.ts";
import type { Registered, Registry } from "./plugins/registry.ts";
import { decode } from "./read/decode.ts";
import { peek } from "./read/peek.ts";
import { RecordReader } from "./read/record-reader.ts";
import { Secrets } from "./secrets/secrets.ts";
import { loadValidators } from "./validate.ts";

export interface AnalyzeOptions extends FindingOptions {
  registry: Registry;
  /** Mask secrets. Default: true. */
  redact?: boolean;
  /** Keep the graph after each build step. */
  buildSteps?: boolean;
}

const SAVED_REPORT = /^\s*\{\s*"(?:schemaVersion|rules|runs)"/;
export const HOW_TO_CAPTURE = "capture one with: TF_LOG=trace terraform apply 2>&1 | tee run.log";

/** Reads a log, or a saved report, in one pass. */
export async function analyzeLog(bytes: AsyncIterable<Uint8Array>, options: AnalyzeOptions): Promise<Report> {
  const { registry, redact = true, ruleLevels = {} } = options;
  const { head, whole } = await peek(decode(bytes), 256);
  const secrets = new Secrets();
  const analyzers = new Set(registry.analyzers.filter(({ entry }) => ruleLevels[entry.name] !== "off"));
  const drop = (analyzer: Registered<Analyzer>, error: TftraceError) => {
    if (!options.onAnalyzerFailure) throw error;
    analyzers.delete(analyzer);
    options.onAnalyzerFailure(error);
  };

  const saved = SAVED_REPORT.test(head.join("")) ? await openSaved(whole) : undefined;
  const built = saved ? [] : await build(whole, options, secrets, analyzers, drop);
  const report: Report = saved ?? { schemaVersion: 1, runs: built.map(({ run }) => run), rules: [] };
  if (report.runs.length === 0) {
    const cause = head.join("").trim() === "" ? "it is empty" : "it is not a Terraform or OpenTofu log";
    throw new TftraceError("input", `${cause}; ${HOW_TO_CAPTURE}`);
  }
  if (redact) secrets.maskReport(report);

  // A saved report keeps its findings, and gains those of rules that it has not met.
  const fresh = [...analyzers].filter(({ entry }) => !report.rules.some(({ name }) => name === entry.name));
  for (const [index, run] of report.runs.entries()) {
    const findings: Finding[] = [...run.findings];
    for (const analyzer of fresh.filter((each) => analyzers.has(each))) {
      try {
        const found = await findingsOf(
          run,
          analyzer,
          built[index]?.watched.get(analyzer.entry.name) ?? [],
          options.signal,
        );
        // What an analyzer saw of the events was not masked yet.
        for (const finding of found)
          findings.push(redact && analyzer.entry.watch ? secrets.maskFinding(finding) : finding);
      } catch (error) {
        if (!(error instanceof TftraceError)) throw error;
        drop(analyzer, error);
      }
    }
    run.findings = rank(findings, ruleLevels);
  }
  for (const analyzer of fresh) if (analyzers.has(analyzer)) report.rules.push(ruleOf(analyzer.entry, ruleLevels));
  return report;
}

async function build(
  text: AsyncIterable<string>,
  { registry, buildSteps, signal }: AnalyzeOptions,
  secrets: Secrets,
  analyzers: ReadonlySet<Registered<Analyzer>>,
  drop: (analyzer: Registered<Analyzer>, error: TftraceError) => void,
): Promise<BuiltRun[]> {
  const builder = new ReportBuilder();
  const watchers = [...analyzers].filter(({ entry }) => entry.watch);
  const parsers = await Parsers.create(
    registry,
    (event, record, place) => {
      const log = builder.add(event, record, place);
      if (watchers.length === 0) return;
      const placed = deepFreeze(placeEvent(event, record, place));
      for (const watcher of watchers.filter((each) => analyzers.has(each))) {
        try {
          const kept = watcher.entry.watch?.(placed);
          if (kept !== undefined) obtain(log.watched, watcher.entry.name, () => []).push(kept);
        } catch (cause) {
          drop(watcher, pluginFailure(watcher, "analyzer", cause));
        }
      }
    },
    buildSteps,
  );
  const oversized: Evidence[] = [];
  const reader = new RecordReader(
    (record) => {
      const kinds = secrets.observe(record);
      parsers.read(record);
      const log = builder.pass(record);
      if (kinds) for (const kind of kinds) log?.secret(kind, record);
    },
    (place) => oversized.push(place),
  );
  for await (const chunk of text) {
    signal?.throwIfAborted();
    reader.write(chunk);
  }
  reader.end();
  parsers.end();

  const built = builder.finish();
  for (const evidence of oversized.slice(0, 10)) {
    const message = `Line ${evidence.line} is past ${describeLimit("record size")}, and was not read.`;
    const owner = built.find(({ run }) => run.end.line >= evidence.line) ?? built.at(-1);
    if (!owner) throw new TftraceError("limit", message);
    owner.run.gaps.push({ kind: "limit", message, evidence });
  }
  return built;
}

async function openSaved(chunks: AsyncIterable<string>): Promise<Report> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    enforce("saved report size", text.length);
  }
  const { parseReport } = await loadValidators();
  try {
    return parseReport(JSON.parse(text));
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    throw new TftraceError("input", `it looks like a saved report, but is not whole JSON (${describeCause(cause)})`, {
      cause,
    });
  }
}
