import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { matchAt, matchesAtKeywords, type Stretch, stretchAt } from "../match.ts";
import { classifyName } from "../names.ts";
import { nameStart, percentDecoded, QUOTE, readBare, readString, stringsIn } from "../quoting.ts";
import { isLiteral, isNameLike, isOrdinary, isReference, looksRandom, SAMPLE } from "../values.ts";
import { gradeField, isPasswordName, kindOf, PLAINLY_SECRET, SECRET_STORE } from "./field-grades.ts";

/** Some part of every name that `classifyName` may call a secret or a key. */
const PARTS =
  "pass pw psk secret token key cred auth sig jwt bearer plaintext conn dsn kube session external assertion phash".split(
    " ",
  );
/** These count only at the end of a name. */
const ENDINGS = "pat sas code value data content".split(" ");
const FIELD = new RegExp(
  String.raw`(?:(?:${PARTS.join("|")})[\w-]{0,40}|(?:${ENDINGS.join("|")})(?:_?base64|_?\d{1,10})?)(?:\.\d{1,10})?` +
    String.raw`(?=(${QUOTE})?([ \t]{0,60}(?:=>|[:=])[ \t]{0,60}|>|(?: [\w:]{1,20}=\\{0,15}"[^"<>]{0,80}"){1,6}>))`,
  "yi",
);

/** What Go, cty and go-spew print between a name and its string. */
const WRAPPER =
  /cty\.StringVal\(|\[\](?:string\{|(?:byte|uint8)\((?=\\*"))|\[(?=\\*")|(?<=token\\*": ?)\{\s*\\*"id\\*": ?|[*&]terraform\.ResourceAttrDiff\{Old:|\(\*?string\) ?(?:\(0x[\da-f]+\)\()?\(len=\d+\) /y;
const COLLECTION = /[{[]{1,4}(?:[\w-]{1,64} ?[=:]|[\s"\\])/y;
/** Other finders read what follows it. */
const TYPED_COLLECTION = /map\[string\][\w.[\] ]{1,30}(?:\{\\*["}]|\(nil\))|\[\](?:uint8|byte)(?:\(nil\)|\{[\d}])/y;
const BLANKED = /"?(?:[A-Z]{4})?\*{5,}(?:"(?! [-=]>)|[A-Z\d]{4}\/)/y;
const NEW_VALUE = / [-=]> |, New:/y;
const LITERAL = /null|true|false|-?\d[\d.]*/y;
const ELEMENT_TEXT = /(\s{0,80}<!\[CDATA\[[\s|]{0,80})([^\r\n]{1,16384}?)(?=\]\]>|…|$)|([^<\r\n"]{1,16384})(?=<|…|$)/my;
/** As ODBC quotes a password that holds a semicolon. */
const BRACED = /(?<=;\w{1,20}=)\{([^{}\r\n"]{1,256})\}/y;
const YAML_VALUE = /(?<=^[ \t│|-]{0,80}[a-z][\w-]{1,80}: {1,8})[^\s"'\\|>{[(<$][^\r\n"\\#]{0,255}(?<=\S)(?= *$| #)/my;
/** Not the start of a date, a version or a word, nor an error's code with more of its message after it. */
const NUMBER = /(cty\.NumberU?IntVal\(|)(\d{4,64})(?![\w%/:-]|\.\w| [([])/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour is reset at the end of a line
const LAST_WORD = /[ \t]*(?:$|["'\\\x1b])/my;

/** The string at `at`, and the other side of a change. The two need not be of one type, as in `null -> "new"`. */
function readSides(text: string, at: number): { first: Stretch | undefined; newAt?: number } {
  const first = readString(text, at + (matchAt(WRAPPER, text, at)?.[0].length ?? 0));
  const end = first?.after ?? at + (matchAt(LITERAL, text, at)?.[0].length ?? 0);
  const arrow = end > at && matchAt(NEW_VALUE, text, end)?.[0];
  return arrow ? { first, newAt: end + arrow.length } : { first };
}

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

/** A long word such as `a:1,b:2,…` is no value. Judged by its start, it is not read to its end for each name in it. */
function isRunOfFields(text: string, start: number): boolean {
  const head = readBare(text.slice(start, start + 2 * SAMPLE), 0).value.slice(0, SAMPLE);
  return head.length === SAMPLE && head.includes(":") && !looksRandom(head);
}

/** After `token: ` may come the rest of a sentence, or the news of a resource whose name ends that way. */
function readAfterColon(text: string, name: string, from: number, at: number): Stretch | undefined {
  if (name.includes(".") || /[:/]/.test(text.charAt(from - 1)) || matchAt(TYPED_COLLECTION, text, at)) return undefined;
  const line = /pass(?:word|wd|phrase)$/i.test(name) && matchAt(YAML_VALUE, text, at)?.[0];
  if (line && !line.includes(": ")) return stretchAt(at, line);
  const start = text[at] === "[" ? at + 1 : at;
  const isHeaderName = /^(?:x-|[a-z]+-(?:key|token)$)/i.test(name);
  if (!isHeaderName && isRunOfFields(text, start)) return undefined;
  const stretch = readBare(text, start);
  const { value, end } = stretch;
  const isHeader = isHeaderName && !isOrdinary(value);
  const isPassword = /^(?![(*&{]|0x)[^:=/]{6,}=*$/.test(value) && /[a-z]/i.test(value) && /[\d!@#$%^]/.test(value);
  // Not a word, nor an error's code such as `InvalidClientTokenId`.
  const isLoneWord =
    PLAINLY_SECRET.test(name) && /^[a-z]\w{11,}$/.test(value) && matchAt(LAST_WORD, text, end) !== null;
  return text[end] !== ":" && (isHeader || isPassword || isLoneWord || looksRandom(value)) ? stretch : undefined;
}

function readElement(text: string, from: number, at: number): Stretch | undefined {
  if (!/<(?:\w+:)?$/.test(text.slice(Math.max(0, from - 12), from))) return undefined;
  const [, opening = "", data, content = data] = matchAt(ELEMENT_TEXT, text, at) ?? [];
  return content?.trim() ? stretchAt(at + opening.length, content.trimEnd()) : undefined;
}

function readUnquoted(text: string, name: string, from: number, separator: string, at: number): Stretch | undefined {
  if (isElement(separator)) return readElement(text, from, at);
  if (separator !== "=") return readAfterColon(text, name, from, at);
  const braced = matchAt(BRACED, text, at)?.[1];
  if (braced) return stretchAt(at + 1, braced);
  // The members of a map or list have names of their own.
  if (matchAt(COLLECTION, text, at)) return undefined;
  return readBare(text, at, { inQuery: /(?:[?&]|\\u0026)$/.test(text.slice(Math.max(0, from - 6), from)) });
}

const isElement = (separator: string) => separator === ">" || separator.endsWith('">');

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
    // In prose, as in `invalid value: "x"`, a payload's name is only a word.
    if (named === "payload" && !nameQuote && separator !== "=" && !isElement(separator) && !/^[A-Z]|_/.test(name))
      continue;
    if (name === "Token" && isHelpToken(text, from)) continue;

    const at = index + tail.length + nameQuote.length + separator.length;
    // The AWS provider blanks three such fields in every request.
    if (matchAt(BLANKED, text, at)) continue;
    const { first, newAt } = isElement(separator) ? {} : readSides(text, at);
    const second = newAt === undefined ? undefined : readString(text, newAt);
    const stretches: Stretch[] = [first, second].filter((side) => side !== undefined);
    const bare = !first && !nameQuote && readUnquoted(text, name, from, separator, at);
    if (bare) {
      covered = bare.end;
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
  keywords: [...PARTS, ...ENDINGS],
  find,
};
