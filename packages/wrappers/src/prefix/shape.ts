import literally from "escape-string-regexp";
import { timeOf } from "../clock.ts";
import { PATTERNS, type Part, partsOf } from "./parts.ts";

/** A few writers take turns. A counter that happens to come back has more values than this. */
const MOST_NUMBERED_SENDERS = 8;

export interface Fit {
  shape: Shape;
  /** Where the prefix's last part ends, and where the white space after that does. */
  head: number;
  blank: number;
  /** Empty where the prefix has no names. */
  sender: string;
  values: readonly string[];
}

/** What the prefixes of one log have in common: the same marks, with clocks, counters and names between them. */
export class Shape {
  /** The senders that have been seen to write Terraform's lines. */
  readonly senders = new Set<string>();
  readonly #parts: readonly Part[];
  readonly #pattern: RegExp;
  /** How much white space ends the prefix. Where its last part is padded, that depends on the part's length. */
  readonly #gaps = new Map<number, number>();
  readonly #usualGap: number;

  private constructor(parts: readonly Part[], gap: number) {
    this.#parts = parts;
    this.#usualGap = gap;
    const sources = parts.map(({ kind, text }, index) => {
      const isApart = kind !== "mark" && (parts[index - 1]?.kind ?? "mark") !== "mark";
      return String.raw`\s${isApart ? "+" : "*"}(${kind === "mark" ? literally(text) : PATTERNS[kind]})`;
    });
    this.#pattern = new RegExp(`^${sources.join("")}`, "u");
  }

  /** The shape of a prefix. The lines around it show which of its words are names, and which only count. */
  static of(prefix: string, around: readonly string[]): Shape {
    const parts = partsOf(prefix);
    const gap = prefix.length - prefix.trimEnd().length;
    const draft = new Shape(parts, gap);
    const fits = around.flatMap((text) => draft.fit(text) ?? []);
    const hasName = parts.some(({ kind }) => kind === "name");
    const revised = parts.map((part, index): Part => {
      const values = fits.map((fit) => fit.values[index] ?? "");
      if (part.kind === "name" && neverRepeat(values)) return { ...part, kind: "count" };
      return part.kind === "count" && !hasName && takeTurns(values) ? { ...part, kind: "name" } : part;
    });
    return new Shape(revised, gap);
  }

  /** It is nothing but white space. */
  get isIndent(): boolean {
    return this.#parts.length === 0;
  }

  fit(text: string): Fit | undefined {
    const match = this.#pattern.exec(text);
    if (!match) return undefined;
    const head = match[0].length;
    let blank = head;
    while (text[blank] === " " || text[blank] === "\t" || text[blank] === "\xa0") blank++;
    const leastGap = this.isIndent ? this.#usualGap : Math.min(1, this.#usualGap);
    if (blank - head < leastGap && blank < text.length) return undefined;
    const values = match.slice(1);
    let sender = "";
    for (const [index, { kind }] of this.#parts.entries()) {
      if (kind !== "name") continue;
      const name = `${values[index - 1] === "#" ? "#" : ""}${values[index]}`;
      sender = sender === "" ? name : `${sender} ${name}`;
    }
    return { shape: this, head, blank, sender, values };
  }

  /** Where the line's own text begins. */
  end({ head, blank, values }: Fit): number {
    return Math.min(blank, head + (this.#gaps.get(paddedLength(values)) ?? this.#usualGap));
  }

  knowsEnd({ values }: Fit): boolean {
    return this.#gaps.has(paddedLength(values));
  }

  /** The line's own text is known to begin here. */
  noteEnd({ head, values }: Fit, end: number): void {
    const length = paddedLength(values);
    this.#gaps.set(length, Math.min(end - head, this.#gaps.get(length) ?? Infinity));
  }

  timeOf({ values }: Fit): string | undefined {
    for (const [index, { kind }] of this.#parts.entries()) {
      const time = kind === "clock" || kind === "count" ? timeOf(values[index] ?? "") : undefined;
      if (time) return time;
    }
    return undefined;
  }
}

/** The length of the last word. */
function paddedLength(values: readonly string[]): number {
  return values.findLast((value) => value.length > 1 || /\w/.test(value))?.length ?? 0;
}

const neverRepeat = (values: readonly string[]) =>
  values.length > 2 && new Set(values).size === values.length && values.every((value) => /\d/.test(value));

const takeTurns = (values: readonly string[]) =>
  new Set(values).size <= MOST_NUMBERED_SENDERS &&
  values.some((value, index) => value !== values[index - 1] && values.indexOf(value) < index);
