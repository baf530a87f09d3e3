import type { LogRecord } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { callableFinders } from "./call-finders.ts";
import { type Continuing, Finders, type Sighting } from "./finders.ts";
import { textToGlanceAt, textToScan } from "./record-text.ts";

export const NO_SIGHTINGS: readonly Sighting[] = [];

/** Finds the secrets in a log's records. */
export class RecordSearch {
  /** How many characters of plugins' records it has searched itself. */
  traffic = 0;
  readonly #continuing: Continuing = new Map();
  readonly #finders: Finders;
  readonly #textOf: (record: LogRecord) => string;
  readonly #glanceAt: (record: LogRecord) => string | undefined;

  constructor(registry: Registry) {
    this.#finders = new Finders(callableFinders(registry), ["log"]);
    this.#textOf = textToScan(registry);
    this.#glanceAt = textToGlanceAt(registry);
  }

  /** Takes the records in order. A scout has searched each `alone`, which is enough unless a secret goes on into it. */
  next(record: LogRecord, scouted?: readonly Sighting[]): readonly Sighting[] {
    if (scouted && this.#continuing.size === 0) return scouted;
    const text = this.#textOf(record);
    if (record.plugin !== undefined) this.traffic += text.length;
    if (text === "" || this.#isClearAtAGlance(record, text)) return NO_SIGHTINGS;
    return this.#finders.find(text, this.#continuing);
  }

  /** As if nothing had come before. Undefined if a secret goes on into the next record. */
  alone(record: LogRecord): readonly Sighting[] | undefined {
    const sightings = this.next(record);
    if (this.#continuing.size === 0) return sightings;
    this.#continuing.clear();
    return undefined;
  }

  /** Nothing is learnt at a glance: what a value is, and where it ends, may depend on the text that was left out. */
  #isClearAtAGlance(record: LogRecord, whole: string): boolean {
    const continuing = this.#continuing;
    const text = continuing.size === 0 ? this.#glanceAt(record) : undefined;
    if (text === undefined) return false;
    const tellsNothing = this.#finders.find(text, continuing, whole).every(({ grade }) => grade === "opaque");
    if (tellsNothing && continuing.size === 0) return true;
    continuing.clear();
    return false;
  }
}
