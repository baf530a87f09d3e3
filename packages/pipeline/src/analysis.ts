import type { Report, Run } from "@tftrace/core";
import { type Store, traceChanges } from "@tftrace/report-builder";
import { type AnalyzerOptions, Analyzers } from "./analyzers.ts";
import { readFurtherInputs } from "./documents/further-inputs.ts";
import type { Content, FurtherInput } from "./documents/input.ts";
import { Inlet } from "./inlet.ts";
import { LiveView } from "./live/live-view.ts";
import { type LogSink, startLog } from "./log-reading.ts";
import type { Registry } from "./plugins/registry.ts";
import { type Reading, readInput, readingOf } from "./read-input.ts";
import { Runs } from "./runs.ts";
import type { Scout } from "./scout/scouting.ts";
import { maskReport, studyExchanges, withoutHttpContent } from "./secrets/mask-report.ts";
import { maskStrings } from "./secrets/mask-strings.ts";
import { Secrets } from "./secrets/secrets.ts";

export interface AnalyzeOptions extends AnalyzerOptions {
  registry: Registry;
  /** Mask secrets. Default: true. */
  redact?: boolean;
  /** Keep the graph after each build step. */
  buildSteps?: boolean;
  /** Keep the headers and bodies of requests, which are most of what there is to mask. Default: true. */
  httpContent?: boolean;
  /**
   * Keep every run whole. With `false`, only those that `chooseRun` gives by default are sure to be, and another may have
   * no more than its title, outcome and times. Default: true.
   */
  otherRuns?: boolean;
  /** They are read first, and joined to the main input in this order. */
  with?: readonly FurtherInput[];
}

/** One input, read as it arrives. Calls take effect in the order in which they are made, awaited or not. */
export interface Analysis {
  /** Settles once more is wanted, or rejects if the input is refused. */
  write(bytes: Uint8Array | string): Promise<void>;
  /** The report of every whole line that has been written, which may have no runs yet. It never changes what `end` gives. */
  snapshot(): Promise<Report>;
  /** The input is over. Rejects if it held nothing that tftrace can read. */
  end(): Promise<Report>;
}

export async function createAnalysis(options: AnalyzeOptions): Promise<Analysis> {
  const { read, snapshot } = await prepareAnalysis(options, { isLive: true });
  const inlet = new Inlet(read);
  return {
    write: (bytes) => inlet.write(typeof bytes === "string" ? new TextEncoder().encode(bytes) : bytes),
    snapshot: () => inlet.between(snapshot),
    end: () => inlet.end(),
  };
}

/** How the main input is read. A snapshot would lag behind a scout. */
type Manner =
  | { isLive: true; scout?: never; store?: never }
  | { isLive?: false; scout?: Scout | undefined; store?: Store | undefined };

/** All that is done before the main input: what is left is to read that, once. */
export async function prepareAnalysis(options: AnalyzeOptions, { isLive, scout, store }: Manner = {}) {
  const { registry, redact = true, httpContent = true, otherRuns = true, with: further = [] } = options;
  const secrets = new Secrets(registry);
  // A further input may be of any of the runs.
  const keepsAll = otherRuns || further.length > 0;
  const study = (run: Run) => {
    if (redact) secrets.study(run);
  };
  const settled = { ...options, beforeOutline: keepsAll ? undefined : study, store };
  const analyzers = await Analyzers.create(registry, options);
  const newLog = async (live?: LiveView, scout?: Scout) => {
    const runs = new Runs(analyzers, settled);
    const reading = await startLog({ ...options, scout }, secrets, live ? both(runs, live.sink) : runs);
    const end = () => {
      reading.end();
      return runs.finish(reading.gaps);
    };
    return { ...reading, end, see: live && ((text: string) => live.text.add(text)) };
  };
  const readFurther = async (content: Content) => readInput(content, await newLog(), options);
  const join = await readFurtherInputs(further, readFurther, options.onNotice);
  const live = new LiveView(settled, analyzers);
  const log = await newLog(isLive ? live : undefined, scout);

  /** What is joined to a saved report may change what any rule finds, so only those that need its events stay applied. */
  const staysApplied = ({ name }: { name: string }) =>
    further.length === 0 || !registry.analyzers.some(({ entry }) => entry.name === name && !entry.watch);

  async function reportOf(
    { runs, rules, watched = [] }: Reading,
    moment: "snapshot" | "end",
    latest?: Secrets,
  ): Promise<Report> {
    const isSettled = rules !== undefined && further.length === 0;
    const traced = isSettled ? runs : traceChanges(join(runs, moment));
    const joined: Report = { schemaVersion: 1, runs: traced, rules: rules?.filter(staysApplied) ?? [] };
    const report = rules ? analyzers.resume(joined) : joined;
    if (!redact) return analyzers.apply(report, watched, (finding) => finding);
    const maskers = (latest ? [latest, secrets] : [secrets]).map((each) => each.masker());
    // What comes from a log alone has been searched, and has only the content that was asked for.
    const isForeign = rules !== undefined || further.length > 0;
    if (isForeign) for (const masker of maskers) studyExchanges(report.runs, masker);
    const kept = httpContent || !isForeign ? report : withoutHttpContent(report);
    return analyzers.apply(
      maskers.reduce((masked, masker) => maskReport(masked, masker), kept),
      watched,
      (finding) => maskers.reduce((masked, masker) => maskStrings(masked, masker), finding),
    );
  }

  return {
    read: async (content: Content) => reportOf(await readInput(content, log, options), "end"),
    async snapshot() {
      const latest = new Secrets(registry);
      return reportOf(readingOf(await live.runs(log, latest)), "snapshot", latest);
    },
  };
}

const both = (first: LogSink, second: LogSink): LogSink => ({
  event(event, record, place) {
    first.event(event, record, place);
    second.event(event, record, place);
  },
  record(record, secrets) {
    first.record(record, secrets);
    second.record(record, secrets);
  },
});
