// A provisioner's error repeats what its command printed. Without a box, and where that command is Terraform, nothing
// but the first printing tells these lines from the run's own.
import type { LogRecord, Place } from "@tftrace/core";
import { firstLineOf, isConsoleText, landedIn } from "./lines.ts";
import { MAX_QUOTED, Printed } from "./printed.ts";
import { isProgress } from "./progress.ts";
import { Quote } from "./quote.ts";

const PREFIX = " (local-exec): ";
const START = ": Provisioning with 'local-exec'...";
const MAY_BEGIN = /local-exec|Output:/;
const LABEL = /(?:^|\. )Output:(?: |$)/;
const WITH = /^ {2}with (.+),$/;
const COMPLETE = /^(\S.*?): (?:Creation|Destruction) complete/;
/** Up to 0.13 the log has the error twice. Nothing but progress is printed before the second time. */
const FIRST_TELLING = /eval: \*terraform\.EvalApply/;
/** Such a line stands within another record only if it is known to be quoted. */
const STAMPED = /^\d{4}[/-]\d\d[/-]\d\d[ T]\d\d:\d\d:\d\d\S* \[[A-Z]/;

/** Finds the lines of each record that only repeat the output of a `local-exec`. */
class Repeats {
  readonly printed = new Printed();
  /** Those of the latest record. */
  readonly lines = new Set<number>();
  /** The instance that the error in hand names. */
  #address: string | undefined;
  #quote = new Quote();

  read(record: LogRecord): void {
    if (this.lines.size > 0) this.lines.clear();
    if (record.json || record.flattened) return;
    const { message, line, level } = record;
    if (isConsoleText(record)) this.#line(message, line);
    // Up to 0.14 the log has the error in full.
    else if (level === "error" && !this.printed.isEmpty) this.#seekQuote(message);
    const landed = landedIn(record);
    if (landed === "" || !(level === "error" || this.#mayMatter(landed))) return;
    const lines = landed.split("\n");
    const first = firstLineOf(landed, record);
    if (level === "error" && !this.printed.hasBegun && FIRST_TELLING.test(message)) this.#learn(record, lines, first);
    let quotedUpTo = -1;
    for (const [at, text] of lines.entries()) {
      if (at <= quotedUpTo) this.lines.add(first + at);
      if (this.lines.has(first + at)) continue;
      this.#line(text, first + at);
      if (this.printed.isEmpty && LABEL.test(text)) quotedUpTo = endOfQuotedLog(lines, at);
    }
  }

  #mayMatter(text: string): boolean {
    return this.#quote.isOpen || (text.includes(":") && (!this.printed.isEmpty || MAY_BEGIN.test(text)));
  }

  /** Where standard output is elsewhere, the error's first telling stands in for the command's own printing. */
  #learn({ message, line }: LogRecord, lines: readonly string[], first: number): void {
    const all = [message, ...lines];
    const at = all.findIndex((text) => LABEL.test(text));
    const rest = all.slice(at + 1);
    if (at < 0 || !rest.some((text) => STAMPED.test(text) || isProgress(text))) return;
    for (const text of [afterLabel(all[at] ?? "") ?? "", ...rest]) this.printed.note(`line ${line}`, text);
    for (const index of rest.keys()) this.lines.add(first + at + index);
  }

  #line(text: string, line: number): void {
    if (this.#quote.isOpen && text.trim() !== "" && this.#quote.follow(text)) {
      this.lines.add(line);
      return;
    }
    if (text[0] === "│") return;
    const end = text.indexOf(PREFIX);
    if (end > 0) this.printed.note(text.slice(0, end), text.slice(end + PREFIX.length));
    else if (text.endsWith(START)) this.printed.begin();
    else if (!this.printed.isEmpty) {
      this.printed.forget(COMPLETE.exec(text)?.[1] ?? "");
      this.#address = WITH.exec(text)?.[1] ?? this.#address;
      this.#seekQuote(text);
    }
  }

  #seekQuote(text: string): void {
    const opening = afterLabel(text);
    if (opening === undefined) return;
    this.#quote = new Quote(this.printed.quotableBy(this.#address));
    this.#address = undefined;
    this.#quote.follow(opening);
  }
}

/** The last stamped line that the output after a label has room for, or -1. */
function endOfQuotedLog(lines: readonly string[], label: number): number {
  let end = -1;
  for (let at = label + 1, size = 0; at < lines.length && size < MAX_QUOTED; at++) {
    const text = lines[at] ?? "";
    if (STAMPED.test(text)) end = at;
    size += text.length + 1;
  }
  return end;
}

function afterLabel(text: string): string | undefined {
  const label = LABEL.exec(text);
  return label ? text.slice(label.index + label[0].length) : undefined;
}

let latestRecord: LogRecord | undefined;
let latest = new Repeats();

/** One parser's view of the repeats. Several ask for the same record in turn, and only the first of them follows it. */
export class SharedRepeats {
  readonly #own = new Repeats();
  #current = this.#own;

  read(record: LogRecord): void {
    if (record !== latestRecord) {
      this.#own.read(record);
      latestRecord = record;
      latest = this.#own;
    }
    this.#current = latest;
  }

  /** Whether this line of the latest record is one. */
  has({ line }: Place): boolean {
    const { lines } = this.#current;
    return lines.size > 0 && lines.has(line);
  }

  get printed(): Printed {
    return this.#current.printed;
  }
}

/** Every pattern for the parts of a diagnostic has a space in it, so a line with this in their place matches none. */
const SEAL = "\ue000";

export const sealed = (line: string): string => line.replaceAll(" ", SEAL);

export const unsealed = (text: string): string => text.replaceAll(SEAL, " ");
