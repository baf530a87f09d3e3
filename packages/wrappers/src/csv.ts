import type { Line, LineHandler, WrapperContext } from "@tftrace/core";
import { timeOf } from "./clock.ts";
import { SENDER_KEYS, TIME_KEYS } from "./fields.ts";

const NAME = /^ *"?([@\w. /-]*)"? *$/;
const TEXT_KEYS = ["@message", "message", "_raw", "textPayload", "content", "log", "line"];
/** A title or a query may stand above the header. */
const MOST_LINES_ABOVE = 10;
const LONGEST_HEADER = 4000;
/** A quote that is never closed would otherwise hold the rest of the file. */
const MOST_LINES = 10_000;

interface Columns {
  separator: string;
  /** A space follows each separator. */
  isSpaced: boolean;
  count: number;
  text: number;
  time: number;
  sender: number;
}

function columnsOf(header: string): Columns | undefined {
  const [separator = ",", space] = /[,;\t] ?/.exec(header)?.[0] ?? "";
  const names = header.split(separator).map((cell) => NAME.exec(cell.trim())?.[1]?.toLowerCase());
  const among = (keys: readonly string[]) =>
    keys.map((key) => names.indexOf(key.toLowerCase())).find((at) => at >= 0) ?? -1;
  const text = among(TEXT_KEYS);
  if (text < 0 || names.length < 2 || names.includes(undefined)) return undefined;
  const [time, sender] = [among(TIME_KEYS), among(SENDER_KEYS)];
  return { separator, isSpaced: space !== undefined, count: names.length, text, time, sender };
}

/** The quote that closes a cell, or -1. One inside it is doubled. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Takes the message out of each row. Only a row that has a quote or a separator is quoted, so no prefix fits them all. */
export class CsvRows implements LineHandler {
  readonly #context: WrapperContext;
  /** The file of an archive, and how many more of its lines may be the header. */
  #file: string | undefined;
  #chances = MOST_LINES_ABOVE;
  #columns: Columns | undefined;
  #hasRows = false;
  /** A message has proved to be Terraform's. */
  #hasLog = false;
  /** The row so far, as it stands and by the lines of each cell. */
  #row: Line[] = [];
  #cells: Line[][] = [];
  #inQuotes = false;

  constructor(context: WrapperContext) {
    this.#context = context;
  }

  line(line: Line): void {
    if (line.labels.sender !== this.#file) this.#beginFile(line.labels.sender);
    if (this.#columns) {
      this.#split(line, this.#columns);
      if (!this.#inQuotes || this.#row.length >= MOST_LINES) this.end();
      return;
    }
    if (this.#chances > 0 && line.text.length <= LONGEST_HEADER) {
      this.#chances = this.#context.findLandmark(line.text) < 0 ? this.#chances - 1 : 0;
      this.#columns = columnsOf(line.text);
    }
    if (!this.#columns) this.#context.pass(line);
  }

  end(): void {
    const [row, cells] = [this.#row, this.#cells];
    this.#row = [];
    this.#cells = this.#inQuotes ? cells.map(() => []) : [];
    if (!this.#columns || row.length === 0) return;
    const { count, text, time, sender } = this.#columns;
    const { findLandmark, pass } = this.#context;
    // A job may print a table of its own above the log.
    const isBareLog = !this.#hasLog && (text > 0 || cells.length !== count) && findLandmark(row[0]?.text ?? "") === 0;
    if (!isBareLog && (cells.length === count || (this.#hasRows && cells.length > text))) {
      this.#hasRows = true;
      const from = cells[sender]?.[0]?.text || this.#file;
      const labels = { time: timeOf(cells[time]?.[0]?.text ?? ""), sender: from };
      const lines = cells[text] ?? [];
      if (lines.length > 1 && lines.at(-1)?.text === "") lines.pop();
      this.#hasLog ||= lines.some((line) => findLandmark(line.text) >= 0);
      for (const line of lines) pass(line.label(labels));
      return;
    }
    // What looked like a header was none.
    if (isBareLog || (!this.#hasRows && row[0]?.text.trim())) this.#columns = undefined;
    for (const line of row) pass(line);
  }

  isIdle(): boolean {
    return this.#columns === undefined;
  }

  #beginFile(name: string | undefined): void {
    this.#inQuotes = false;
    this.end();
    this.#file = name;
    this.#chances = MOST_LINES_ABOVE;
    this.#columns = undefined;
    this.#hasRows = this.#hasLog = false;
  }

  #split(line: Line, { separator, isSpaced, count, text: column }: Columns): void {
    const { text } = line;
    this.#row.push(line);
    for (let at = 0; at <= text.length; at++) {
      if (!this.#inQuotes) {
        if (isSpaced && at > 0 && text[at] === " ") at++;
        this.#cells.push([]);
        this.#inQuotes = text[at] === '"';
        if (this.#inQuotes) at++;
      }
      // A script that writes the message last may not trouble to quote it.
      const isRest = this.#cells.length === count && column === count - 1;
      const found = this.#inQuotes ? closingQuote(text, at) : isRest ? -1 : text.indexOf(separator, at);
      const end = found < 0 ? text.length : found;
      const cell = line.slice(at, end);
      this.#cells.at(-1)?.push(this.#inQuotes ? cell.replace(/""/g, '"') : cell);
      if (found < 0) return;
      at = this.#inQuotes ? end + 1 : end;
      this.#inQuotes = false;
    }
  }
}
