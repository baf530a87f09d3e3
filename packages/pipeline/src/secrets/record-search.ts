import type { Registry } from "../plugins/registry.ts";
import { callableFinders } from "./call-finders.ts";
import { type Continuing, Finders, type Sighting } from "./finders.ts";
import type { RecordText } from "./record-text.ts";

const NO_SIGHTINGS: readonly Sighting[] = [];

/** Finds the secrets in a log's records. */
export class RecordSearch {
  readonly #continuing: Continuing = new Map();
  readonly #finders: Finders;

  constructor(registry: Registry) {
    this.#finders = new Finders(callableFinders(registry), ["log"]);
  }

  /** A secret of the last record may go on in the next. */
  get isInSecret(): boolean {
    return this.#continuing.size > 0;
  }

  /** Takes the records in order. */
  next(text: RecordText): readonly Sighting[] {
    if (text.whole === "" || this.#isClearAtAGlance(text)) return NO_SIGHTINGS;
    return this.#finders.find(text.whole, this.#continuing);
  }

  /** As if nothing had come before. Undefined if a secret goes on into the next record. */
  alone(text: RecordText): readonly Sighting[] | undefined {
    const sightings = this.next(text);
    if (!this.isInSecret) return sightings;
    this.#continuing.clear();
    return undefined;
  }

  /** Nothing is learnt at a glance: what a value is, and where it ends, may depend on the text that was left out. */
  #isClearAtAGlance({ whole, glance }: RecordText): boolean {
    if (glance === undefined || this.isInSecret) return false;
    const tellsNothing = this.#finders.find(glance, this.#continuing, whole).every(({ grade }) => grade === "opaque");
    if (tellsNothing && !this.isInSecret) return true;
    this.#continuing.clear();
    return false;
  }
}
