import { squeezed } from "./printed.ts";

/** Less than this was quoted from its start, even if most of its bytes were colours and white space. */
const SURELY_WHOLE = 1000;
/** The log of a Terraform up to 0.14, squeezed. Its quote loses some lines to the filter of levels, and others move. */
const OLD_LOG = /\d{4}\/\d\d\/\d{4}:\d\d:\d\d\[[A-Z]/;
const MAX_INTERRUPTIONS = 20;

interface Candidate {
  output: string;
  /** Where in it the quote may begin, and where that has got to. */
  from: number;
  at: number;
}

/** Follows the text of one error through the outputs that it may quote. */
export class Quote {
  #candidates: Candidate[];
  #quoted = "";
  #interruptions = 0;

  constructor(outputs: readonly string[] = []) {
    this.#candidates = outputs.map((output) => ({ output, from: 0, at: 0 }));
  }

  /** Some output has more to it than is quoted so far. */
  get isOpen(): boolean {
    return this.#candidates.length > 0;
  }

  /** Returns whether some output goes on with this text. */
  follow(text: string): boolean {
    const more = squeezed(text);
    const lossy = this.#quoted === "" ? [] : this.#candidates;
    this.#quoted += more;
    let matching = this.#candidates.flatMap((candidate) => this.#goesOn(candidate, more));
    if (matching.length === 0) {
      const logs = lossy.filter(({ output }) => OLD_LOG.test(output));
      matching = logs.flatMap((candidate) => afterLoss(candidate, more));
      if (matching.length === 0) {
        this.#candidates = ++this.#interruptions > MAX_INTERRUPTIONS ? [] : logs;
        return false;
      }
    }
    this.#interruptions = 0;
    this.#candidates = matching.filter(({ output, at }) => at < output.length);
    return true;
  }

  #goesOn({ output, from, at }: Candidate, more: string): Candidate[] {
    if (output.startsWith(more, at)) return [{ output, from, at: at + more.length }];
    const later = output.length > SURELY_WHOLE ? output.indexOf(this.#quoted, from) : -1;
    return later < 0 ? [] : [{ output, from: later, at: later + this.#quoted.length }];
  }
}

function afterLoss(candidate: Candidate, more: string): Candidate[] {
  const { output, from, at } = candidate;
  const ahead = output.indexOf(more, at);
  if (ahead >= 0) return [{ output, from, at: ahead + more.length }];
  return output.includes(more, from) ? [candidate] : [];
}
