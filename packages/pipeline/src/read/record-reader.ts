import type { Evidence, Gap, LogRecord } from "@tftrace/core";
import { describeLimit } from "../limits.ts";
import type { Registry } from "../plugins/registry.ts";
import { type FileLine, NO_LABELS } from "./file-line.ts";
import { beginsStamped } from "./header.ts";
import { LineSplitter, type SplitterSpot } from "./line-splitter.ts";
import { FAILURE } from "./quoted-log.ts";
import { RecordSorter } from "./record-sorter.ts";
import { StampedLines } from "./stamped-lines.ts";
import { TwiceQuoted } from "./twice-quoted.ts";
import { WrapperChain } from "./wrapper-chain.ts";

/** Enough to show that there are many. */
const MOST_GAPS = 10;

export type ReadingGap = Gap & { evidence: Evidence; sender?: string };

export interface ReaderOutput {
  record?(record: LogRecord): void;
  /** Each line as the wrappers give it. To ask for them is slower. */
  line?(line: FileLine): void;
  /** Only the lines that went through the wrappers, which those of a bare log do not. */
  unwrapped?(line: FileLine): void;
}

/** Text to records: cuts it into lines, and takes those through the wrappers unless the log is bare. */
export class RecordReader {
  /** What could not be read, or could not be unwrapped. */
  readonly gaps: ReadingGap[] = [];
  readonly #output: ReaderOutput;
  readonly #lines: LineSplitter;
  readonly #wrappers: WrapperChain;
  readonly #records: RecordSorter;
  readonly #quotes: TwiceQuoted;
  /** The latest record had nothing around it, and no wrapper needs to see the like. */
  #isBare = false;
  #lastWrappedLine = 0;
  #endsCut = false;

  constructor(registry: Registry, output: ReaderOutput, firstLine = 1) {
    this.#output = output;
    this.#records = new RecordSorter(output.record ?? (() => {}));
    this.#quotes = new TwiceQuoted(this.#records);
    this.#wrappers = new WrapperChain(
      registry,
      (line) => {
        output.unwrapped?.(line);
        this.#unwrapped(line);
      },
      (message, { line, column, labels: { sender } }) =>
        this.#noteGap({ kind: "errors", message, evidence: { line, column }, sender }),
    );
    this.#lines = new LineSplitter(
      {
        hasLineBreaks: () => this.#records.headedLines > 1,
        plainLines: (text, start, end, spot) =>
          this.#isBare && !output.line && !this.#records.main.quoted.isOpen && !this.#quotes.isOpen
            ? this.#inPlace(text, start, end, spot)
            : start,
        line: (line) => this.#read(line),
        oversized: (evidence) => {
          const message = `Line ${evidence.line} is past ${describeLimit("record size")}, and was not read.`;
          this.#noteGap({ kind: "limit", message, evidence });
        },
      },
      firstLine,
    );
  }

  /** The line in which a new reader, without wrappers, could take over. */
  get handoverLine(): number | undefined {
    return this.#isBare && !this.#quotes.isOpen ? this.#lines.handoverLine : undefined;
  }

  /** Of a record that is being passed on: whether it is sure to be the file's own text, which no wrapper has seen. */
  isVerbatim({ line }: LogRecord): boolean {
    return line > this.#lastWrappedLine;
  }

  write(text: string): void {
    this.#lines.write(text);
  }

  end(): void {
    const endsInLine = this.#lines.end();
    this.#wrappers.end();
    this.#quotes.flush();
    const { latest } = this.#records;
    if (latest && (endsInLine || this.#endsCut)) latest.unterminated = true;
    this.#records.end();
  }

  #read(line: FileLine): void {
    if (this.#isBare && needsNoWrapper(line.text)) {
      this.#unwrapped(line);
      return;
    }
    this.#lastWrappedLine = line.line;
    this.#wrappers.write(line);
    const { latest, main, headedLines } = this.#records;
    this.#isBare =
      headedLines > 1 && latest === main.open && isBare(latest) && line.labels === NO_LABELS && this.#wrappers.isIdle;
  }

  #unwrapped(line: FileLine): void {
    this.#endsCut = line.labels.unterminated === true;
    this.#output.line?.(line);
    this.#quotes.add(line);
  }

  /**
   * The same as `#read` for the lines that need no wrapper, but in place, with a record's further lines as one slice.
   * Most lines of most logs go this way. It stops at the first line that may be anything else.
   */
  #inPlace(text: string, start: number, end: number, spot: SplitterSpot): number {
    const records = this.#records;
    const { main } = records;
    const stamped = new StampedLines(text);
    let at = start;
    while (at < end) {
      const lineEnd = text.indexOf("\n", at);
      const record = stamped.recordAt(at, lineEnd, spot);
      if (record) {
        // Up to 0.14 it may go on to quote a command's log.
        if (record.level === "error" && record.message.includes(FAILURE)) break;
        main.begin(record);
        records.latest = main.lastStamped = record;
        spot.line++;
        at = lineEnd + 1;
        continue;
      }
      // A record that is glued into a line would show by its level.
      const level = levelTagAt(text, at);
      const limit = level < 0 ? end : Math.min(level, end);
      let [next, lines] = [at, 0];
      for (let stop = lineEnd; stop >= 0 && stop < limit && isPlainStart(text, next); stop = text.indexOf("\n", next)) {
        next = stop + 1;
        lines++;
      }
      if (lines === 0 || !main.extend(text.slice(at, next - 1), spot.line, lines)) break;
      records.latest = main.open;
      spot.line += lines;
      at = next;
    }
    return at;
  }

  #noteGap(gap: ReadingGap): void {
    if (this.gaps.filter(({ sender }) => sender === gap.sender).length < MOST_GAPS) this.gaps.push(gap);
  }
}

const isBare = (record: LogRecord | undefined) =>
  record?.column === 1 && record.level !== undefined && !record.flattened && !record.json && !record.external;

const needsNoWrapper = (text: string) =>
  !text.includes("\x1b") && (text === "" || beginsStamped(text) || (isPlainStart(text, 0) && levelTagAt(text, 0) < 0));

/** The space before the first thing that may be a level, as `[id=…]` is not. A pattern would look at every space. */
function levelTagAt(text: string, from: number): number {
  for (let at = text.indexOf("[", from + 1); at >= 0; at = text.indexOf("[", at + 1)) {
    const initial = text.charCodeAt(at + 1);
    const isCapitalOrQuestionMark = (initial >= 0x41 && initial <= 0x5a) || initial === 0x3f;
    if (isCapitalOrQuestionMark && text.charCodeAt(at - 1) === 0x20) return at - 1;
  }
  return -1;
}

/** A space, a line break or a small letter: no fence or JSON begins so, and logfmt's `time=` is left out. */
function isPlainStart(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 0x20 || code === 0x0a || (code >= 0x61 && code <= 0x7a && text.charCodeAt(at + 4) !== 0x3d);
}
