import type { LogRecord, Run } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { callableFinders } from "./call-finders.ts";
import { type Continuing, Finders } from "./finders.ts";
import { KnownValues } from "./known-values.ts";
import { stringsOf } from "./mask-strings.ts";
import { Masker } from "./masker.ts";
import { textToGlanceAt, textToScan } from "./record-text.ts";
import { disjoint } from "./stretches.ts";

/** Learns the secrets of a log as it is read. */
export class Secrets {
  readonly #known = new KnownValues();
  /** From the runs that will be in no report. It has room of its own, as it would have had in that report's masker. */
  readonly #studied = new KnownValues();
  /** Runs of one configuration share most of their texts, which need not be searched again. */
  #lastStudied: ReadonlySet<string> = new Set();
  readonly #continuing: Continuing = new Map();
  readonly #inLog: Finders;
  readonly #inOutput: Finders;
  readonly #textOf: (record: LogRecord) => string;
  readonly #glanceAt: (record: LogRecord) => string | undefined;

  constructor(registry: Registry) {
    const finders = callableFinders(registry);
    this.#inLog = new Finders(finders, ["log"]);
    this.#inOutput = new Finders(finders, ["log", "output"]);
    this.#textOf = textToScan(registry);
    this.#glanceAt = textToGlanceAt(registry);
  }

  /** Changes whenever a text may be masked otherwise than before. */
  get version(): number {
    return this.#known.version + this.#studied.version;
  }

  /** Learns from a record, and names the kinds of credential in it. */
  observe(record: LogRecord): readonly string[] | undefined {
    const text = this.#textOf(record);
    if (text === "" || this.#isClearAtAGlance(record, text)) return undefined;
    const sightings = this.#inLog.find(text, this.#continuing);
    if (sightings.length === 0) return undefined;
    this.#known.learn(sightings);
    const credentials = disjoint(sightings.filter(({ grade }) => grade === "credential"));
    return credentials.length === 0 ? undefined : [...new Set(credentials.map(({ kind }) => kind))];
  }

  /** Learns from a run that is about to be let go. Lines that were records of their own are one text in it, and may give more away. */
  study(run: Run): void {
    const texts = stringsOf([JSON.stringify(run.arguments ?? []), run]);
    for (const text of texts) if (!this.#lastStudied.has(text)) this.#studied.learn(this.#inOutput.find(text));
    this.#lastStudied = texts;
  }

  /** For one output. Nothing that it does has any effect on another. */
  masker(): Masker {
    return new Masker(this.#inOutput, this.#known, this.#studied);
  }

  /** Nothing is learnt at a glance: what a value is, and where it ends, may depend on the text that was left out. */
  #isClearAtAGlance(record: LogRecord, whole: string): boolean {
    const continuing = this.#continuing;
    const text = continuing.size === 0 ? this.#glanceAt(record) : undefined;
    if (text === undefined) return false;
    const tellsNothing = this.#inLog.find(text, continuing, whole).every(({ grade }) => grade === "opaque");
    if (tellsNothing && continuing.size === 0) return true;
    continuing.clear();
    return false;
  }
}
