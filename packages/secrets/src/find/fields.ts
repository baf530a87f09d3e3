import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { matchAt, matchesAtKeywords, type Stretch, stretchAt } from "../match.ts";
import { classifyName, NAME_PARTS, PLAINLY_SECRET } from "../names.ts";
import { nameStart, percentDecoded, QUOTE, stringsIn } from "../quoting.ts";
import { isLiteral, isNameLike, isReference } from "../values.ts";
import { gradeField, isPasswordName, kindOf, SECRET_STORE } from "./field-grades.ts";
import { isElement, readSides, readUnquoted } from "./field-values.ts";

/** These count only at the end of a name. */
const ENDINGS = "pat sas code value data content".split(" ");
/** In a Makefile, a shell's default or Go, unless a variable or a call follows. */
const ASSIGNED = String.raw`[?:]=(?![ \t]{0,60}(?:[$&*]|[\w.]{1,80}[({[]|[a-z]\w{0,40}\.[A-Za-z]))`;
const SEPARATORS = [
  String.raw`[ \t]{0,60}(?:=>|${ASSIGNED}|[:=])[ \t]{0,60}`,
  String.raw`>|(?: [\w:]{1,20}=\\{0,15}"[^"<>]{0,80}"){1,6}>`,
  // A diagnostic tells the values in an expression, on the console and under `-json`.
  String.raw`(?=[\][,]| is )(?<=[.[][\w"\\-]{1,128})(?:\]|\[[^\]\n]{1,80}\]){0,3}(?: is|(?:${QUOTE})?,${QUOTE}statement${QUOTE}:${QUOTE}is) (?=${QUOTE})`,
];
const FIELD = new RegExp(
  String.raw`(?:(?:${NAME_PARTS.join("|")})[\w-]{0,40}|(?:${ENDINGS.join("|")})(?:_?base64|_?\d{1,10})?)(?:\.\d{1,10})?` +
    `(?=(${QUOTE})?(${SEPARATORS.join("|")}))`,
  "yi",
);

const LONGEST_NAME = 64;
/** Under any other name it would be an id or a digest. */
const PLANNED_HEX = /(?<= = )\\*"[\da-f]{32,128}\\*"/y;
const BLANKED = /"?(?:[A-Z]{4})?\*{5,}(?:"(?! [-=]>)|[A-Z\d]{4}\/)/y;
/** Not the start of a date, a version or a word, nor an error's code with more of its message after it. */
const NUMBER = /(cty\.NumberU?IntVal\(|)(\d{4,64})(?![\w%/:-]|\.\w| [([])/y;

/** Digits without quotes, as JSON and Go's `%v` print a PIN. Fewer than six may be a count, or in a sentence an error's code. */
function readNumbers(text: string, name: string, from: number, sides: readonly (number | undefined)[]): Stretch[] {
  const matches = sides.flatMap((at) => {
    const match = at === undefined ? null : matchAt(NUMBER, text, at);
    return match ? [match] : [];
  });
  if (matches.length === 0 || !PLAINLY_SECRET.test(name) || text[from - 1] === "/") return [];
  const isLongEnough = ({ 2: digits = "", index }: RegExpExecArray) =>
    digits.length >= 6 || (isPasswordName(name) && !/\w: $/.test(text.slice(index - 3, index)));
  if (!matches.some(isLongEnough)) return [];
  return matches.map(({ 1: wrapper = "", 2: digits = "", index }) => stretchAt(index + wrapper.length, digits));
}

/** Google ends an error with a reference for its support. */
const isHelpToken = (text: string, from: number) => /Help[\s│]+$/.test(text.slice(Math.max(0, from - 16), from));

function find(context: SecretContext): FoundSecret[] {
  const { text, whole } = context;
  const found: FoundSecret[] = [];
  // Searched once, however many values the record has.
  let namesStore: boolean | undefined;
  let covered = 0;
  for (const { 0: tail, 1: nameQuote = "", 2: separator = "", index } of matchesAtKeywords(FIELD, context)) {
    if (index < covered) continue;
    const from = nameStart(text, index);
    const name = text.slice(from, index + tail.length);
    const named = classifyName(name);
    if (named === "harmless" || named === "unknown" || /(?:authorization|cookie)$/i.test(name)) continue;
    const at = index + tail.length + nameQuote.length + separator.length;
    // In prose, as in `invalid value: "x"`, a payload's name is only a word.
    const mayBeProse = named === "payload" && !nameQuote && separator !== "=" && !isElement(separator);
    if (mayBeProse && !/^[A-Z]|_/.test(name) && !(name === "value" && matchAt(PLANNED_HEX, text, at))) continue;
    if (name === "Token" && isHelpToken(text, from)) continue;

    // The AWS provider blanks three such fields in every request.
    if (matchAt(BLANKED, text, at)) continue;
    const { first, second, newAt } = isElement(separator) ? {} : readSides(text, at);
    const stretches: Stretch[] = [first, second].filter((side) => side !== undefined);
    const { word: bare, longer, lines = [] } = first || nameQuote ? {} : readUnquoted(text, name, from, separator, at);
    for (const more of longer ? [longer] : lines) stretches.push(more);
    if (bare) {
      // What was taken for a value may end in the name of the next field.
      covered = bare.end - (/["'\\:]/.test(text.charAt(bare.end)) ? LONGEST_NAME : 0);
      stretches.push({ start: bare.start, end: bare.end, value: percentDecoded(bare.value) });
    }
    if (named === "secret" && !bare && !isElement(separator)) {
      // The number of a key or a token is as often its id, which must stay wherever else it stands.
      const grade = isPasswordName(name) ? "suspect" : "opaque";
      for (const number of readNumbers(text, name, from, [at, newAt]))
        found.push({ ...number, kind: kindOf(name, named), grade });
    }
    for (const stretch of stretches) {
      const { start, end, value } = stretch;
      if (isLiteral(value) || isReference(value)) continue;
      if (named === "payload" && whole) namesStore ??= SECRET_STORE.test(whole);
      const grade = named === "payload" && namesStore ? "credential" : gradeField({ text, name, named, from, stretch });
      if (!grade) continue;
      found.push({ start, end, value, kind: kindOf(name, named), grade });
      if (grade !== "credential") continue;
      for (const member of stringsIn(value)) {
        if (!isNameLike(member)) found.push({ start, end, value: member, grade: "suspect" });
      }
    }
  }
  return found;
}

export const fields: SecretFinder = {
  name: "fields",
  description: "Values whose name gives them away, in JSON, XML, HCL, YAML, a query, a log field or a Go struct.",
  keywords: [...NAME_PARTS, ...ENDINGS],
  find,
};
