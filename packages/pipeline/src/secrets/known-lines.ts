import type { Stretch } from "./stretches.ts";
import { TextIndex } from "./text-index.ts";

/** Values that are too plain to be masked wherever they recur, and are known again by what stands before them. */
export class KnownLines {
  readonly #seen = new Set<string>();
  readonly #index = new TextIndex<{ lead: number; value: string }>();

  /** Whether it is new. */
  add(lead: string, spelt: string, value: string): boolean {
    if (this.#index.full || this.#seen.has(lead + spelt)) return false;
    // A slice would keep its whole chunk of the log alive.
    const [line, own] = structuredClone([lead + spelt, value] as const);
    this.#seen.add(line);
    this.#index.add(line, { lead: lead.length, value: own });
    return true;
  }

  find(text: string): Stretch[] {
    return this.#index
      .find(text)
      .map(({ start, end, meaning: { lead, value } }) => ({ start: start + lead, end, value }))
      .filter(({ start, end }) => start < end && !/[\w-]/.test(text.charAt(end)));
  }
}
