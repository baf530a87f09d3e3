import { byteOf, lowBytes } from "./low-bytes.ts";
import { matchAt } from "./stretches.ts";

/** Texts are filtered by this many first characters, so none may be shorter. */
const HEAD = 4;
/** 128 KB, which stays in the processor's cache. With the most texts, one place in 20 passes by chance. */
const FILTER_BITS = 20;
const MOST_TEXTS = 50_000;
const MOST_CHARACTERS = 4_000_000;
const LONGEST_TEXT = 8192;
/** A shorter match inside a longer word, or before a cut, is taken for chance. */
export const TELLING_LENGTH = 8;

const CUT = /…|\.\.\.|\[truncated/y;

/** The last `HEAD` characters, a byte each. */
const roll = (head: number, byte: number) => (head << 8) | byte;
const bitOf = (head: number) => Math.imul(head, 0x9e3779b1) >>> (32 - FILTER_BITS);

/** A node of a radix tree. It stands for the first `length` characters of `text`, which is one of the texts below it. */
interface Node<Meaning> {
  text: string;
  meaning: Meaning;
  length: number;
  children: Map<number, Node<Meaning>> | undefined;
}

export interface Match<Meaning> {
  start: number;
  end: number;
  meaning: Meaning;
}

/** How many characters of the node stand in the text from `start`, given that the first `known` do. */
function sharedLength(text: string, start: number, node: Node<unknown>, known: number): number {
  let length = known;
  while (length < node.length && text.charCodeAt(start + length) === node.text.charCodeAt(length)) length++;
  return length;
}

/** Finds any of many texts in one pass, in bounded memory. */
export class TextIndex<Meaning> {
  /** Whether a text was turned away for want of room. */
  full = false;
  readonly #roots = new Map<number, Node<Meaning>>();
  #heads: Uint8Array | undefined;
  #texts = 0;
  #characters = 0;

  /** A text that is there already keeps its meaning. */
  add(given: string, meaning: Meaning): void {
    if (given.length < HEAD || given.length > LONGEST_TEXT) return;
    this.full ||= this.#texts >= MOST_TEXTS || this.#characters >= MOST_CHARACTERS;
    if (this.full) return;
    this.#texts++;
    this.#characters += given.length;
    // A slice would keep its whole chunk of the log alive.
    const text = structuredClone(given);
    this.#insert({ text, meaning, length: text.length, children: undefined });
    let head = 0;
    for (let at = 0; at < HEAD; at++) head = roll(head, byteOf(text.charCodeAt(at)));
    const bit = bitOf(head);
    this.#heads ??= new Uint8Array(2 ** FILTER_BITS / 8);
    this.#heads[bit >> 3] = (this.#heads[bit >> 3] ?? 0) | (1 << (bit & 7));
  }

  /** Every place where a known text stands whole, or begins and is cut off by an ellipsis. */
  find(text: string): Match<Meaning>[] {
    const found: Match<Meaning>[] = [];
    const heads = this.#heads;
    if (!heads) return found;
    const bytes = lowBytes(text);
    for (let at = 0, head = 0, covered = 0, { length } = text; at < length; at++) {
      head = roll(head, bytes[at] ?? 0);
      const bit = bitOf(head);
      if (((heads[bit >> 3] ?? 0) & (1 << (bit & 7))) === 0 || at + 1 - HEAD < covered) continue;
      const match = this.#longestAt(text, at + 1 - HEAD);
      if (!match) continue;
      found.push(match);
      covered = match.end;
    }
    return found;
  }

  #insert(leaf: Node<Meaning>): void {
    for (let siblings = this.#roots, depth = 0; ; ) {
      const code = leaf.text.charCodeAt(depth);
      let node = siblings.get(code);
      if (!node) return void siblings.set(code, leaf);
      depth = sharedLength(leaf.text, 0, node, depth);
      if (depth < node.length) {
        const children = new Map([[node.text.charCodeAt(depth), node]]);
        node = { text: node.text, meaning: node.meaning, length: depth, children };
        siblings.set(code, node);
      }
      if (depth === leaf.length) {
        if (node.text.length > depth) Object.assign(node, { text: leaf.text, meaning: leaf.meaning });
        return;
      }
      node.children ??= new Map();
      siblings = node.children;
    }
  }

  #longestAt(text: string, start: number): Match<Meaning> | undefined {
    let whole: Match<Meaning> | undefined;
    for (let node = this.#roots.get(text.charCodeAt(start)), depth = 0; node; ) {
      depth = sharedLength(text, start, node, depth);
      const match = { start, end: start + depth, meaning: node.meaning };
      if (depth === node.text.length) whole = match;
      node = depth === node.length ? node.children?.get(text.charCodeAt(match.end)) : undefined;
      if (!node && depth >= TELLING_LENGTH && matchAt(CUT, text, match.end)) return match;
    }
    return whole;
  }
}
