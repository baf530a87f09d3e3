// A provisioner's error repeats what its command printed. Without a box, and where that command is Terraform, nothing
// but the first printing tells these lines from the run's own.
import type { LogRecord, Place } from "@tftrace/core";
import { firstLineOf, isConsoleText, landedIn } from "./lines.ts";
import { Printed, squeezed } from "./printed.ts";

const PREFIX = " (local-exec): ";
const START = ": Provisioning with 'local-exec'...";
const LABEL = /(?:^|\. )Output:(?: |$)/;
const WITH = /^ {2}with (.+),$/;
const COMPLETE = /^(\S.*?): (?:Creation|Destruction) complete/;
/** Less than this was quoted from its start, even if most of its bytes were colours and white space. */
const SURELY_WHOLE = 1000;

/** Finds the lines of each record that only repeat the output of a `local-exec`. */
class Repeats {
  readonly printed = new Printed();
  /** Those of the latest record. */
  readonly lines = new Set<number>();
  /** The instance that the error in hand names. */
  #address: string | undefined;
  #quoted = "";
  /** The outputs that have more to them than is quoted so far, and where in each the quote may begin. */
  #candidates: { output: string; at: number }[] = [];

  read(record: LogRecord): void {
    if (this.lines.size > 0) this.lines.clear();
    if (record.json || record.flattened) return;
    const { message, line, level } = record;
    if (isConsoleText(record)) this.#line(message, line);
    // Up to 0.14 the log has the error in full.
    else if (level === "error" && !this.printed.isEmpty) this.#seekQuote(message);
    const landed = landedIn(record);
    if (landed === "" || !this.#mayMatter(landed)) return;
    let next = firstLineOf(landed, record);
    for (const text of landed.split("\n")) this.#line(text, next++);
  }

  #mayMatter(text: string): boolean {
    return (
      this.#candidates.length > 0 || (text.includes(":") && (!this.printed.isEmpty || text.includes("local-exec")))
    );
  }

  #line(text: string, line: number): void {
    if (this.#candidates.length > 0 && text.trim() !== "" && this.#follow(text)) {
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
    const label = LABEL.exec(text);
    if (!label) return;
    this.#candidates = this.printed.quotableBy(this.#address).map((output) => ({ output, at: 0 }));
    this.#address = undefined;
    this.#quoted = "";
    this.#follow(text.slice(label.index + label[0].length));
  }

  /** Returns whether some output goes on with this text. */
  #follow(text: string): boolean {
    const more = squeezed(text);
    const { length } = this.#quoted;
    this.#quoted += more;
    const matching = this.#candidates.flatMap(({ output, at }) => {
      if (output.startsWith(more, at + length)) return { output, at };
      const later = output.length > SURELY_WHOLE ? output.indexOf(this.#quoted, at) : -1;
      return later < 0 ? [] : { output, at: later };
    });
    this.#candidates = matching.filter(({ output, at }) => at + this.#quoted.length < output.length);
    return matching.length > 0;
  }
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
