import { lowBytes } from "./low-bytes.ts";

/** Keywords are filed under this many first characters. */
const HEAD = 3;
const BITS = 5;
const smallOf = (code: number) => (code >= 0x41 && code <= 0x5a ? code | 0x20 : code);

/** The marks that are keywords, or begin many, have a number of their own in a head. */
const MARKS = " @-:/%";
/** Any other character shares a letter's. With one number for all digits, `%40` would be tried throughout every stamp. */
const NUMBERS = Uint8Array.from({ length: 256 }, (_, code) => {
  const mark = MARKS.indexOf(String.fromCharCode(code));
  return mark >= 0 ? mark : MARKS.length + (smallOf(code) % 26);
});
const roll = (head: number, number: number) => ((head << BITS) | number) & 0x7fff;

type Offsets = (number[] | undefined)[];

interface Keyword {
  /** With ASCII's capitals made small. */
  codes: number[];
  owner: number;
}

function standsAt(text: string, at: number, codes: readonly number[]): boolean {
  // From its end, since its head is known to fit.
  for (let index = codes.length - 1; index >= 0; index--) {
    if (smallOf(text.charCodeAt(at + index)) !== codes[index]) return false;
  }
  return true;
}

/** Where a keyword may begin, each place followed by its head. This loop sees every character of a log. */
function candidatesIn(bytes: Uint8Array, length: number, followers: Int32Array): number[] {
  const candidates: number[] = [];
  // A keyword may end the text, so the scan runs on past it.
  for (let at = 0, head = 0; at < length + HEAD; at++) {
    const next = at < length ? (NUMBERS[bytes[at] ?? 0] ?? 0) : 0;
    if (((followers[head] ?? 0) >>> next) & 1 && at >= HEAD) candidates.push(at - HEAD, head);
    head = roll(head, next);
  }
  return candidates;
}

/** Looks for several owners' keywords, in any letter case, at the cost of one table look-up for each character. */
export class Keywords {
  /** For each head, a bit for each character that follows it in some keyword. Three in four heads lead nowhere. */
  readonly #followers = new Int32Array(2 ** (BITS * HEAD));
  readonly #byHead = new Array<Keyword[] | undefined>(2 ** (BITS * HEAD));

  constructor(owners: readonly (readonly string[])[]) {
    for (const [owner, words] of owners.entries()) {
      for (const word of new Set(words.flatMap((each) => (/^[ -~]*$/.test(each) ? each : casesOf(each))))) {
        this.#file({ codes: word.split("").map((char) => smallOf(char.charCodeAt(0))), owner });
      }
    }
  }

  /** By owner, where its keywords begin, in order. Undefined if the text has none. */
  offsetsIn(text: string): Offsets | undefined {
    let found: Offsets | undefined;
    const candidates = candidatesIn(lowBytes(text), text.length, this.#followers);
    for (let index = 0; index < candidates.length; index += 2) {
      found = this.#collect(text, candidates[index] ?? 0, candidates[index + 1] ?? 0, found);
    }
    return found;
  }

  #collect(text: string, at: number, head: number, given: Offsets | undefined): Offsets | undefined {
    let found = given;
    for (const { codes, owner } of this.#byHead[head] ?? []) {
      if (!standsAt(text, at, codes)) continue;
      found ??= [];
      const offsets = found[owner];
      if (!offsets) found[owner] = [at];
      else if (offsets[offsets.length - 1] !== at) offsets.push(at);
    }
    return found;
  }

  /** A short keyword is filed under every head that begins with it. */
  #file(keyword: Keyword): void {
    const numbers = keyword.codes.map((code) => NUMBERS[code & 0xff] ?? 0);
    const given = numbers.slice(0, HEAD);
    const open = BITS * (HEAD - given.length);
    const first = given.reduce(roll, 0) << open;
    const follower = numbers[HEAD];
    for (let head = first; head < first + 2 ** open; head++) {
      this.#followers[head] = (this.#followers[head] ?? 0) | (follower === undefined ? ~0 : 1 << follower);
      this.#byHead[head] = [...(this.#byHead[head] ?? []), keyword];
    }
  }
}

/** Beyond ASCII, a word is looked for in the cases in which people write it. */
function casesOf(word: string): string[] {
  const small = word.toLowerCase();
  return [word, small, word.toUpperCase(), small.charAt(0).toUpperCase() + small.slice(1)];
}
