import literally from "escape-string-regexp";
import type { Match } from "./text-index.ts";

/** Each costs a search of every text. */
const MOST_PHRASES = 64;
const LONGEST_PHRASE = 4096;

/** White space, with the coloured bar that begins each line of a framed message. */
const GAP = String.raw`(?:[\s│]|\x1b\[[\d;]{0,20}m){1,80}`;
const LINE_BREAK = new RegExp(String.raw`(\r?\n(?:${GAP})?)`);

/** Finds secrets of several words or lines, which a console wraps and a shell joins wherever it likes. */
export class Phrases<Meaning> {
  readonly #phrases: { pattern: RegExp; meaning: Meaning }[] = [];

  add(value: string, meaning: Meaning): void {
    if (this.#phrases.length >= MOST_PHRASES || value.length > LONGEST_PHRASE) return;
    const words = value.trim().split(/\s+/);
    if (words.length > 1) this.#phrases.push({ pattern: new RegExp(words.map(literally).join(GAP), "g"), meaning });
  }

  /** A match for each line of each phrase, so that masking keeps the lines. */
  find(text: string): Match<Meaning>[] {
    const found: Match<Meaning>[] = [];
    for (const { pattern, meaning } of this.#phrases) {
      if (text.search(pattern) < 0) continue;
      for (const match of text.matchAll(pattern)) {
        let start = match.index;
        for (const [index, part] of match[0].split(LINE_BREAK).entries()) {
          if (index % 2 === 0) found.push({ start, end: start + part.length, meaning });
          start += part.length;
        }
      }
    }
    return found;
  }
}
