import { readBytes } from "../bytes.ts";
import { matchAt, stretchAt } from "../match.ts";
import { GREATER, readQuoted } from "../quoting.ts";
import { KEY, KEY_NAME, type MapReader, type MapReading, type Member } from "./member.ts";
import { HEREDOC, readHeredoc, readNested } from "./nested.ts";
import { BEFORE_NESTED, BEFORE_STRING, DUMPED_TYPE, MARK, NO_VALUE, OPENING_QUOTE } from "./notation.ts";

/** Commas, comments, marks, types, line breaks at any depth of quoting, and what a plan or a log field puts before each line. */
const GAP = String.raw`(?:[\s,|│+~-]|\\+[nrt]|# [^\r\n\\]{0,200}(?=[\r\n\\])|${MARK}|${DUMPED_TYPE}){0,400}`;
const KEY_AND_SIGN = new RegExp(String.raw`${GAP}${KEY}[ \t]{0,250}[:=][ \t]{0,60}(?:${DUMPED_TYPE})?`, "y");
const CLOSING = new RegExp(String.raw`${GAP}(?:[}\]]|${GREATER})`, "y");
const WORD = String.raw`[^\s"'\\,{}[\]]+`;
const OTHER_VALUES = [
  `(?<wrapper>${BEFORE_STRING})?${OPENING_QUOTE}`,
  `(?<heredoc>${HEREDOC})`,
  `(?<nested>${BEFORE_NESTED})`,
  NO_VALUE,
].join("|");
const VALUE = new RegExp(`${OTHER_VALUES}|(?<bare>${WORD})`, "y");
/** YAML's bare values may have spaces. Outside braces they could not be told from a sentence. */
const VALUE_IN_BRACES = new RegExp(
  `${OTHER_VALUES}|(?<bare>(?<=: +)${WORD}(?: +(?![#│|]|${KEY_NAME}[:=])${WORD}){0,100}|${WORD})`,
  "y",
);
const ARROW = / -> /y;
const BEFORE_ITEM = new RegExp(` -> |${GAP}`, "y");
/** Of bare words, only those that no sentence goes on with. */
const ITEM = new RegExp(
  String.raw`${OTHER_VALUES}|(?<bare>(?<!-)\d[\d.]*)(?=,|(?:\s|\\+n)*\])|(?:\d[\d.e+-]*|null|nil|true|false)(?=,)`,
  "y",
);
/** The plugin framework escapes nothing in a string, so only its bracket ends one. */
const UNESCAPED = new RegExp(
  String.raw`((?:(?!tftypes\.)[\s\S]){0,16384}?)(?<!\\)\\*"${GREATER}(?=,\s|${GREATER})`,
  "y",
);

/** Adds the value at `from`, and returns its end. That is `from` itself if there is none. */
export function readValue(text: string, from: number, members: Member[], pattern = VALUE): number {
  const bytes = readBytes(text, from);
  if (bytes) {
    members.push(bytes);
    return bytes.end;
  }
  const match = matchAt(pattern, text, from);
  const at = from + (match?.[0].length ?? 0);
  const { wrapper, quote, heredoc, nested, bare } = match?.groups ?? {};
  if (heredoc) return readHeredoc(text, at, members);
  if (nested) return readNested(text, at, members) ?? from;
  if (bare) members.push(stretchAt(from, bare));
  if (!quote) return at;
  const unescaped = wrapper?.startsWith("tftypes") && matchAt(UNESCAPED, text, at)?.[1];
  if (typeof unescaped === "string") {
    members.push(stretchAt(at, unescaped));
    return UNESCAPED.lastIndex;
  }
  const string = readQuoted(text, at, quote);
  members.push(string);
  return string.end + quote.length + (wrapper ? 1 : 0);
}

/** The values of a map in JSON, HCL, a plan or YAML, up to the first thing that does not look like a key and its value. */
export function readPairs(text: string, from: number, value = VALUE): MapReading {
  const members: Member[] = [];
  let end = from;
  for (let key = matchAt(KEY_AND_SIGN, text, end); key; key = matchAt(KEY_AND_SIGN, text, end)) {
    const start = key.index + key[0].length;
    end = readValue(text, start, members, value);
    if (end === start) break;
    if (matchAt(ARROW, text, end)) end = readValue(text, ARROW.lastIndex, members, value);
  }
  return { members, end, isClosed: matchAt(CLOSING, text, end) !== null };
}

/** The items of a list, up to the first thing that does not look like one. */
export function readItems(text: string, from: number): MapReading {
  const members: Member[] = [];
  let end = from;
  while (matchAt(BEFORE_ITEM, text, end)) {
    const start = BEFORE_ITEM.lastIndex;
    const after = readValue(text, start, members, ITEM);
    if (after === start) break;
    end = after;
  }
  return { members, end, isClosed: matchAt(CLOSING, text, end) !== null };
}

export const readInBraces: MapReader = (text, from) => readPairs(text, from, VALUE_IN_BRACES);
