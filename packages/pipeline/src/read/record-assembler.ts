import type { LogRecord } from "@tftrace/core";
import { LIMITS } from "../limits.ts";
import { QuotedLog } from "./quoted-log.ts";

/** The most lines that may come between two lines of one record. */
const MAX_INTERLEAVED = 1000;
const OPEN_ENDED = { takesLines: true };

/** Joins the lines of one writer's records, and passes each on once it is whole. */
export class RecordAssembler {
  /** The latest of Terraform's records that had a header. */
  lastStamped: LogRecord | undefined;
  readonly quoted = new QuotedLog(() => this.lastStamped);
  readonly #pass: (record: LogRecord) => void;
  #takesLines = false;
  #open: LogRecord | undefined;
  #lastLine = 0;
  #hasBody = false;
  #asides: LogRecord[] = [];

  constructor(pass: (record: LogRecord) => void) {
    this.#pass = pass;
  }

  get open(): LogRecord | undefined {
    return this.#open;
  }

  get takesLines(): boolean {
    return this.#takesLines;
  }

  /** A record that can take no further lines waits for the next one too: the input may turn out to end inside it. */
  begin(record: LogRecord, { takesLines } = OPEN_ENDED): void {
    this.flush();
    this.#takesLines = takesLines;
    this.#open = record;
    this.#lastLine = record.line;
    this.#hasBody = false;
  }

  /** Adds lines to the open record. Returns false if there is none that can take them. */
  extend(text: string, line: number, count = 1): boolean {
    const open = this.#open;
    const skipped = line - this.#lastLine - 1;
    if (!open || !this.#takesLines || open.json) return false;
    if (skipped > MAX_INTERLEAVED || open.body.length > LIMITS["record size"]) return false;
    // Lines that went elsewhere are left blank, so that a body's lines keep their numbers.
    const padded = skipped > 0 ? "\n".repeat(skipped) + text : text;
    open.body = this.#hasBody ? `${open.body}\n${padded}` : padded;
    this.#hasBody = true;
    this.#lastLine = line + count - 1;
    return true;
  }

  /** A line from another stream, which may have landed inside the open record. It is passed on after that record. */
  aside(record: LogRecord): void {
    if (this.#asides.push(record) > MAX_INTERLEAVED || !this.#open) this.flush();
  }

  flush(): void {
    const open = this.#open;
    this.#open = undefined;
    this.#takesLines = false;
    if (open) this.#pass(open);
    if (this.#asides.length > 0) for (const record of this.#asides.splice(0)) this.#pass(record);
  }
}
