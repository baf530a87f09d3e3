import { readBytes } from "../bytes.ts";
import { matchAt, stretchAt } from "../match.ts";
import { ANY_NAME, KEY_NAME, type MapReading, type Member } from "./member.ts";

const FIRST_KEY = new RegExp(` *${ANY_NAME}:`, "y");
/** A value may hold brackets of its own, so one ends the map only where what follows could follow a map. */
const TOKEN = new RegExp(String.raw`(\[)|(\](?=[\s\]})"\\,.:;]|$))|(\])|( +${KEY_NAME}:)|[^\][ \r\n]+| +`, "y");

/** The values of a map as Go's `%v` prints it, with no quotation marks: `map[user:Bob Smith pin:4711]`. */
export function readGoMap(text: string, from: number): MapReading {
  const members: Member[] = [];
  if (!matchAt(FIRST_KEY, text, from)) return { members, end: from, isClosed: true };
  let start = FIRST_KEY.lastIndex;
  let at = start;
  const endValue = () => {
    const bytes = readBytes(text, start);
    members.push(bytes?.end === at ? bytes : stretchAt(start, text.slice(start, at)));
  };
  for (let depth = 0, match = matchAt(TOKEN, text, at); match; match = matchAt(TOKEN, text, at)) {
    const [token, opens, mayEnd, closes, key] = match;
    if (depth === 0 && (mayEnd || key)) {
      endValue();
      if (mayEnd) return { members, end: at, isClosed: true };
      start = at + token.length;
    }
    if (opens) depth++;
    else if (depth > 0 && (mayEnd || closes)) depth--;
    at += token.length;
  }
  endValue();
  return { members, end: at, isClosed: false };
}
