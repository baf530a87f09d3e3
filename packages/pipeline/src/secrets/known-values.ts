import { isChance, isInKey } from "./addresses.ts";
import type { Sighting } from "./finders.ts";
import { INDENT, KnownLines } from "./known-lines.ts";
import { Phrases } from "./phrases.ts";
import { plainTextOf } from "./plain-text.ts";
import { spellings } from "./spellings.ts";
import type { Stretch } from "./stretches.ts";
import { TextIndex } from "./text-index.ts";

interface Known {
  value: string;
  /** It may be only a name, so an address keeps it. */
  isSuspect: boolean;
}

/** What is longer is a document, which nobody quotes whole. */
const LONGEST_VALUE = 16_384;

/** Whether masking it everywhere would blank out words and numbers that have nothing to do with it. */
const isOrdinary = (value: string) =>
  value.length < 6 || /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,11}|[a-z]{1,8}[_ ][a-z]{1,8}|[\d.:/-]{1,7})$/.test(value);

/** The secrets that have been seen, to be found again in any spelling. */
export class KnownValues {
  /** Grows whenever `find` may give something new. */
  version = 0;
  readonly #values = new Map<string, Known>();
  readonly #index = new TextIndex<Known>();
  readonly #phrases = new Phrases<Known>();
  readonly #lines = new KnownLines();

  /** Whether there were more than can be remembered. The rest are masked only where a finder sees them. */
  get full(): boolean {
    return this.#index.full || this.#lines.full;
  }

  learn(sightings: readonly Sighting[]): void {
    for (const { value, grade, inLine } of sightings) {
      if (value.length > LONGEST_VALUE) continue;
      if (inLine && (grade === "opaque" || isOrdinary(value)) && this.#lines.add(inLine.lead, inLine.spelt, value))
        this.version++;
      if (grade === "opaque") continue;
      const known = this.#values.get(value);
      if (!known && !this.#index.full && !isOrdinary(value)) this.#add(value, grade === "suspect");
      if (known?.isSuspect && grade !== "suspect") {
        known.isSuspect = false;
        this.version++;
      }
    }
  }

  find(text: string): Stretch[] {
    if (this.version === 0) return [];
    return this.#index
      .find(text)
      .concat(this.#phrases.find(text))
      .filter((match) => !isChance(text, match) && !(match.meaning.isSuspect && isInKey(text, match)))
      .map(({ start, end, meaning }) => ({ start, end, value: meaning.value }))
      .concat(this.#lines.find(text));
  }

  isLine(trimmed: string): boolean {
    const line = INDENT + trimmed;
    return this.#lines.find(plainTextOf(line)?.text ?? line).length > 0;
  }

  #add(given: string, isSuspect: boolean): void {
    // A slice would keep its whole chunk of the log alive.
    const value = structuredClone(given);
    const known = { value, isSuspect };
    this.version++;
    this.#values.set(value, known);
    this.#phrases.add(value, known);
    // A program's output is relayed a line at a time.
    const lines = value.includes("\n") ? (value.match(/^\S{12,}$/gm) ?? []) : [];
    for (const spelling of [...spellings(value), ...lines]) {
      if (!/[\r\n]/.test(spelling)) this.#index.add(spelling, known);
    }
    // One that is too long for the index must count against its room all the same.
    if (value.length > LONGEST_VALUE / 2) this.#index.add(value.slice(0, LONGEST_VALUE / 2), known);
  }
}
