import type { Line, LineHandler, WrapperContext } from "@tftrace/core";
import { timeOf } from "./clock.ts";
import { SENDER_KEYS, TIME_KEYS } from "./fields.ts";

const HEADER = /^"?[@\w.]+"?(?:,"?[@\w.]+"?)+$/;
const TEXT_KEYS = ["@message", "message", "_raw", "textPayload", "content", "log", "line"];
/** A quote that is never closed would otherwise hold the rest of the file. */
const MOST_LINES = 10_000;

interface Columns {
  text: number;
  time: number;
  sender: number;
}

function columnsOf(header: string): Columns | undefined {
  const names = HEADER.test(header) ? header.replaceAll('"', "").toLowerCase().split(",") : [];
  const among = (keys: readonly string[]) =>
    keys.map((key) => names.indexOf(key.toLowerCase())).find((at) => at >= 0) ?? -1;
  const text = among(TEXT_KEYS);
  return text < 0 ? undefined : { text, time: among(TIME_KEYS), sender: among(SENDER_KEYS) };
}

/** The quote that closes a cell, or -1. One inside it is doubled. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Takes the message out of each row. Only a row that has a quote or a comma is quoted, so no prefix fits them all. */
export class CsvRows implements LineHandler {
  readonly #pass: WrapperContext["pass"];
  #columns: Columns | undefined;
  /** The lines of each cell of the row so far. */
  #cells: Line[][] = [];
  #inQuotes = false;

  constructor({ pass }: WrapperContext) {
    this.#pass = pass;
  }

  line(line: Line): void {
    if (this.#columns) {
      this.#split(line);
      if (!this.#inQuotes || (this.#cells.at(-1)?.length ?? 0) >= MOST_LINES) this.end();
      return;
    }
    if (line.line === 1) this.#columns = columnsOf(line.text);
    if (!this.#columns) this.#pass(line);
  }

  end(): void {
    if (!this.#columns) return;
    const { text, time, sender } = this.#columns;
    const cells = this.#cells;
    this.#cells = this.#inQuotes ? cells.map(() => []) : [];
    const labels = { time: timeOf(cells[time]?.[0]?.text ?? ""), sender: cells[sender]?.[0]?.text || undefined };
    const lines = cells[text] ?? [];
    if (lines.length > 1 && lines.at(-1)?.text === "") lines.pop();
    for (const line of lines) this.#pass(line.label(labels));
  }

  isIdle(): boolean {
    return this.#columns === undefined;
  }

  #split(line: Line): void {
    const { text } = line;
    for (let at = 0; at <= text.length; at++) {
      if (!this.#inQuotes) {
        this.#cells.push([]);
        this.#inQuotes = text[at] === '"';
        if (this.#inQuotes) at++;
      }
      const found = this.#inQuotes ? closingQuote(text, at) : text.indexOf(",", at);
      const end = found < 0 ? text.length : found;
      const cell = line.slice(at, end);
      this.#cells.at(-1)?.push(this.#inQuotes ? cell.replace(/""/g, '"') : cell);
      if (found < 0) return;
      at = this.#inQuotes ? end + 1 : end;
      this.#inQuotes = false;
    }
  }
}
