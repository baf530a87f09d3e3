import type { LogRecord, Run } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { callableFinders } from "./call-finders.ts";
import { Finders, type Sighting } from "./finders.ts";
import { KnownValues } from "./known-values.ts";
import { newStringsInTurn } from "./mask-strings.ts";
import { Masker } from "./masker.ts";
import { RecordSearch } from "./record-search.ts";
import { disjoint } from "./stretches.ts";

/** Learns the secrets of a log as it is read. */
export class Secrets {
  readonly #known = new KnownValues();
  /** From the runs that will be in no report. It has room of its own, as it would have had in that report's masker. */
  readonly #studied = new KnownValues();
  readonly #newStringsOf = newStringsInTurn();
  readonly #inLog: RecordSearch;
  readonly #inOutput: Finders;

  constructor(registry: Registry) {
    this.#inLog = new RecordSearch(registry);
    this.#inOutput = new Finders(callableFinders(registry), ["log", "output"]);
  }

  get traffic(): number {
    return this.#inLog.traffic;
  }

  /** Changes whenever a text may be masked otherwise than before. */
  get version(): number {
    return this.#known.version + this.#studied.version;
  }

  /** Learns from a record, in which a scout may have searched already, and names the kinds of credential in it. */
  observe(record: LogRecord, scouted?: readonly Sighting[]): readonly string[] | undefined {
    const sightings = this.#inLog.next(record, scouted);
    if (sightings.length === 0) return undefined;
    this.#known.learn(sightings);
    const credentials = disjoint(sightings.filter(({ grade }) => grade === "credential"));
    return credentials.length === 0 ? undefined : [...new Set(credentials.map(({ kind }) => kind))];
  }

  /** Learns from a run that is about to be let go. Lines that were records of their own are one text in it, and may give more away. */
  study(run: Run): void {
    const texts = this.#newStringsOf([JSON.stringify(run.arguments ?? []), run]);
    for (const text of texts) this.#studied.learn(this.#inOutput.find(text));
  }

  /** For one output. Nothing that it does has any effect on another. */
  masker(): Masker {
    return new Masker(this.#inOutput, this.#known, this.#studied);
  }
}
