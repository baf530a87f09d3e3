/** It needs no escape in JSON, XML, a URL or an address, so the text around it parses as before. */
export const REDACTED = "REDACTED";

const MOST_NUMBERED = 100_000;

/** Numbers values in order of appearance. A digest in the placeholder would let a reader test guesses. */
export class Placeholders {
  readonly #numbers = new Map<number, number>();
  readonly #stem: string;

  constructor(label?: string) {
    this.#stem = label ? `${REDACTED}-${label}` : REDACTED;
  }

  for(value: string): string {
    // Loaded here, because most logs hold no secret and every start would pay for it.
    const digest = process.getBuiltinModule("node:crypto").hash("sha256", value);
    const key = Number.parseInt(digest.slice(0, 13), 16);
    if (!this.#numbers.has(key) && this.#numbers.size < MOST_NUMBERED) this.#numbers.set(key, this.#numbers.size + 1);
    const number = this.#numbers.get(key);
    return number === undefined ? this.#stem : `${this.#stem}-${number}`;
  }
}
