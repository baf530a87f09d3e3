import { type Line, type LineLabels, partitionPoint } from "@tftrace/core";

/** Where a text begins in the decoded file. `offset` counts UTF-16 code units from 0. */
export interface FileSpot {
  line: number;
  column: number;
  offset: number;
}

/** Text that stands in the file as it is, from `at` to the next piece; or that was put in place of `replaces` units. */
interface Piece extends FileSpot {
  at: number;
  replaces: number | undefined;
}

export const NO_LABELS: Readonly<LineLabels> = Object.freeze({});

const pieceAt = (at: number, { line, column, offset }: FileSpot, shift = 0, replaces?: number): Piece => ({
  at,
  line,
  column: column + shift,
  offset: offset + shift,
  replaces,
});

/** A line that can say where each of its characters stands in the file. */
export class FileLine implements Line {
  readonly text: string;
  readonly labels: Readonly<LineLabels>;
  /** Slices share their pieces, and begin at `#from` in them. */
  readonly #pieces: readonly Piece[];
  readonly #from: number;
  /** Where it begins. A colour code that is taken off its front does not move this. */
  readonly #start: FileSpot;

  private constructor(
    text: string,
    labels: Readonly<LineLabels>,
    pieces: readonly Piece[],
    from: number,
    start?: FileSpot,
  ) {
    this.text = text;
    this.labels = labels;
    this.#pieces = pieces;
    this.#from = from;
    this.#start = start ?? this.#rest(0);
  }

  static at(spot: FileSpot, text: string, labels = NO_LABELS): FileLine {
    return new FileLine(text, labels, [pieceAt(0, spot)], 0);
  }

  get line(): number {
    return this.#start.line;
  }

  get column(): number {
    return this.#start.column;
  }

  get offset(): number {
    return this.#start.offset;
  }

  slice(start: number, end?: number): FileLine {
    const from = start < 0 ? Math.max(0, this.text.length + start) : Math.min(start, this.text.length);
    return new FileLine(
      this.text.slice(start, end),
      this.labels,
      this.#pieces,
      this.#from + from,
      from === 0 ? this.#start : undefined,
    );
  }

  concat(next: Line): FileLine {
    const { length } = this.text;
    const pieces: Piece[] = [];
    this.#copy(0, length, pieces, 0);
    asFileLine(next).#copy(0, next.text.length, pieces, length);
    return this.#rebuilt(this.text + next.text, pieces);
  }

  replace(pattern: RegExp, replacement: string | ((match: string) => string)): FileLine {
    const pieces: Piece[] = [];
    let text = "";
    let kept = 0;
    for (const { 0: match, index } of this.text.matchAll(
      pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`),
    )) {
      this.#copy(kept, index, pieces, text.length);
      text += this.text.slice(kept, index);
      kept = index + match.length;
      const put = typeof replacement === "string" ? replacement : replacement(match);
      if (put === "") continue;
      const first = this.#rest(index);
      const end = this.stretches(index, kept).at(-1)?.end ?? first.offset;
      pieces.push(pieceAt(text.length, first, 0, end - first.offset));
      text += put;
    }
    if (kept === 0 && text === "") return this;
    this.#copy(kept, this.text.length, pieces, text.length);
    return this.#rebuilt(text + this.text.slice(kept), pieces);
  }

  label(labels: LineLabels): FileLine {
    return new FileLine(this.text, Object.assign({}, this.labels, labels), this.#pieces, this.#from, this.#start);
  }

  /** The offsets in the file of a part of the text. They leave out what the wrappers took from between its characters. */
  stretches(start: number, end: number): { start: number; end: number }[] {
    const pieces: Piece[] = [];
    this.#copy(start, end, pieces, start);
    const found: { start: number; end: number }[] = [];
    for (const [index, { at, offset, replaces }] of pieces.entries()) {
      const stop = offset + (replaces ?? (pieces[index + 1]?.at ?? end) - at);
      const previous = found.at(-1);
      if (previous?.end === offset) previous.end = stop;
      else found.push({ start: offset, end: stop });
    }
    return found;
  }

  #rebuilt(text: string, pieces: readonly Piece[]): FileLine {
    return new FileLine(text, this.labels, pieces.length > 0 ? pieces : [pieceAt(0, this.#start)], 0, this.#start);
  }

  /** Appends the pieces of a part of the text, as they would be with that part at `to`. */
  #copy(start: number, end: number, into: Piece[], to: number): void {
    if (start >= end) return;
    const index = this.#indexOf(start);
    const first = this.#rest(start, index);
    into.push(pieceAt(to, first, 0, first.replaces));
    for (let next = index + 1; ; next++) {
      const piece = this.#pieces[next];
      if (!piece || piece.at >= this.#from + end) return;
      into.push(pieceAt(piece.at - this.#from - start + to, piece, 0, piece.replaces));
    }
  }

  /** What is left of a piece from a character on. */
  #rest(character: number, index = this.#indexOf(character)): Piece {
    const piece = this.#pieces[index];
    if (!piece) throw new RangeError("A line has at least one piece.");
    const shift = this.#from + character - piece.at;
    return shift === 0 || piece.replaces !== undefined ? piece : pieceAt(piece.at + shift, piece, shift);
  }

  #indexOf(character: number): number {
    // Nearly every line is of one piece.
    if (this.#pieces.length === 1) return 0;
    return Math.max(0, partitionPoint(this.#pieces, ({ at }) => at <= this.#from + character) - 1);
  }
}

export function asFileLine(line: unknown): FileLine {
  if (line instanceof FileLine) return line;
  throw new TypeError("a line must be one that the wrapper was given, or be made from one by its methods.");
}
