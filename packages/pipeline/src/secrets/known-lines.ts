import { followsLetter } from "./addresses.ts";
import { matchAt, type Stretch } from "./stretches.ts";
import { type Match, TextIndex } from "./text-index.ts";

interface KnownLine {
  lead: string;
  value: string;
}

/** The least that a line of a block has before it. */
export const INDENT = "  ";

const MORE_OF_VALUE = /[./:@]?[\w-]/y;
/** Also that of a string, and of a message that is followed by its fields. */
const END_OF_LINE = /[ \t]*(?:$|["\\…]| @?[\w.]+=)/my;

/** It is neither the end of a longer key nor the start of a longer value. After a mere indent, it is all of its line. */
function isWhole(text: string, { start, end, meaning: { lead } }: Match<KnownLine>): boolean {
  if (lead.trim() === "") return matchAt(END_OF_LINE, text, end) !== null;
  const isInKey = /^\w/.test(lead) && (followsLetter(text, start) || /[_-]/.test(text.charAt(start - 1)));
  return !isInKey && !matchAt(MORE_OF_VALUE, text, end);
}

/** Values that are too plain to be masked wherever they recur, and are known again by what stands before them. */
export class KnownLines {
  readonly #seen = new Set<string>();
  readonly #index = new TextIndex<KnownLine>();

  get full(): boolean {
    return this.#index.full;
  }

  /** Whether it is new. */
  add(lead: string, spelt: string, value: string): boolean {
    if (this.full || this.#seen.has(lead + spelt)) return false;
    // A slice would keep its whole chunk of the log alive.
    const { line, ...known } = structuredClone({ line: lead + spelt, lead, value });
    this.#seen.add(line);
    this.#index.add(line, known);
    return true;
  }

  find(text: string): Stretch[] {
    return this.#index
      .find(text)
      .filter((match) => isWhole(text, match))
      .map(({ start, end, meaning: { lead, value } }) => ({ start: start + lead.length, end, value }))
      .filter(({ start, end }) => start < end);
  }
}
