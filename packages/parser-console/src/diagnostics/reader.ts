import type { Place } from "@tftrace/core";
import { ADDRESS } from "../lines.ts";
import { LEFT_BEHIND } from "../test-runs.ts";
import { SDK_WORDS } from "./author.ts";
import { followQuotes, isPartOf, isQuoting, PLACE, type Quotes, type WasPrinted } from "./quotation.ts";

/** The lines of one error or warning, without its box and its label. */
export interface Passage extends Quotes {
  severity: "error" | "warning";
  place: Place;
  boxed: boolean;
  label: string;
  lines: string[];
  afterBlank: boolean;
  /** The text begins inside its box, so its severity and its title are lost. */
  headless?: boolean;
  /** Other output of Terraform's has come before it. */
  inOutput?: boolean;
  /** It is no diagnostic, but may quote a line that looks like one: a program's output, or the message of a failure. */
  aside?: "output" | "message";
}

/** Up to 0.11 most errors have no label. */
const UNLABELLED =
  /Error (?:(?:applying|running|creating) plan|refreshing state|locking state|loading|asking|configuring: |(?:acquiring|releasing) the state lock)|Errors:$|(?:Terraform|OpenTofu) left the following resources in state|Failed to (?:save state|persist state to backend)|(?:Error \w[^"]{0,100}: )?\d+ error\(s\) occurred:/;
const START = new RegExp(String.raw`^(?:##\[error\])?(?:Error: |(Warning: )|\* (?=Cycle: )|(?=${UNLABELLED.source}))`);
/** One of the causes that are listed up to 0.11. */
export const LISTED_CAUSE = String.raw`\* (?:module\.[\w-]+\.)*(?:data\.|provider\.|(?=[a-z\d]+_))[\w.[\]-]+(?: \(destroy\))?: \S`;
/** A copy may begin behind the label, or within a list. */
const BEHIND_LABEL = new RegExp(`^(?:${LISTED_CAUSE}|Error:? .*(?:${SDK_WORDS.source}))`, "i");
/** Or it may begin below the title, even where there is no box to show that. */
const BELOW_TITLE = new RegExp(`^(?:Error message: |Lock Info:| {0,4}with ${ADDRESS},$)`, "u");
/** What a careless copy, or Markdown or quotes around its first line, leaves around it. */
const STRAY_MARKS = /^(?:>? ?|\s*(`{1,3}|\*\*|"))(Error: (?:.*?\S)??)\1?\s*$/;
/** What comes after a diagnostic that has no box: more of Terraform's output, a shell's prompt, or a CI system's verdict. */
const AFTER = new RegExp(
  [
    "^(?:Releasing state lock|Outputs:|Warnings:|Stack trace from|panic: |!!!!!|Operation failed: |─{20}|-{60})",
    String.raw`^(?:[$>+] |PS [A-Z]:\\|\S+@\S+[$#] |\[\S+@\S+ \S+\][$#])`,
    String.raw`^(?:ERROR: |ERRO\[|FATAL |make(?:\[\d+\])?: |(?:---|===) [A-Z]{3,5}\b|FAIL\b|exit status \d+$)`,
    `^(?:Cleaning up |Uploading artifacts|Running after.script|Post job cleanup|Finished: [A-Z]+$|Build step )`,
    String.raw`^(?:##\[(?!error\])|##\[error\]Process |\[Container\] |[Ee]xited with code)`,
    String.raw`^[^:"]{0,80}\b(?:exited with (?:code|status)|failed with exit code|returned (?:exit|a non-zero) code)`,
  ].join("|"),
);
/** This rule stands under a plan that was made. */
const NEXT_STEP = "─".repeat(20);
/** A longer one loses its middle. */
const HEAD_LINES = 150;
const TAIL_LINES = 50;

/** Finds where each diagnostic begins and ends. */
export class DiagnosticReader {
  readonly #wasPrinted: WasPrinted;
  readonly #onPassage: (passage: Passage) => void;
  #open: Passage | undefined;
  /** The one before it, while the open one may still turn out to be a part of that. */
  #host: Passage | undefined;
  /** Nothing of Terraform's has come yet. */
  #atStart = true;
  #inOutput = false;

  constructor(onPassage: (passage: Passage) => void, wasPrinted: WasPrinted) {
    this.#wasPrinted = wasPrinted;
    this.#onPassage = onPassage;
  }

  get isOpen(): boolean {
    return this.#open !== undefined && !this.#open.aside;
  }

  /** Returns false for a line that is neither a part of a box nor the start of a diagnostic. */
  take(text: string, place: Place, mayBegin: boolean, afterBlank: boolean): boolean {
    const open = this.#open;
    if (text[0] === "╷" || text[0] === "╵") {
      this.end();
      return true;
    }
    const boxed = text[0] === "│";
    const inner = boxed ? text.slice(text[1] === " " ? 2 : 1) : open ? text : withoutStrayMarks(text);
    // Without colours, nothing parts this list from the output that the error above it quotes.
    if (open && !open.boxed && mayBegin && LEFT_BEHIND.test(text)) {
      this.end();
      return this.take(text, place, mayBegin, afterBlank);
    }
    const mayBeCut = this.#atStart && !open && !boxed && mayBegin;
    const [label = mayBeCut && BEHIND_LABEL.test(inner) ? "" : undefined, warning] =
      ((boxed ? !open?.boxed : mayBegin) && START.exec(inner)) || [];
    if (label !== undefined && !(open && !boxed && isListed(this.#settle(open, false), label, inner))) {
      const severity = warning ? "warning" : "error";
      this.#begin(
        opened(inner.slice(label.length), { severity, place, boxed, label, afterBlank, inOutput: this.#inOutput }),
      );
      return true;
    }
    if (!boxed && !(mayBeCut && BELOW_TITLE.test(text))) return false;
    // A copy that begins at the word "Error:" lacks the bar of its first line, and one that was tidied lacks a few more.
    if (open && !open.boxed && !open.aside && (this.#atStart || open.lines.slice(1).every((line) => line === "")))
      open.boxed = true;
    if (open?.boxed) append(open, inner);
    else if (this.#atStart)
      this.#open = opened(inner, { severity: "error", place, boxed, label: "", afterBlank, headless: true });
    return true;
  }

  /** The lines that follow this one go on with it. */
  beginAside(aside: Passage["aside"], text: string, place: Place): void {
    this.interrupt();
    this.#open ??= opened(text, { severity: "warning", place, boxed: false, label: "", afterBlank: false, aside });
  }

  /** A line that says nothing by itself. */
  extend(text: string): void {
    const open = this.#open;
    // Whoever breaks a long line by hand leaves out the bar.
    if (open?.boxed && /^ +\S/.test(text) && /:\s*$/.test(open.lines.at(-1) ?? "")) append(open, text);
    if (!open || open.boxed) return;
    // Only a command's output is that long. Anything else has ended unnoticed.
    const mayBeOver = open.lines.length >= HEAD_LINES || AFTER.test(text) || (text !== "" && hasClosingGap(open));
    const whole = mayBeOver ? this.#settle(open, text.startsWith(NEXT_STEP)) : open;
    if (mayBeOver && (text.startsWith("Releasing state lock") || !isQuoting(whole))) this.end();
    else append(whole, text);
    // A snapshot need not wait for the end of one that is surely a diagnostic.
    if (this.#host && PLACE.test(text)) this.#settle(open, false);
  }

  /** A line that is known to be a program's output, whatever it looks like. */
  quote(text: string): void {
    if (this.#open) append(this.#open, text);
  }

  /** Something else has come. A box has a last line of its own, so that may be in the middle of it. */
  interrupt(wentOn = false): void {
    this.#atStart = false;
    this.#inOutput = true;
    if (!this.#open?.boxed) this.end(wentOn);
  }

  end(wentOn = false): void {
    const open = this.#open && this.#settle(this.#open, wentOn);
    this.#open = undefined;
    this.#atStart = false;
    if (open) this.#hand(open);
  }

  #begin(passage: Passage): void {
    const open = this.#open;
    if (open && !open.boxed && !passage.boxed) {
      this.#host = open;
      this.#atStart = false;
    } else if (open) this.end();
    this.#open = passage;
  }

  /** Decides whether the open one is a part of the one before it, and returns the one that is open then. */
  #settle(open: Passage, wentOn: boolean): Passage {
    const host = this.#host;
    if (!host) return open;
    this.#host = undefined;
    if (open.boxed || !isPartOf(host, open, this.#wasPrinted, wentOn)) {
      this.#hand(host);
      return open;
    }
    for (const [at, line] of open.lines.entries()) append(host, at === 0 ? open.label + line : line);
    this.#open = host;
    return host;
  }

  #hand(passage: Passage): void {
    if (!passage.aside) this.#onPassage(passage);
  }
}

const withoutStrayMarks = (text: string) => (text.includes("Error: ") ? text.replace(STRAY_MARKS, "$2") : text);

/** Below the place in the configuration, paragraphs are one empty line apart, unless a copy has doubled every break. */
const hasClosingGap = ({ lines }: Passage) =>
  lines[2] !== "" &&
  lines.at(-1) === "" &&
  lines.at(-2) === "" &&
  lines.some((line) => /^ {2}on .+ line \d/.test(line));

/** Whether what looks like a start without a label is one of the open diagnostic's list. */
const isListed = (open: Passage, label: string, text: string) =>
  !label.endsWith(": ") && !open.aside && !/^(?:Error releasing|Failed to persist)/.test(text);

function opened(first: string, head: Omit<Passage, "lines">): Passage {
  const passage: Passage = { ...head, lines: [] };
  append(passage, first);
  return passage;
}

function append(passage: Passage, line: string): void {
  const { lines } = passage;
  followQuotes(passage, line);
  lines.push(line);
  if (lines.length > HEAD_LINES + TAIL_LINES) lines.splice(HEAD_LINES, 2, "…");
}
