import type { Evidence } from "@tftrace/core";
import { LIMITS } from "../limits.ts";
import { FileLine, type FileSpot, NO_LABELS } from "./file-line.ts";
import { LOOKAHEAD, looksFlattened, nextLineStart } from "./flattened.ts";

/** How much of a line is looked at to tell whether it is a whole log. */
const PROBE = 1024 * 1024;
/** A log that has lost its breaks is cut into records as often as this much has come, so that little is held. */
const FLATTENED_STEP = 64 * 1024;
/** Lines that end in CR alone show several within this much. A progress bar that redraws itself may leave one or two. */
const CR_PROBE = 2000;
const MOST_STRAY_CRS = 2;
/** Terraform wraps its own prose well short of this. */
const LONG_FIRST_LINE = 200;
const FLATTENED = Object.freeze({ flattened: true });

/**
 * Console output has no stamps to show that its breaks were lost, so its length must. Each real break before a line
 * makes that less likely, and the square lets a title or two stand above a pasted log but spares a long value further on.
 */
const isTooLongForOneLine = (length: number, line: number) => length > LONG_FIRST_LINE * line ** 2;

export interface SplitterSpot extends FileSpot {
  flattened: boolean;
}

export interface LineSink {
  /** Whether real line breaks have been seen between records. Until then, a line may be a whole log. */
  hasLineBreaks(): boolean;
  /** Offers whole lines that hold no escape or CR. Takes any number, counts them in `spot`, and returns where it stopped. */
  plainLines(text: string, start: number, end: number, spot: SplitterSpot): number;
  line(line: FileLine): void;
  oversized(evidence: Evidence): void;
}

/** Cuts text into lines, and a log that has lost its line breaks into records. It holds one line at most. */
export class LineSplitter {
  readonly #sink: LineSink;
  readonly #spot: SplitterSpot = { line: 1, column: 1, offset: 0, flattened: false };
  #pending = "";
  #state: "open" | "flattened" | "discarding" = "open";
  #nextLook = PROBE;
  #breaksAreCr = false;

  constructor(sink: LineSink, firstLine = 1) {
    this.#sink = sink;
    this.#spot.line = firstLine;
  }

  /** The line in which a new splitter could take over. Only a file's start shows that its lines end in CR alone. */
  get handoverLine(): number | undefined {
    return this.#breaksAreCr ? undefined : this.#spot.line;
  }

  write(text: string): void {
    const chunk = this.#breaksAreCr ? text.replaceAll("\r", "\n") : text;
    const plainEnd = chunk.includes("\x1b") || chunk.includes("\r") ? 0 : chunk.lastIndexOf("\n") + 1;
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      this.#endLine(this.#pending + chunk.slice(start, end));
      start = end + 1;
      if (start >= plainEnd) continue;
      const taken = this.#sink.plainLines(chunk, start, plainEnd, this.#spot) - start;
      start += taken;
      this.#spot.offset += taken;
    }
    if (this.#state === "discarding") {
      this.#advance(chunk.length - start);
      return;
    }
    this.#pending += chunk.slice(start);
    if (this.#pending.length >= this.#nextLook && !this.#splitAtCr()) this.#relieve();
  }

  /** Returns whether the input ended inside a line. */
  end(): boolean {
    this.#splitAtCr();
    if (this.#pending === "") return false;
    this.#endLine(this.#pending);
    return true;
  }

  #endLine(text: string): void {
    const spot = this.#spot;
    const next = spot.offset + text.length + 1;
    if (this.#state === "open" && this.#isFlattened(text)) this.#state = "flattened";
    if (this.#state === "flattened") this.#pass(this.#cutRecords(text, text.length), true);
    if (this.#state === "open")
      this.#pass(text, !this.#sink.hasLineBreaks() && isTooLongForOneLine(text.length, spot.line));
    spot.line++;
    spot.column = 1;
    spot.offset = next;
    this.#pending = "";
    this.#state = "open";
    this.#nextLook = PROBE;
  }

  #pass(text: string, flattened: boolean): void {
    let end = text.length;
    while (text.charCodeAt(end - 1) === 0x0d) end--;
    this.#sink.line(FileLine.at(this.#spot, text.slice(0, end), flattened ? FLATTENED : NO_LABELS));
  }

  #advance(length: number): void {
    this.#spot.column += length;
    this.#spot.offset += length;
  }

  /** A first line that is full of CRs is a file whose lines end in CR alone. Returns whether that was so. */
  #splitAtCr(): boolean {
    const { line, column } = this.#spot;
    if (line > 1 || column > 1) return false;
    if (this.#pending.slice(0, CR_PROBE).split("\r").length - 1 <= MOST_STRAY_CRS) return false;
    const text = this.#pending;
    this.#pending = "";
    this.#breaksAreCr = true;
    this.write(text);
    return true;
  }

  #isFlattened(text: string): boolean {
    return !this.#sink.hasLineBreaks() && looksFlattened(text.slice(0, PROBE));
  }

  /** Passes on each record that ends before `limit`, and returns the rest. */
  #cutRecords(text: string, limit: number): string {
    let start = 0;
    for (let next = nextLineStart(text, 0); next >= 0 && next <= limit; next = nextLineStart(text, next)) {
      this.#pass(text.slice(start, next - 1), true);
      this.#advance(next - start);
      start = next;
    }
    return text.slice(start);
  }

  /** Keeps a line that goes on and on from filling the memory. */
  #relieve(): void {
    if (this.#isFlattened(this.#pending)) this.#state = "flattened";
    if (this.#state === "flattened") this.#pending = this.#cutRecords(this.#pending, this.#pending.length - LOOKAHEAD);
    if (this.#pending.length > LIMITS["record size"]) {
      this.#sink.oversized({ line: this.#spot.line, column: this.#spot.column });
      this.#advance(this.#pending.length);
      this.#pending = "";
      if (this.#state === "open") this.#state = "discarding";
    }
    const floor = this.#state === "flattened" ? FLATTENED_STEP : PROBE;
    this.#nextLook = Math.min(Math.max(floor, 2 * this.#pending.length), LIMITS["record size"] + 1);
  }
}
