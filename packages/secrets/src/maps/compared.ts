import { matchAt } from "../match.ts";
import { readerAfter } from "./brackets.ts";
import type { MapReading, Member } from "./member.ts";
import { BEFORE_PAIRS, MARK } from "./notation.ts";
import { readValue } from "./pairs.ts";

const PAIRS = new RegExp(BEFORE_PAIRS, "y");
/** The end of one side, and the words that lead to the next. */
const BEFORE_SIDE = new RegExp(String.raw`(?:[\s│a-z,})]|${MARK}){1,100}?(?=cty\.)`, "y");

/** Both sides of what core says of an inconsistent provider: `was cty.MapVal(…), but now cty.MapVal(…)`. */
export function readCompared(text: string, from: number): MapReading {
  const members: Member[] = [];
  let end = from;
  let isClosed = true;
  for (let sides = 0; sides < 2 && isClosed && matchAt(BEFORE_SIDE, text, end); sides++) {
    const start = BEFORE_SIDE.lastIndex;
    const bracket = matchAt(PAIRS, text, start)?.[0];
    const map = bracket ? readerAfter(bracket)(text, start + bracket.length) : undefined;
    for (const member of map?.members ?? []) members.push(member);
    end = map ? map.end : readValue(text, start, members);
    isClosed = map ? map.isClosed : text[end - 1] === ")";
  }
  return { members, end, isClosed };
}
