import { classifyName } from "../names.ts";
import { QUOTE, readBare, readQuoted, readString } from "../quoting.ts";
import { allMatches, type Certainty, type Sighting } from "../sighting.ts";
import { isLiteral, isOrdinary, isReference, looksRandom } from "../values.ts";

const ASSIGNMENT = new RegExp(
  String.raw`-(var|backend-config)(=|[ \t]{1,4}|${QUOTE},? ?)(${QUOTE})?([\w.-]{1,128}) ?=|TF_VAR_(\w{1,128})=`,
  "g",
);
const QUOTE_BEFORE = new RegExp(`(${QUOTE})-?$`);

/** How far to trust that the value of a variable or backend setting is a secret. */
function judgeSetting(name: string, value: string): Certainty {
  const named = classifyName(name);
  if (isLiteral(value)) return "opaque";
  if (isReference(value)) return named === "secret" ? "suspect" : "opaque";
  if (named === "secret") return "credential";
  if (named === "harmless") return looksRandom(value) ? "suspect" : "opaque";
  if (looksRandom(value)) return "credential";
  return isOrdinary(value) || value.length < 10 ? "opaque" : "suspect";
}

const STRING = /"((?:[^"\\]|\\.){0,4096})"(\s{0,8}[:=])?/g;

function stringsIn(value: string): string[] {
  if (!/^\s*[{[]/.test(value)) return [];
  const members = allMatches(STRING, value.slice(0, 16_384)).filter(({ 2: isKey }) => !isKey);
  return members.map(({ 1: content = "" }) => readQuoted(content, 0, '"').value);
}

/** `-var` and `-backend-config` values, as Go prints a list of arguments or as a shell takes them, and `TF_VAR_` values. */
export function* findArguments(text: string): Iterable<Sighting> {
  let covered = 0;
  for (const match of allMatches(ASSIGNMENT, text)) {
    if (match.index < covered) continue;
    const [whole, flag, separator, ownQuote, setting, variable] = match;
    const start = match.index + whole.length;
    const before = text.slice(Math.max(0, match.index - 17), match.index);
    const quote = ownQuote ?? (separator === "=" ? QUOTE_BEFORE.exec(before)?.[1] : undefined);
    const stretch = quote ? readQuoted(text, start, quote) : (readString(text, start) ?? readBare(text, start));
    covered = stretch.end;
    const kind = flag ? `-${flag} value` : "TF_VAR_ value";
    const name = setting ?? variable ?? "";
    yield { ...stretch, kind, certainty: judgeSetting(name, stretch.value) };
    // A map or list is never quoted whole elsewhere in the log, but its strings are.
    for (const value of stringsIn(stretch.value))
      yield { ...stretch, value, kind, certainty: judgeSetting(name, value) };
  }
}
