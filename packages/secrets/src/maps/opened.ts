import { SPACE } from "../quoting.ts";
import { readerAfter } from "./brackets.ts";
import { readCompared } from "./compared.ts";
import { type Member, shifted } from "./member.ts";
import { prefixedLines } from "./prefixed.ts";
import { acrossBreaks } from "./wrapped.ts";

/** Core's note on a map, or on one of its members. */
const NOTE = String.raw`(?:\.[\w.-]{1,253}|\[[^\]\n]{1,260}\])?:${SPACE}(?<note>was|planned${SPACE}value)\b`;
/** A console may have wrapped the line before a bracket. A bare brace on the next line is a JSON record's own. */
const WRAP = String.raw`(?:\r?\n(?!\{)│? ?)?`;
/** A comment or an anchor may follow the name of a YAML map. */
const LINE_END = String.raw`(?:[#&][^\r\n\\]{0,200})?(?=\r?\n|\\+[rn]|$)`;

/** What stands between a map's name and its first member, as a pattern. */
export const openingWith = (bracket: string): string =>
  String.raw`(?:${NOTE}|[ \t]{0,60}[:=][ \t]{0,60}(?:${WRAP}(?<bracket>${bracket})|${LINE_END}))`;

/** A map within others is read once for each of them. */
const DEEPEST = 4;

interface OpenedMap<Opening> {
  opening: Opening;
  members: Member[];
  end: number;
}

/** The maps of one text, each after a match that ends with `openingWith`. */
export function* readOpened<Opening extends RegExpExecArray>(
  text: string,
  openings: readonly Opening[],
  readWithoutBracket: (text: string, from: number, opening: RegExpExecArray) => Member[],
): Iterable<OpenedMap<Opening>> {
  const readWrapped = acrossBreaks(text);
  function membersAfter(opening: RegExpExecArray, from: number): Member[] {
    const { note, bracket } = opening.groups ?? {};
    const read = note ? readCompared : bracket ? readerAfter(bracket) : undefined;
    const prefixed = prefixedLines(text, opening.index, from);
    if (prefixed === "") return read ? readWrapped(read, from).members : readWithoutBracket(text, from, opening);
    return shifted(read ? read(prefixed, 0).members : readWithoutBracket(prefixed, 0, opening), from);
  }

  let endsAround: number[] = [];
  for (const opening of openings) {
    endsAround = endsAround.filter((end) => end > opening.index);
    if (endsAround.length >= DEEPEST) continue;
    const from = opening.index + opening[0].length;
    const members = membersAfter(opening, from);
    const end = members.reduce((last, { end }) => Math.max(last, end), from);
    endsAround.push(end);
    yield { opening, members, end };
  }
}
