import type { Line, LineHandler, WrapperContext } from "@tftrace/core";
import { withoutEscapes } from "../escapes.ts";
import { withBoxRestored } from "./code-pages.ts";
import {
  type Break,
  cutsLongWord,
  endsInOneSpace,
  isFull,
  LEAST_WIDTH,
  MOST_WIDTH,
  type Wrapping,
  wrappingOf,
} from "./width.ts";

/** Enough of a log's first lines to hold several that were too long for a console. */
const SAMPLE_LINES = 200;
const MOST_SAMPLES = 20;
/** Each join copies the line's pieces. A response of a megabyte is left in a few parts. */
const MOST_PARTS = 1000;
/** How a whole line of progress ends. */
const ENDED = /[.\])s]$/;
const IN_BOX = /^[╷│╵]/;

type Start = "record" | "box" | "other" | undefined;

/** Joins the lines that a console wrapped at its width, which it learns from the first of them. */
export class WrappedLines implements LineHandler {
  readonly #context: WrapperContext;
  #sample: Line[] | undefined = [];
  #wrapping: Wrapping | undefined;
  #hasBanner = false;
  #hasWarned = false;
  /** The length of the longest line so far, and how many had it. */
  #longest = 0;
  #linesAtEdge = 0;
  #samples = 0;
  /** The line so far, and its last part as it stood in the file. */
  #open: { line: Line; last: string; start: Start; parts: number } | undefined;

  constructor(context: WrapperContext) {
    this.#context = context;
  }

  /** PowerShell has begun to write standard error, which is all that it wraps. */
  expect(): void {
    if (this.#hasBanner) return;
    this.#hasBanner = true;
    if (this.#wrapping) return;
    this.end();
    this.#sample = [];
  }

  line(line: Line): void {
    if (this.#meetsEdge(line.text) && !this.#sample && !this.#wrapping) {
      this.#close();
      this.#sample = [];
    }
    if (!this.#sample) this.#join(line);
    else if (this.#sample.push(line) >= SAMPLE_LINES) this.#learn();
  }

  end(): void {
    this.#learn();
    this.#close();
  }

  isIdle(): boolean {
    return !this.#sample && !this.#wrapping && !this.#open && !this.#hasBanner;
  }

  /** Console output may fit the width all through its plan. Two lines as long as any before are worth another look. */
  #meetsEdge({ length }: string): boolean {
    if (length < this.#longest) return false;
    this.#linesAtEdge = length === this.#longest ? this.#linesAtEdge + 1 : 1;
    this.#longest = length;
    return this.#linesAtEdge >= 2 && this.#samples < MOST_SAMPLES && length >= LEAST_WIDTH && length <= MOST_WIDTH;
  }

  #learn(): void {
    const sample = this.#sample;
    if (!sample) return;
    this.#sample = undefined;
    this.#samples++;
    const starts = sample.map((line) => this.#startOf(line));
    const breaks = sample.flatMap((line, at): Break[] => {
      const next = sample[at + 1];
      if (!next || next.text.trim() === "") return [];
      const isAtEdge = line.text.length === this.#longest;
      const isCut = !starts[at] && this.#isCutBefore(line, next) && (isAtEdge || line.text[0] !== " ");
      if (starts[at + 1] && !(isCut && isAtEdge)) return [];
      const isUnended = isAtEdge && starts[at] === "other" && !ENDED.test(line.text) && !next.text.startsWith("  ");
      const isTelling = starts[at] === "record" || isCut || isUnended;
      return [{ before: line.text, after: next.text, isTelling, isSure: isCut && isAtEdge && !starts[at + 1] }];
    });
    // The first line has lost the program's name, and may have been joined already.
    const lengths = sample.map(({ text }, at) => (starts[at] === "record" && at > 0 ? text.length : 0));
    this.#wrapping = wrappingOf(breaks, Math.max(0, ...lengths), this.#hasBanner);
    for (const line of sample) this.#join(line);
  }

  #join(line: Line): void {
    const open = this.#open;
    const { text } = line;
    const mayBeCut = this.#wrapping || this.#hasBanner || (text.length >= LEAST_WIDTH && endsInOneSpace(text));
    if (!open && !mayBeCut) {
      this.#pass(line);
      return;
    }
    const start = this.#startOf(line);
    // The rest of an address that was cut looks like a whole one.
    const goesOn = !start || (start === "other" && open && !open.start && this.#isCutBefore(open.line, line));
    const joint = open && goesOn && text.trim() !== "" && open.parts < MOST_PARTS ? this.#jointBefore(line) : undefined;
    if (open && joint !== undefined) {
      const joined = open.line.concat(joint === "" ? line : line.replace(/^/, joint));
      this.#open = { ...open, line: joined, last: text, parts: open.parts + 1 };
      return;
    }
    this.#close();
    if (mayBeCut) this.#open = { line, last: text, start, parts: 1 };
    else this.#pass(line);
  }

  /** What stood between the open line and this one, if they are one. */
  #jointBefore(line: Line): "" | " " | undefined {
    const { last = "", start } = this.#open ?? {};
    const { width = MOST_WIDTH, at } = this.#wrapping ?? {};
    const gap = { before: last, after: line.text, isTelling: start === "record" };
    const isAtEdge = last.length === width && !last.endsWith("  ");
    if (at === "any character" && isAtEdge) return this.#guess("", line);
    if (isAtEdge && !last.endsWith(" ") && cutsLongWord(gap, width)) return "";
    if (endsInOneSpace(last) && at === "kept space" && isFull(gap, width)) return "";
    // Every line of a box has a bar.
    if (start === "box" && (this.#hasBanner || at || endsInOneSpace(last))) return last.endsWith(" ") ? "" : " ";
    if (at === undefined || at === "kept space" || last.endsWith(":") || last.length > width) return undefined;
    const isCut = at === "lost space" ? isFull(gap, width) : last.length === width - 1;
    return isCut && (start === "record" || line.text.startsWith("- ")) ? this.#guess(" ", line) : undefined;
  }

  #guess<Joint>(joint: Joint, line: Line): Joint {
    if (this.#hasWarned) return joint;
    this.#hasWarned = true;
    const fault = `Lines are wrapped at ${this.#wrapping?.width} columns, and not all could be joined for certain`;
    this.#context.warn(`${fault}, so names and counts may be wrong. TF_LOG_PATH writes them whole.`, line);
    return joint;
  }

  /** Whether a line that begins nothing would, with the next one. */
  #isCutBefore(line: Line, next: Line): boolean {
    return line.text.length >= LEAST_WIDTH && this.#startOf(line.concat(next)) === "other";
  }

  #startOf(line: Line): Start {
    const { text } = withoutEscapes(withBoxRestored(line));
    if (this.#context.beginsRecord(text)) return "record";
    if (IN_BOX.test(text)) return text[0] === "│" ? "box" : "other";
    return this.#context.findLandmark(text) === 0 ? "other" : undefined;
  }

  #close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (open) this.#pass(open.line);
  }

  #pass(line: Line): void {
    this.#context.pass(withBoxRestored(line));
  }
}
