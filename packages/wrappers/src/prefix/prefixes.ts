import type { Line, WrapperContext } from "@tftrace/core";
import type { Learner } from "../learning.ts";
import { modulePrefixOf } from "../terragrunt/entry.ts";
import { type Fit, Shape } from "./shape.ts";
import { BAR, isTableRow, suffixAt, suffixKeyOf } from "./suffix.ts";

/** Each line is tried against all of them. A real log has one or two. */
const MOST_SHAPES = 16;
/** A paste often begins behind its first line's prefix, so it takes two lines to show that there is none. */
const BARE_LINES = 2;
/** How many lines must have a prefix. Among lines that have none, two may be a message that quotes Terraform. */
const SHARERS = 2;
const SHARERS_IN_BARE_LOG = 4;
/** Terraform itself puts these before the lines of other programs: an error's bar, and a string's quote. */
const QUOTES = /^\s*│|["'`]$/;
/** So does its log, before those of a long value. Without a log, it is what is left of a table's first column. */
const VALUE_BAR = /^\s*\|/;
/** A line that goes on with the one before it, where a logger put its prefix only before the first of several. */
const GOES_ON = /^(?:[\s│╵]|$)/;
/** A logger whose header is like Terraform's own. */
const LIKE_A_HEADER = /^\d\S+(?: \S+)? \[[A-Z ]{4,5}\] +/;

/** What has been seen of Terraform's lines at one depth: behind no prefix, or behind one sender's. */
interface Seen {
  lines: number;
  inRecord: boolean;
}

/** Finds any prefix, from where Terraform's own records and messages begin. */
export class Prefixes implements Learner {
  readonly #context: WrapperContext;
  #shapes: Shape[] = [];
  readonly #seen = new Map<string | undefined, Seen>();
  #suffixKey: string | undefined;
  #isLog = false;
  #first: Line | undefined;
  #sender: string | undefined;
  #latest: { line: Line; fit: Fit | undefined } | undefined;

  constructor(context: WrapperContext) {
    this.#context = context;
  }

  look(line: Line): "clear" | "lead" | "unclear" {
    this.#first ??= line;
    const fit = this.#fit(line);
    const rest = fit ? line.text.slice(fit.shape.end(fit)) : line.text;
    const seen = this.#seenBehind(fit);
    const isSettled = fit !== undefined || seen.lines >= BARE_LINES;
    if (isSettled && (rest === "" || rest[0] === " " || rest[0] === "\t")) {
      return fit && this.#isPadded(fit, line) ? "lead" : "clear";
    }
    const at = this.#landmarkIn(rest, isSettled);
    if (at === 0) {
      seen.lines++;
      seen.inRecord = this.#context.beginsRecord(rest);
      this.#isLog ||= seen.inRecord;
      if (!fit && seen.lines === BARE_LINES) this.#forgetIndents();
      return fit || seen.lines >= BARE_LINES ? "clear" : "unclear";
    }
    // A record's further lines may hold anything, such as a response that quotes another run.
    const isInBody = isSettled && seen.inRecord && !this.#context.beginsRecord(rest.slice(at));
    const isQuoted = at > 0 && (QUOTES.test(rest.slice(0, at)) || (this.#isLog && VALUE_BAR.test(rest)));
    if (at > 0 && !isInBody && !isQuoted) return "lead";
    return isSettled ? "clear" : "unclear";
  }

  learn(lead: Line, around: readonly Line[], isAll: boolean): void {
    const { text } = lead;
    const known = this.#fit(lead);
    const start = known ? known.shape.end(known) : 0;
    const end = start + this.#landmarkIn(text.slice(start), known !== undefined);
    if (end <= start) return;
    this.#latest = undefined;
    for (const shape of this.#shapes) {
      const fit = shape.fit(text);
      if (fit && fit.head <= end && end <= fit.blank) {
        adopt(fit, end);
        return;
      }
    }
    const texts = around.map((line) => line.text);
    const shape = Shape.of(text.slice(0, end), texts);
    const fit = shape.fit(text);
    if (!fit || fit.head > end || this.#shapes.length >= MOST_SHAPES) return;
    const bareLines = this.#seenBehind(undefined).lines;
    // A warning that lacks its line break runs into the next record, as often as it is printed.
    if ((shape.isIndent || fit.head === end) && bareLines >= BARE_LINES) return;
    const sharers = texts.filter((other) => {
      const shared = other.trim() === "" ? undefined : shape.fit(other);
      // What a cut has left of a record's stamp has the shape of the whole ones.
      const isStamp = shared && other[shared.blank] === "[" && this.#context.beginsRecord(other);
      return shared?.sender === fit.sender && !isStamp;
    });
    const isShared = sharers.length >= (bareLines >= BARE_LINES ? SHARERS_IN_BARE_LOG : SHARERS);
    const isFamiliar = fit.sender !== "" && this.#shapes.some(({ senders }) => senders.has(fit.sender));
    const isAlone = isAll && bareLines === 0 && texts.filter((other) => other.trim() !== "").length === 1;
    if (!isShared && !isFamiliar && !isAlone) return;
    this.#shapes.push(shape);
    // Terraform's own records may end in fields too.
    if (!this.#context.beginsRecord(text.slice(end))) this.#suffixKey ??= suffixKeyOf(sharers);
    if (sharers.every(isTableRow)) this.#suffixKey ??= BAR;
    adopt(fit, end);
  }

  unwrap(line: Line): void {
    const fit = this.#fit(line);
    if (!fit) {
      if (line === this.#first) this.#sender = this.#soleSenderIfCut(line);
      else if (!GOES_ON.test(line.text)) this.#sender = undefined;
      this.#context.pass(this.#sender === undefined ? line : line.label({ sender: this.#sender }));
      return;
    }
    const { shape, sender } = fit;
    const outer = line.labels.sender;
    // A logger may name the sender on the first of several lines, and indent the rest.
    if (!shape.isIndent) this.#sender = sender === "" ? outer : outer === undefined ? sender : `${outer} ${sender}`;
    this.#sender ??= outer;
    const labels = { sender: this.#sender, time: shape.timeOf(fit) ?? line.labels.time };
    const rest = line.slice(shape.end(fit)).label(labels);
    const suffix = this.#suffixKey === undefined ? -1 : suffixAt(rest.text, this.#suffixKey);
    this.#context.pass(suffix < 0 ? rest : rest.slice(0, suffix));
  }

  /** The longest known prefix. */
  #fit(line: Line): Fit | undefined {
    if (this.#shapes.length === 0) return undefined;
    if (this.#latest?.line === line) return this.#latest.fit;
    let best: Fit | undefined;
    for (const shape of this.#shapes) {
      const fit = shape.fit(line.text);
      if (fit && shape.senders.has(fit.sender) && (!best || shape.end(fit) > best.shape.end(best))) best = fit;
    }
    this.#latest = { line, fit: best };
    return best;
  }

  #landmarkIn(text: string, isSettled: boolean): number {
    const { findLandmark } = this.#context;
    const at = findLandmark(text);
    if (at > 0) return isUnitsFolder(text, at) ? 0 : at;
    const [header] = (at === 0 && !isSettled && LIKE_A_HEADER.exec(text)) || [];
    return header && findLandmark(text.slice(header.length)) === 0 ? header.length : at;
  }

  /** Whether what looks like a line's indentation is the padding of a shorter word in its prefix. */
  #isPadded(fit: Fit, { text }: Line): boolean {
    return (
      !fit.shape.knowsEnd(fit) &&
      this.#context.findLandmark(text.slice(fit.head)) === fit.blank - fit.head &&
      fit.blank < text.length
    );
  }

  #seenBehind(fit: Fit | undefined): Seen {
    const seen = this.#seen.get(fit?.sender) ?? { lines: 0, inRecord: false };
    this.#seen.set(fit?.sender, seen);
    return seen;
  }

  #forgetIndents(): void {
    this.#shapes = this.#shapes.filter(({ isIndent }) => !isIndent);
  }

  /** A first line that begins with Terraform's words, above lines that all have a prefix, was copied without its own. */
  #soleSenderIfCut({ text }: Line): string | undefined {
    const senders = new Set(this.#shapes.flatMap((shape) => [...shape.senders]));
    const isCut = senders.size === 1 && (this.#context.findLandmark(text) === 0 || text.startsWith("Error: "));
    return (isCut && [...senders][0]) || undefined;
  }
}

/** A bare name is known as a unit only before a stamp. As a sender, it has the console's lines too. */
function isUnitsFolder(text: string, end: number): boolean {
  const prefix = modulePrefixOf(text);
  return prefix?.length === end && /[/\\]/.test(prefix.unit);
}

function adopt(fit: Fit, end: number): void {
  fit.shape.senders.add(fit.sender);
  fit.shape.noteEnd(fit, end);
}
