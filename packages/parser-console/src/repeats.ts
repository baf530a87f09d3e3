// A provisioner's error repeats what its command printed. Without a box, and where that command is Terraform, nothing
// but the first printing tells these lines from the run's own.
import type { LogRecord, Place } from "@tftrace/core";
import { firstLineOf, isConsoleText, landedIn } from "./lines.ts";

const PREFIX = " (local-exec): ";
const LABEL = /(?:^|\. )Output:(?: |$)/;
const WITH = /^ {2}with (.+),$/;
const COMPLETE = /^(\S.*?): (?:Creation|Destruction) complete/;
/** An error has this many bytes of the output's end. */
const MAX_QUOTED = 8192;
/** Less than this was quoted from its start, even if most of its bytes were colours and white space. */
const SURELY_WHOLE = 1000;
const MAX_COMMANDS = 200;

/** An error's text is wrapped anew, so white space does not count. */
const squeezed = (text: string) => text.replace(/\s+/g, "");

/** Finds the lines of each record that only repeat the output of a `local-exec`. */
export class Repeats {
  /** The end of what each instance's command has printed, until the instance is done. */
  readonly #outputs = new Map<string, string>();
  readonly #lines = new Set<number>();
  /** The instance that the error in hand names. */
  #address: string | undefined;
  #quoted = "";
  /** The outputs that have more to them than is quoted so far, and where in each the quote may begin. */
  #candidates: { output: string; at: number }[] = [];

  read(record: LogRecord): void {
    if (this.#lines.size > 0) this.#lines.clear();
    if (record.json || record.flattened) return;
    const { message, line, level } = record;
    if (isConsoleText(record)) this.#line(message, line);
    // Up to 0.14 the log has the error in full.
    else if (level === "error" && this.#outputs.size > 0) this.#seekQuote(message);
    const landed = landedIn(record);
    if (landed === "" || !this.#mayMatter(landed)) return;
    let next = firstLineOf(landed, record);
    for (const text of landed.split("\n")) this.#line(text, next++);
  }

  /** Whether this line of the latest record is one. */
  has({ line }: Place): boolean {
    return this.#lines.size > 0 && this.#lines.has(line);
  }

  #mayMatter(text: string): boolean {
    return this.#candidates.length > 0 || (text.includes(":") && (this.#outputs.size > 0 || text.includes(PREFIX)));
  }

  #line(text: string, line: number): void {
    if (this.#candidates.length > 0 && text.trim() !== "" && this.#follow(text)) {
      this.#lines.add(line);
      return;
    }
    if (text[0] === "│") return;
    const end = text.indexOf(PREFIX);
    if (end > 0) this.#note(text.slice(0, end), text.slice(end + PREFIX.length));
    else if (this.#outputs.size > 0) {
      this.#outputs.delete(COMPLETE.exec(text)?.[1] ?? "");
      this.#address = WITH.exec(text)?.[1] ?? this.#address;
      this.#seekQuote(text);
    }
  }

  #note(address: string, text: string): void {
    const earlier = this.#outputs.get(address);
    // With a space to take out, the result is a copy, which lets go of the chunk that the text was cut from.
    const output = text.startsWith("Executing: [") ? "" : (earlier ?? "") + squeezed(` ${text}`);
    const kept = output.length > 2 * MAX_QUOTED ? output.slice(-MAX_QUOTED) : output;
    this.#outputs.set(earlier === undefined ? structuredClone(address) : address, kept);
    if (this.#outputs.size > MAX_COMMANDS) this.#outputs.delete(this.#outputs.keys().next().value ?? "");
  }

  #seekQuote(text: string): void {
    const label = LABEL.exec(text);
    if (!label) return;
    const own = this.#outputs.get(this.#address ?? "");
    this.#address = undefined;
    this.#quoted = "";
    this.#candidates = (own === undefined ? [...this.#outputs.values()] : [own]).map((output) => ({ output, at: 0 }));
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

/** Every pattern for the parts of a diagnostic has a space in it, so a line with this in their place matches none. */
const SEAL = "\ue000";

export const sealed = (line: string): string => line.replaceAll(" ", SEAL);

export const unsealed = (text: string): string => text.replaceAll(SEAL, " ");
