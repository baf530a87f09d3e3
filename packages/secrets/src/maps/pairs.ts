import { matchAt, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { KEY, KEY_NAME, type Member } from "./member.ts";
import { HEREDOC, readHeredoc, readNested } from "./nested.ts";

/** Commas, comments, line breaks at any depth of quoting, and what a plan or a log field puts before each line. */
const GAP = String.raw`(?:[\s,|│+~-]|\\+[nrt]|# [^\r\n\\]{0,200}(?=[\r\n\\])){0,400}`;
const KEY_AND_SIGN = new RegExp(String.raw`${GAP}${KEY}[ \t]{0,250}[:=][ \t]{0,60}`, "y");
const WORD = String.raw`[^\s"'\\,{}[\]]+`;
const OTHER_VALUES = [
  `(?<quote>${QUOTE})`,
  `(?<heredoc>${HEREDOC})`,
  // Go's `%#v` puts a type before the brace.
  String.raw`(?<nested>jsonencode\(|(?:(?:map\[string\]|\[\])[\w .]{1,20}(?:\{\})?)?\{|\[)`,
  // What a plan says in place of a value.
  String.raw`\((?:sensitive|known after|write-only|ephemeral)[a-z, -]{0,40}\)`,
].join("|");
const VALUE = new RegExp(`${OTHER_VALUES}|(?<bare>${WORD})`, "y");
/** YAML's bare values may have spaces. Outside braces they could not be told from a sentence. */
const VALUE_IN_BRACES = new RegExp(
  `${OTHER_VALUES}|(?<bare>(?<=: )${WORD}(?: (?![#│|]|${KEY_NAME}[:=])${WORD}){0,100}|${WORD})`,
  "y",
);
const ARROW = / -> /y;

/** Adds the value at `from`, and returns its end. That is `from` itself if there is none. */
function readValue(pattern: RegExp, text: string, from: number, members: Member[]): number {
  const match = matchAt(pattern, text, from);
  const at = from + (match?.[0].length ?? 0);
  const { quote, heredoc, nested, bare } = match?.groups ?? {};
  if (heredoc) return readHeredoc(text, at, members);
  if (nested) return readNested(text, at, members) ?? from;
  if (bare) members.push(stretchAt(from, bare));
  if (!quote) return at;
  const string = readQuoted(text, at, quote);
  members.push(string);
  return string.end + quote.length;
}

/** The values of a map in JSON, HCL, a plan or YAML, up to the first thing that does not look like a key and its value. */
export function readPairs(text: string, from: number, { inBraces = false } = {}): Member[] {
  const value = inBraces ? VALUE_IN_BRACES : VALUE;
  const members: Member[] = [];
  for (let key = matchAt(KEY_AND_SIGN, text, from); key; ) {
    const start = key.index + key[0].length;
    let end = readValue(value, text, start, members);
    if (end === start) break;
    if (matchAt(ARROW, text, end)) end = readValue(value, text, ARROW.lastIndex, members);
    key = matchAt(KEY_AND_SIGN, text, end);
  }
  return members;
}

const GO_PAIR = new RegExp(String.raw` ?${KEY_NAME}:((?:[^\s\][]|\[[^\s\][]*\]| (?!${KEY_NAME}:))*)`, "y");

/** The values of a map as Go's `%v` prints it, with no quotation marks: `map[user:Bob Smith pin:4711]`. */
export function readGoMap(text: string, from: number): Member[] {
  const members: Member[] = [];
  for (let pair = matchAt(GO_PAIR, text, from); pair; pair = matchAt(GO_PAIR, text, GO_PAIR.lastIndex)) {
    const [, value = ""] = pair;
    members.push(stretchAt(GO_PAIR.lastIndex - value.length, value));
  }
  return members;
}
