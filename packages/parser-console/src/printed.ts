/** An error has this many bytes of the output's end. */
export const MAX_QUOTED = 8192;
const MAX_COMMANDS = 200;

/** An error's text is wrapped anew, so white space does not count. Nor does the mark of its stream, which 0.11 leaves on a line. */
export const squeezed = (text: string): string => text.replace(/^ ?[oe]:|\s+/g, "");

/** The end of what each instance's `local-exec` has printed, squeezed, until the instance is done. */
export class Printed {
  readonly #outputs = new Map<string, string>();
  #sawStart = false;

  get isEmpty(): boolean {
    return this.#outputs.size === 0;
  }

  /** The console has announced a command, so standard output is in this text. */
  get hasBegun(): boolean {
    return this.#sawStart;
  }

  begin(): void {
    this.#sawStart = true;
  }

  note(address: string, text: string): void {
    const earlier = this.#outputs.get(address);
    // With a space to take out, the result is a copy, which lets go of the chunk that the text was cut from.
    const output = text.startsWith("Executing: [") ? "" : (earlier ?? "") + squeezed(` ${text}`);
    const kept = output.length > 2 * MAX_QUOTED ? output.slice(-MAX_QUOTED) : output;
    this.#outputs.set(earlier === undefined ? structuredClone(address) : address, kept);
    if (this.#outputs.size > MAX_COMMANDS) this.#outputs.delete(this.#outputs.keys().next().value ?? "");
  }

  forget(address: string): void {
    this.#outputs.delete(address);
  }

  /** The outputs that an error which names this instance, or none, may quote. */
  quotableBy(address: string | undefined): string[] {
    const own = this.#outputs.get(address ?? "");
    return own === undefined ? [...this.#outputs.values()] : [own];
  }

  /** Undefined where not all of the output was seen. */
  has(line: string): boolean | undefined {
    const text = squeezed(line);
    for (const output of this.#outputs.values()) if (output.includes(text)) return true;
    return this.#sawStart && this.#outputs.size < MAX_COMMANDS ? false : undefined;
  }
}
