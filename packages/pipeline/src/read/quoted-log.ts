// A Terraform that `local-exec` runs inherits TF_LOG. Its records are printed behind the instance's address, and if it
// fails, again in the provisioner's error. There they stand bare, just as the run's own do.
import type { LogRecord } from "@tftrace/core";
import { beginsStamped, LEVEL, stampedRecord } from "./header.ts";

const PREFIX = " (local-exec): ";
export const FAILURE = "Error running command '";
const LABEL = ". Output: ";
const HAS_LEVEL = new RegExp(String.raw`^\S+ (?:\S+ )?${LEVEL}`);
/** An error has this many bytes of the output's end. */
export const MAX_QUOTED = 8192;
/** That is fewer stamped lines than this. */
const MAX_LINES = 300;
const MAX_COMMANDS = 50;
const COMPARED = 160;
/** Up to 0.14 the run's own records may land in the middle of its error. */
const MAX_INTERRUPTIONS = 20;
const MAX_LEAD = 2;
/** Somebody may have put another log after the error. Its age or its start tells. */
const BANNER = /\] +(?:Terraform|OpenTofu) version: /;
const MAX_AGE_MS = 3_600_000;
const ANYWHERE = { line: 1, column: 1, flattened: false };

interface Spot {
  lines: readonly string[];
  at: number;
}

/** Tells the stamped lines of one writer that only repeat what a command has printed. */
export class QuotedLog {
  readonly #latestOwn: () => LogRecord | undefined;
  /** The starts of the latest records that each instance's command has printed. */
  readonly #printed = new Map<string, string[]>();
  #mayBegin = false;
  /** What stands right behind the label of the output. */
  #opening: string | undefined;
  /** Where the quote may go on. Stamps in whole seconds make many lines alike, so only their order tells. */
  #next: Spot[] = [];
  #interruptions = 0;
  /** How much more of a quote may be told by its stamps. */
  #room = 0;
  /** An empty line stands between the error and the first stamped line after it. */
  #isApart = false;
  #learning: string | undefined;

  constructor(latestOwn: () => LogRecord | undefined) {
    this.#latestOwn = latestOwn;
  }

  /** Whether the next stamped line may be a repeat. */
  get isOpen(): boolean {
    return this.#mayBegin || this.#room > 0 || this.#next.length > 0 || this.#learning !== undefined;
  }

  /** Takes any line that may name a level or a command's failure. */
  see(text: string): void {
    const end = text.indexOf(PREFIX);
    if (end > 0 && !beginsStamped(text)) this.#note(text.slice(0, end), text.slice(end + PREFIX.length));
    else if (text === "") this.#isApart ||= this.#mayBegin;
    else if (text.includes(FAILURE) && !text.startsWith("│")) {
      this.#mayBegin = true;
      this.#isApart = false;
      this.#interruptions = 0;
      this.#room = MAX_QUOTED;
      this.#opening = text.includes(LABEL) ? text.slice(text.indexOf(LABEL) + LABEL.length) : undefined;
    }
  }

  /** Takes each stamped line while it is open, and returns whether it is a repeat. */
  follow(text: string): boolean {
    if (this.#learning !== undefined) this.#note(this.#learning, text);
    if (this.#learning !== undefined || text === this.#opening) return true;
    const isPrinted = HAS_LEVEL.test(text) ? this.#goesOn(text) : this.#next.length > 0 && this.#interruptions === 0;
    const isOlder = !isPrinted && this.#room > 0 && this.#isOlder(text) && !(this.#isApart && BANNER.test(text));
    this.#room = isOlder ? this.#room - text.length : 0;
    return isPrinted || isOlder;
  }

  /** Whether a command is known to have printed this line. */
  knows(text: string): boolean {
    return this.#spotsOf(startOf(text)).length > 0;
  }

  /** The lines that come while `read` runs are known to be a quote, and stand in for the command's own printing. */
  learn(command: string, read: () => void): void {
    this.#learning = command;
    this.#printed.delete(command);
    read();
    this.#learning = undefined;
  }

  #goesOn(text: string): boolean {
    const start = startOf(text);
    const matching = this.#mayBegin ? this.#spotsOf(start) : this.#next.filter((spot) => isAt(spot, start));
    const found = matching.length > 0 ? matching : this.#next.flatMap((spot) => afterLoss(spot, start));
    // Up to 0.14 one of the run's own may come first.
    this.#mayBegin &&= found.length === 0 && this.#printed.size > 0 && this.#interruptions < MAX_LEAD;
    this.#interruptions = found.length > 0 ? 0 : this.#interruptions + 1;
    // The printing may have lost a line as well.
    if (found.length === 0 && this.#interruptions <= MAX_INTERRUPTIONS)
      return this.#next.some(({ lines }) => timeOf(text) <= timeOf(lines.at(-1) ?? ""));
    this.#next = found.flatMap((spot) => (spot.at + 1 < spot.lines.length ? { ...spot, at: spot.at + 1 } : []));
    return found.length > 0;
  }

  #spotsOf(start: string): Spot[] {
    const spots = [...this.#printed.values()].flatMap((lines) => lines.map((_, at) => ({ lines, at })));
    return spots.filter((spot) => isAt(spot, start));
  }

  /** The command had ended before the run's latest record was written. */
  #isOlder(text: string): boolean {
    const { time, resolutionMs = 1 } = stampedRecord(text, ANYWHERE) ?? {};
    const age = (this.#latestOwn()?.time ?? Number.NaN) - (time ?? Number.NaN);
    return age >= resolutionMs && age < MAX_AGE_MS;
  }

  #note(address: string, output: string): void {
    if (!beginsStamped(output) || !HAS_LEVEL.test(output)) return;
    // A copy lets go of the chunk that the text was cut from.
    const lines = this.#printed.get(address) ?? [];
    if (lines.length === 0) this.#printed.set(structuredClone(address), lines);
    if (lines.push(structuredClone(output.slice(0, COMPARED))) > MAX_LINES) lines.shift();
    if (this.#printed.size > MAX_COMMANDS) this.#printed.delete(this.#printed.keys().next().value ?? "");
  }
}

/** The error's text is wrapped, so a line may have lost its end. */
const startOf = (text: string) => text.slice(0, COMPARED).trimEnd();

const timeOf = (text: string) => stampedRecord(text, ANYWHERE)?.time ?? Number.NaN;

const isAt = ({ lines, at }: Spot, start: string) => lines[at]?.startsWith(start) === true;

/** Up to 0.14 the filter of levels drops parts of a quote. A line that is behind the spot leaves that where it is. */
function afterLoss(spot: Spot, start: string): Spot[] {
  const indexFrom = (from: number) => spot.lines.findIndex((line, at) => at >= from && line.startsWith(start));
  const at = indexFrom(spot.at);
  return at >= 0 ? [{ ...spot, at }] : indexFrom(0) >= 0 ? [{ ...spot, at: spot.at - 1 }] : [];
}
