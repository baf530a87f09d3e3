import type { FoundSecret, SecretContext, SecretFinder, SecretGrade } from "@tftrace/core";
import { matchesAtKeywords } from "../match.ts";
import { classifyName } from "../names.ts";
import { QUOTE, readBare, readQuoted, readString, stringsIn } from "../quoting.ts";
import { holdsGenerated, isLiteral, isNameLike, isOrdinary, isReference, looksRandom } from "../values.ts";
import { namesKey } from "./field-grades.ts";

const ASSIGNMENT = new RegExp(
  String.raw`-(var|backend-config)(=|[ \t]{1,4}|${QUOTE},? ?)(${QUOTE})?([\w.-]{1,128}) ?=|TF_VAR_(\w{1,128})=`,
  "y",
);
const QUOTE_BEFORE = new RegExp(`(${QUOTE})-?$`);

/** How far to trust that the value of a variable or backend setting is a secret. */
function judgeSetting(name: string, value: string): SecretGrade {
  const named = classifyName(name);
  if (isLiteral(value)) return "opaque";
  if (isReference(value)) return named === "secret" ? "suspect" : "opaque";
  if (namesKey(name, value)) return "opaque";
  if (named === "secret") return "credential";
  if (named === "harmless") return looksRandom(value) ? "suspect" : "opaque";
  if (holdsGenerated(value)) return named === "key" ? "credential" : "secret";
  return isOrdinary(value) || isNameLike(value) ? "opaque" : "suspect";
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  let covered = 0;
  for (const match of matchesAtKeywords(ASSIGNMENT, context)) {
    if (match.index < covered) continue;
    const [whole, flag, separator, ownQuote, setting, variable] = match;
    const start = match.index + whole.length;
    const before = text.slice(Math.max(0, match.index - 17), match.index);
    const quote = ownQuote ?? (separator === "=" ? QUOTE_BEFORE.exec(before)?.[1] : undefined);
    const stretch = quote ? readQuoted(text, start, quote) : (readString(text, start) ?? readBare(text, start));
    covered = stretch.end;
    const kind = flag ? `-${flag} value` : "TF_VAR_ value";
    const name = setting ?? variable ?? "";
    // A list is not itself the secret, and `["a"]` also stands in addresses.
    const members = stringsIn(stretch.value);
    if (members.length > 0) yield { ...stretch, kind, grade: "opaque" };
    for (const value of members.length > 0 ? members : [stretch.value]) {
      yield { ...stretch, value, kind, grade: judgeSetting(name, value) };
    }
  }
}

export const settings: SecretFinder = {
  name: "settings",
  description: "Values of -var, -backend-config and TF_VAR_, as Go prints arguments or as a shell takes them.",
  keywords: ["-var", "-backend-config", "TF_VAR_"],
  find,
};
