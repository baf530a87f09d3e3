import { matchAt, type Stretch } from "./match.ts";

/** A quotation mark at any depth of nesting, as a pattern: each enclosing string puts backslashes before it. */
export const QUOTE = String.raw`\\{0,15}["']`;

/** White space, as a pattern. A console may have wrapped the line there, and begun the next with its bar. */
export const SPACE = String.raw`[\s│]{1,12}`;

const LONGEST_VALUE = 16_384;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const unescapeOnce = (text: string) =>
  text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, wide, narrow, char) =>
    char ? (ESCAPES[char] ?? char) : String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );

/** Go's JSON has escapes for `&`, `<` and `>`. These patterns take a mark in either spelling. */
export const AMPERSAND = String.raw`(?:&|\\{1,16}u0026)`;
export const LESS = String.raw`(?:<|\\{1,16}u003c)`;
export const GREATER = String.raw`(?:>|\\{1,16}u003e)`;
export const ESCAPED_MARK = String.raw`\\{1,16}u00(?:26|3c|3e)`;
const ESCAPED_MARKS = new RegExp(ESCAPED_MARK, "g");

/** A word without quotation marks of its own, and what it spells if it stands in such JSON. */
export const wordAt = (start: number, word: string): Stretch => ({
  start,
  end: start + word.length,
  value: word.includes("\\") ? word.replace(ESCAPED_MARKS, (mark) => unescapeOnce(mark.slice(-6))) : word,
});

function closingQuote(text: string, start: number, depth: number): number {
  let backslashes = 0;
  for (let at = start; at < text.length; at++) {
    const char = text[at];
    if (char === "\n" || char === "\r") return at;
    if (char === '"') {
      if (backslashes % (2 * depth + 2) === depth) return at - depth;
      // hclog escapes a quote but not a backslash, so there an even number of them does not end the outer string.
      const endsOuter = backslashes < depth || (backslashes % 2 === 0 && ",}]".includes(text.charAt(at + 1)));
      if (endsOuter) return at - backslashes;
    }
    backslashes = char === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}

/** A double quotation mark may end the string around it, unless it is JSON's or the single one follows closely. */
const SINGLE_QUOTED = new RegExp(
  String.raw`[{[] ?\\*"(?!,)[^'\r\n]{0,${LONGEST_VALUE}}[}\]](?=\\*')|(?:[^'"\\\r\n]|\\[^'\r\n]|"(?=[^'"\s]{0,64}')){0,${LONGEST_VALUE}}`,
  "y",
);

/** The rest of a string that `quote` opened. If it was cut short, it ends with its line or the string around it. */
export function readQuoted(text: string, start: number, quote: string): Stretch {
  if (quote.endsWith("'")) return wordAt(start, matchAt(SINGLE_QUOTED, text, start)?.[0] ?? "");
  const end = closingQuote(text, start, quote.length - 1);
  let value = text.slice(start, end);
  for (let width = quote.length; width >= 1 && value.includes("\\"); width >>= 1) value = unescapeOnce(value);
  return { start, end, value };
}

/** A generated password may hold `&` and `<`, so these end a value only where a field or a tag follows. */
const WITHIN_WORD = String.raw`(?!-{5})[^\s"'\\&<>;\x1b]|${GREATER}|${LESS}(?![/!]|\w{1,20}(?:[ /]|${GREATER}))`;
const AMPERSAND_WITHIN = String.raw`${AMPERSAND}(?![\w.%[\]-]{1,128}=|#?\w{2,4};|[&\s"']|\\(?!\\*u003[ce])|$)`;
const BARE = new RegExp(`(?:${WITHIN_WORD}|${AMPERSAND_WITHIN}){0,${LONGEST_VALUE}}`, "y");
const BARE_IN_QUERY = new RegExp(`(?:${WITHIN_WORD}){0,${LONGEST_VALUE}}`, "y");

/** A value without quotes, less the punctuation of the sentence or structure around it. */
export function readBare(text: string, start: number, { inQuery = false } = {}): Stretch {
  const word = matchAt(inQuery ? BARE_IN_QUERY : BARE, text, start)?.[0] ?? "";
  let length = word.length;
  while (length > 0 && ",.:)]}`".includes(word.charAt(length - 1))) length--;
  return wordAt(start, word.slice(0, length));
}

const OPENING = new RegExp(
  String.raw`${QUOTE}(?!,\s?\\*"|[}\]]{1,9}(?:[\s,."]|:(?![^\s"\\]{4})|\\(?!\\*u00)|$)|\s|$)`,
  "y",
);

/** The string that opens here, if one does. In `"…&token=", "next"` the mark closes one. */
export function readString(text: string, at: number): (Stretch & { after: number }) | undefined {
  const quote = matchAt(OPENING, text, at)?.[0];
  if (!quote) return undefined;
  const { start, end, value } = readQuoted(text, at + quote.length, quote);
  return { start, end, value, after: end + quote.length };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes end in a letter
const ESCAPE_TAIL = /(?<=\\)(?:u[\da-f]{4}|[nrt])|(?<=(?:\x1b|\\u001b)\[[\d;]{0,20})\d*m|(?<=%)[\dA-F]{2}/y;

const NAME_BEFORE = /(?<=([\w.+-]{0,128}))/y;

/** Where the name that ends at `end` starts. The `n` of `\n` and the `m` of a colour code are no part of it. */
export function nameStart(text: string, end: number): number {
  const start = end - (matchAt(NAME_BEFORE, text, end)?.[1]?.length ?? 0);
  return Math.min(end, start + (matchAt(ESCAPE_TAIL, text, start)?.[0].length ?? 0));
}

export function percentDecoded(text: string): string {
  if (!text.includes("%")) return text;
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** What a Base64 text spells, if that is text. */
export function base64Decoded(text: string): string | undefined {
  try {
    const decoded = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    return /^[\s!-~]+$/.test(decoded) ? decoded : undefined;
  } catch {
    return undefined;
  }
}

const MEMBER = /"((?:[^"\\]|\\.){0,4096})"(\s{0,8}[:=])?/g;

/** The strings of a map or list. It is never quoted whole elsewhere in a log, but they are. */
export function stringsIn(value: string): string[] {
  if (!/^\s*[{[]/.test(value)) return [];
  const members = [...value.slice(0, LONGEST_VALUE).matchAll(MEMBER)].filter(({ 2: isKey }) => !isKey);
  return members.map(({ 1: content = "" }) => readQuoted(content, 0, '"').value);
}
