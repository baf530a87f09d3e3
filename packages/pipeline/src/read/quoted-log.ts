// A Terraform that `local-exec` runs inherits TF_LOG. Its records are printed behind the instance's address, and if it
// fails, again in the provisioner's error. There they stand bare, just as the run's own do.
import { beginsStamped, LEVEL } from "./header.ts";

const PREFIX = " (local-exec): ";
const FAILURE = "Error running command '";
const HAS_LEVEL = new RegExp(String.raw`^\S+ (?:\S+ )?${LEVEL}`);
/** An error has the last 8 KB of the output, which is fewer stamped lines than this. */
const MAX_LINES = 300;
const MAX_COMMANDS = 50;
const COMPARED = 160;
/** Up to 0.14 the run's own records may land in the middle of its error. */
const MAX_INTERRUPTIONS = 20;

/** Tells the stamped lines of one writer that only repeat what a command has printed. */
export class QuotedLog {
  /** The starts of the latest records that each instance's command has printed. */
  readonly #printed = new Map<string, string[]>();
  #mayBegin = false;
  /** Where the quote may go on. Stamps in whole seconds make many lines alike, so only their order tells. */
  #next: { lines: readonly string[]; at: number }[] = [];
  #interruptions = 0;

  get hasPrinted(): boolean {
    return this.#printed.size > 0;
  }

  /** Whether the next stamped line may be a repeat. */
  get isOpen(): boolean {
    return this.#mayBegin || this.#next.length > 0;
  }

  /** Takes any line that may name a level or a command's failure. */
  see(text: string): void {
    const end = text.indexOf(PREFIX);
    if (end > 0 && !beginsStamped(text)) this.#note(text.slice(0, end), text.slice(end + PREFIX.length));
    else if (this.hasPrinted && text.includes(FAILURE)) this.#mayBegin = true;
  }

  /** Takes each stamped line while it is open, and returns whether it is a repeat. */
  follow(text: string): boolean {
    if (!HAS_LEVEL.test(text)) return this.#next.length > 0 && this.#interruptions === 0;
    // The error's text is wrapped, so a line may have lost its end.
    const start = text.slice(0, COMPARED).trimEnd();
    const places = this.#mayBegin
      ? [...this.#printed.values()].flatMap((lines) => lines.map((_, at) => ({ lines, at })))
      : this.#next;
    const matching = places.filter(({ lines, at }) => lines[at]?.startsWith(start));
    this.#mayBegin = false;
    this.#interruptions = matching.length > 0 ? 0 : this.#interruptions + 1;
    if (matching.length === 0 && this.#interruptions <= MAX_INTERRUPTIONS) return false;
    this.#next = matching.flatMap(({ lines, at }) => (at + 1 < lines.length ? { lines, at: at + 1 } : []));
    return matching.length > 0;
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
