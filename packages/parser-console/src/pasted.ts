import { provisionerEvent } from "./progress.ts";

const INDENTED_BOX = /^\s+(?=[╷╵]|│ (?:Error|Warning): )/;
/** A bar that is followed by the lines of a diagnostic, and not by a value of its snippet. */
const ASCII_BAR = /^\|(?= ?$| (?:Error|Warning): | {1,3}(?:with \S+,$|on .+ line \d))/;
/** The bar's three bytes, read in some other character set. Those that it lacks become question marks. */
export const GARBLED_BAR = String.raw`[^\x00-\x3e\x40-\x7f│╷╵]{2,3}`;
const GARBLED_BOX = new RegExp(String.raw`^(${GARBLED_BAR}) ?(?=(?:Error|Warning): | {1,2}with \S+,$)`);
const GARBLED_END = new RegExp(String.raw`^${GARBLED_BAR}\s*$`);
const INLINE_PLACE =
  / (?=with \S+, on \S+ line \d)|(?<!with \S{1,300}) (?=on \S+\.tf line \d)|(?<=with \S{1,300},) (?=on \S+ line \d)/;

/** Undoes what copying does to a diagnostic: a box that is indented, or has all come onto one line. */
export class PastedLines {
  /** What stands before each line of the box that is open. */
  #indent = "";
  #asciiBars = false;
  #garbledBar: string | undefined;

  restore(line: string): string[] {
    const text = this.withBar(this.#withAsciiBar(this.#unindented(line)));
    if (!text.includes("Error: ")) return [text];
    // A command's own box reaches the console line by line, behind the instance's address.
    if (provisionerEvent(text)?.output?.startsWith("│")) return [text];
    if (text.includes(" │ ")) return text.split(/(?<!├─{1,40}) (?=[│╵](?: |$))/);
    return /^(?:│ )?Error: /.test(text) && text.includes(" line ") ? this.#inlineParts(text) : [text];
  }

  #unindented(line: string): string {
    if (this.#indent !== "" && line.startsWith(this.#indent) && "│╵".includes(line[this.#indent.length] ?? " ")) {
      return line.slice(this.#indent.length);
    }
    this.#indent = INDENTED_BOX.exec(line)?.[0] ?? "";
    return line.slice(this.#indent.length);
  }

  /** Some pages and fonts turn the bar into its ASCII likeness. */
  #withAsciiBar(text: string): string {
    this.#asciiBars = text[0] === "|" && (this.#asciiBars || ASCII_BAR.test(text));
    return this.#asciiBars ? `│${text.slice(1)}` : text;
  }

  /** What stands before a box's label is its bar, however it was misread. */
  withBar(text: string): string {
    if (text.charCodeAt(0) < 0x80 && text[0] !== "?") return text;
    const [, found] = GARBLED_BOX.exec(text) ?? [];
    this.#garbledBar = found ?? this.#garbledBar;
    const bar = this.#garbledBar;
    if (bar === undefined) return text;
    if (!text.startsWith(bar)) return GARBLED_END.test(text) ? "╵" : text;
    const inner = text.slice(bar.length).replace(/^ /, "");
    // Where the box's ends look like its bar, nothing would close it.
    return /^[?\uFFFD]+$/.test(bar) ? inner : `│ ${inner}`;
  }

  #inlineParts(text: string): string[] {
    const [first = "", ...rest] = text.split(INLINE_PLACE);
    return [first, ...rest.map((part) => (text[0] === "│" ? `│ ${part}` : part))];
  }
}
