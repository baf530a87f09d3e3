import { wordStart } from "./quoting.ts";
import { matchAt, type Stretch } from "./sighting.ts";

/** Texts are indexed by this many first characters, so none may be shorter. */
const HEAD = 4;
/** With the most texts, one place in 300 passes a filter of this size by chance. */
const FILTER_BITS = 24;
const MOST_TEXTS = 50_000;
const MOST_CHARACTERS = 4_000_000;
const LONGEST_TEXT = 8192;
/** A shorter match inside a longer word, or before a cut, is taken for chance. */
const TELLING_LENGTH = 8;

const CUT = /…|\.\.\.|\[truncated/y;
const ADDRESS_STEP = /(?<=(?:module|var|local|output|provider|[a-z\d]_[a-z\d_]{1,80})\.)/y;

/** The last `HEAD` characters, a byte each. */
const roll = (head: number, code: number) => (head << 8) | (code & 0xff);
const bitOf = (head: number) => Math.imul(head, 0x9e3779b1) >>> (32 - FILTER_BITS);
const hasBit = (filter: Uint8Array, bit: number) => ((filter[bit >> 3] ?? 0) & (1 << (bit & 7))) !== 0;

function sharedLength(text: string, at: number, known: string): number {
  let length = 0;
  while (length < known.length && text.charCodeAt(at + length) === known.charCodeAt(length)) length++;
  return length;
}

/** A password that is also the name of a module or resource must not take that name out of the answer. */
function isChance(text: string, start: number, end: number): boolean {
  if (!/^[\w-]+$/.test(text.slice(start, end))) return false;
  const inWord = wordStart(text, start, /[a-z\d]/i) < start || /[a-z\d]/i.test(text.charAt(end));
  return (
    (inWord && end - start < TELLING_LENGTH) || matchAt(ADDRESS_STEP, text, wordStart(text, start, /[\w-]/)) !== null
  );
}

/** Finds any of many texts in one pass, in bounded memory. */
export class KnownValues {
  /** Whether a text was turned away for want of room. */
  full = false;
  readonly #values = new Map<string, string>();
  readonly #sorted: string[] = [];
  readonly #heads = new Uint8Array(2 ** FILTER_BITS / 8);
  #characters = 0;

  has(text: string): boolean {
    return this.#values.has(text);
  }

  /** Remembers `text` as a way to write `value`. */
  add(text: string, value: string): void {
    if (text.length < HEAD || text.length > LONGEST_TEXT || this.has(text)) return;
    this.full ||= this.#sorted.length >= MOST_TEXTS || this.#characters >= MOST_CHARACTERS;
    if (this.full) return;
    // A slice would keep its whole chunk of the log alive.
    const own = structuredClone(text);
    this.#values.set(own, text === value ? own : structuredClone(value));
    this.#sorted.splice(this.#countUpTo(own), 0, own);
    this.#characters += own.length;
    let head = 0;
    for (let at = 0; at < HEAD; at++) head = roll(head, own.charCodeAt(at));
    const bit = bitOf(head);
    this.#heads[bit >> 3] = (this.#heads[bit >> 3] ?? 0) | (1 << (bit & 7));
  }

  /** Every place where a known text stands whole, or begins and is cut off by an ellipsis. */
  find(text: string): Stretch[] {
    const found: Stretch[] = [];
    if (this.#sorted.length === 0) return found;
    const heads = this.#heads;
    let covered = 0;
    for (let at = 0, head = 0; at < text.length; at++) {
      head = roll(head, text.charCodeAt(at));
      if (!hasBit(heads, bitOf(head)) || at + 1 - HEAD < covered) continue;
      const stretch = this.#cutAt(text, at + 1 - HEAD) ?? this.#wholeAt(text, at + 1 - HEAD);
      if (!stretch || isChance(text, stretch.start, stretch.end)) continue;
      found.push(stretch);
      covered = stretch.end;
    }
    return found;
  }

  #wholeAt(text: string, start: number): Stretch | undefined {
    for (let length = LONGEST_TEXT; length >= HEAD; ) {
      const known = this.#sorted[this.#countUpTo(text.slice(start, start + length)) - 1];
      if (known === undefined) break;
      length = sharedLength(text, start, known);
      if (length === known.length) return this.#stretch(start, length, known);
    }
    return undefined;
  }

  #cutAt(text: string, start: number): Stretch | undefined {
    const index = this.#countUpTo(text.slice(start, start + LONGEST_TEXT));
    for (const known of this.#sorted.slice(Math.max(0, index - 1), index + 1)) {
      const length = sharedLength(text, start, known);
      if (length >= TELLING_LENGTH && matchAt(CUT, text, start + length)) return this.#stretch(start, length, known);
    }
    return undefined;
  }

  #stretch(start: number, length: number, known: string): Stretch {
    return { start, end: start + length, value: this.#values.get(known) ?? known };
  }

  /** How many known texts sort before `text` or equal it. */
  #countUpTo(text: string): number {
    let low = 0;
    for (let high = this.#sorted.length; low < high; ) {
      const middle = (low + high) >>> 1;
      if ((this.#sorted[middle] ?? "") <= text) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
