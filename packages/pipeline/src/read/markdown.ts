import type { LogRecord } from "@tftrace/core";

/** A fence later than this, with none before it, is part of the log: an output may hold Markdown. */
const MAX_PROSE_LINES = 40;
const FENCE = /^ {0,3}(?:`{3,}|~{3,})[\w -]*$/;

/** Keeps the prose around a fenced log, which may quote errors, from being read as console output. */
export class MarkdownFences {
  #state: "undecided" | "none" | "inside" | "outside" = "undecided";
  #held: LogRecord[] = [];
  readonly #pass: (record: LogRecord) => void;

  constructor(pass: (record: LogRecord) => void) {
    this.#pass = pass;
  }

  /** Whether an unstamped line is a fence, or prose after one. */
  hides(text: string): boolean {
    if (this.#state === "none") return false;
    if (!FENCE.test(text)) return this.#state === "outside";
    this.#state = this.#state === "inside" ? "outside" : "inside";
    this.#held = [];
    return true;
  }

  /** Holds back the first unstamped lines, until it is clear that no fence follows them. */
  pass(record: LogRecord): void {
    if (this.#state !== "undecided") this.#pass(record);
    else if (this.#held.push(record) > MAX_PROSE_LINES) this.logBegins();
  }

  logBegins(): void {
    if (this.#state === "outside") this.#state = "none";
    if (this.#state !== "undecided") return;
    this.#state = "none";
    for (const record of this.#held.splice(0)) this.#pass(record);
  }
}
