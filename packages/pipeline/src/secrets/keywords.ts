import { byteOf, lowBytes } from "./low-bytes.ts";

export type Offsets = (number[] | undefined)[];

interface Keyword {
  owner: number;
  /** With ASCII's capitals made small. */
  word: string;
  /** The part that the table knows. */
  head: string;
  /** It is longer than that, or has characters beyond ASCII, which share their bytes. */
  needsComparing: boolean;
}

/** One for each ending of a keyword's head: the text from here on begins with that, and with no longer one. */
interface State {
  /** By the letter that stands before that ending. */
  longer: State[];
  begun: Keyword[];
  /** Where its row of the table starts. */
  row: number;
}

/** Each further character is a row of the table, and a plugin may have thousands of keywords. */
const HEAD = 12;

const isPrintableAscii = (word: string) => /^[ -~]*$/.test(word);
const smallOf = (word: string) => word.replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());

/**
 * Looks for several owners' keywords, in any letter case, at the cost of one step through a table for each character.
 * It is an Aho–Corasick automaton that reads backwards, so that it meets each keyword where that begins.
 */
export class Keywords {
  /** By byte, its column of the table. All that are in no keyword have column 0. */
  readonly #columns = new Uint8Array(256);
  /** Each cell has the row that comes next, negated if a keyword begins there. */
  readonly #table: Int32Array;
  readonly #begun = new Map<number, Keyword[]>();
  readonly #owners: number;
  #width = 1;

  constructor(owners: readonly (readonly string[])[]) {
    this.#owners = owners.length;
    const keywords = owners.flatMap((words, owner) => words.flatMap(casesOf).map((word) => keywordOf(word, owner)));
    for (const { head } of keywords) for (let at = 0; at < head.length; at++) this.#addColumn(head.charCodeAt(at));
    for (let capital = 0x41; capital <= 0x5a; capital++) this.#columns[capital] = this.#columns[capital | 0x20] ?? 0;
    const root: State = { longer: [], begun: [], row: 0 };
    let rows = 1;
    for (const keyword of keywords) {
      let state = root;
      for (let at = keyword.head.length - 1; at >= 0; at--) {
        const column = this.#columns[byteOf(keyword.head.charCodeAt(at))] ?? 0;
        state = state.longer[column] ??= { longer: [], begun: [], row: this.#width * rows++ };
      }
      state.begun.push(keyword);
    }
    this.#table = new Int32Array(this.#width * rows);
    this.#fill(root);
  }

  /** By owner, where its keywords begin, in order. Undefined if the text has none. */
  offsetsIn(text: string): Offsets | undefined {
    const hits = hitsIn(lowBytes(text), text.length, this.#columns, this.#table);
    let found: Offsets | undefined;
    for (let index = hits.length - 2; index >= 0; index -= 2) {
      const at = hits[index] ?? 0;
      for (const { owner, word, needsComparing } of this.#begun.get(hits[index + 1] ?? 0) ?? []) {
        if (needsComparing && smallOf(text.slice(at, at + word.length)) !== word) continue;
        found ??= new Array(this.#owners);
        const offsets = found[owner];
        if (!offsets) found[owner] = [at];
        else if (offsets[offsets.length - 1] !== at) offsets.push(at);
      }
    }
    return found;
  }

  #addColumn(code: number): void {
    this.#columns[byteOf(code)] ||= this.#width++;
  }

  /** Shortest first, since a state goes on as the next shorter one does, except by its own letters. */
  #fill(root: State): void {
    const table = this.#table;
    const queue = [{ state: root, shorter: 0 }];
    for (const { state, shorter } of queue) {
      table.copyWithin(state.row, shorter, shorter + this.#width);
      state.longer.forEach((longer, column) => {
        const fallback = Math.abs(table[state.row + column] ?? 0);
        const begun = longer.begun.concat(this.#begun.get(fallback) ?? []);
        if (begun.length > 0) this.#begun.set(longer.row, begun);
        table[state.row + column] = begun.length > 0 ? -longer.row : longer.row;
        queue.push({ state: longer, shorter: fallback });
      });
    }
  }
}

/** Where keywords begin, last first, each place followed by its row. This loop sees every character that is searched. */
function hitsIn(bytes: Uint8Array, length: number, columns: Uint8Array, table: Int32Array): number[] {
  const hits: number[] = [];
  for (let at = length - 1, row = 0; at >= 0; at--) {
    row = table[row + (columns[bytes[at] ?? 0] ?? 0)] ?? 0;
    if (row < 0) {
      row = -row;
      hits.push(at, row);
    }
  }
  return hits;
}

function keywordOf(given: string, owner: number): Keyword {
  const word = smallOf(given);
  return { owner, word, head: word.slice(0, HEAD), needsComparing: word.length > HEAD || !isPrintableAscii(word) };
}

/** Beyond ASCII, a word is looked for in the cases in which people write it. */
function casesOf(word: string): string[] {
  if (isPrintableAscii(word)) return [word];
  const small = word.toLowerCase();
  return [word, small, word.toUpperCase(), small.charAt(0).toUpperCase() + small.slice(1)];
}
