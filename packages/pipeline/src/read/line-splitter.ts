import { LIMITS } from "../limits.ts";
import { LOOKAHEAD, looksFlattened, nextLineStart } from "./flattened.ts";
import type { Position } from "./header.ts";

/** How much of a line is looked at to tell whether it is a whole log. */
const PROBE = 1024 * 1024;
const CR_PROBE = 2000;
/** A first line this long is taken to have lost its breaks even without stamps, as console output has none. */
const LONG_FIRST_LINE = 200;

export interface LineSink {
  /** Whether real line breaks have been seen between records. Until then, a line may be a whole log. */
  hasLineBreaks(): boolean;
  /** Offers whole lines that hold no escape or CR. Takes any number, moves the position, and returns where it stopped. */
  plainLines(text: string, start: number, end: number, position: Position): number;
  /** The position is reused for the next line. */
  line(text: string, position: Position): void;
  oversized(position: Position): void;
}

/** Cuts text into lines, and a log that has lost its line breaks into records. It holds one line at most. */
export class LineSplitter {
  readonly #sink: LineSink;
  readonly #position: Position = { line: 1, column: 1, flattened: false };
  #pending = "";
  #state: "open" | "flattened" | "discarding" = "open";
  #nextLook = PROBE;
  #breaksAreCr = false;

  constructor(sink: LineSink) {
    this.#sink = sink;
  }

  write(text: string): void {
    const chunk = this.#breaksAreCr ? text.replaceAll("\r", "\n") : text;
    const plainEnd = chunk.includes("\x1b") || chunk.includes("\r") ? 0 : chunk.lastIndexOf("\n") + 1;
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      this.#endLine(this.#pending + chunk.slice(start, end));
      start = end + 1;
      if (start < plainEnd) start = this.#sink.plainLines(chunk, start, plainEnd, this.#position);
    }
    if (this.#state === "discarding") return;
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
    const position = this.#position;
    if (this.#state === "open" && this.#isFlattened(text)) this.#state = "flattened";
    if (this.#state === "flattened") {
      this.#sink.line(this.#cutRecords(text, text.length), position);
    } else if (this.#state === "open") {
      position.flattened = text.length > (this.#sink.hasLineBreaks() ? Infinity : LONG_FIRST_LINE * position.line ** 2);
      this.#sink.line(text, position);
    }
    position.line++;
    position.column = 1;
    this.#pending = "";
    this.#state = "open";
    this.#nextLook = PROBE;
  }

  /** A first line that is full of CRs is a file whose lines end in CR alone. Returns whether that was so. */
  #splitAtCr(): boolean {
    const { line, column } = this.#position;
    if (line > 1 || column > 1 || this.#pending.slice(0, CR_PROBE).split("\r").length <= 3) return false;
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
    const position = this.#position;
    position.flattened = true;
    let start = 0;
    for (let next = nextLineStart(text, 0); next >= 0 && next <= limit; next = nextLineStart(text, next)) {
      this.#sink.line(text.slice(start, next - 1), position);
      position.column += next - start;
      start = next;
    }
    return text.slice(start);
  }

  /** Keeps a line that goes on and on from filling the memory. */
  #relieve(): void {
    if (this.#isFlattened(this.#pending)) this.#state = "flattened";
    if (this.#state === "flattened") this.#pending = this.#cutRecords(this.#pending, this.#pending.length - LOOKAHEAD);
    if (this.#pending.length > LIMITS["record size"]) {
      this.#sink.oversized(this.#position);
      this.#position.column += this.#pending.length;
      this.#pending = "";
      if (this.#state === "open") this.#state = "discarding";
    }
    const floor = this.#state === "flattened" ? 64 * 1024 : PROBE;
    this.#nextLook = Math.min(Math.max(floor, 2 * this.#pending.length), LIMITS["record size"] + 1);
  }
}
