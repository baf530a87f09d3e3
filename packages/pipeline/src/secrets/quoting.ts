import { matchAt, type Stretch, stretchAt } from "./sighting.ts";

/** A quotation mark at any depth of nesting, as a pattern: each enclosing string puts backslashes before it. */
export const QUOTE = String.raw`\\{0,15}["']`;

const LONGEST_VALUE = 16_384;
const ESCAPES: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

const unescapeOnce = (text: string) =>
  text.replace(/\\(?:u([\da-f]{4})|x([\da-f]{2})|(.))/gi, (_, wide, narrow, char) =>
    char ? (ESCAPES[char] ?? char) : String.fromCharCode(Number.parseInt(wide ?? narrow, 16)),
  );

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

const SINGLE_QUOTED = new RegExp(String.raw`(?:[^'"\\\r\n]|\\[^'\r\n]|"(?=[^'"\s]{0,64}')){0,${LONGEST_VALUE}}`, "y");

/** The rest of a string that `quote` opened. If it was cut short, it ends with its line or the string around it. */
export function readQuoted(text: string, start: number, quote: string): Stretch {
  if (quote.endsWith("'")) return stretchAt(start, matchAt(SINGLE_QUOTED, text, start)?.[0] ?? "");
  const end = closingQuote(text, start, quote.length - 1);
  let value = text.slice(start, end);
  for (let width = quote.length; width >= 1; width >>= 1) value = unescapeOnce(value);
  return { start, end, value };
}

const BARE = new RegExp(String.raw`(?:(?!-{5})[^\s"'\\&<;\x1b]){0,${LONGEST_VALUE}}`, "y");

/** A value without quotes, less the punctuation of the sentence or structure around it. */
export function readBare(text: string, start: number): Stretch {
  const word = matchAt(BARE, text, start)?.[0] ?? "";
  let length = word.length;
  while (length > 0 && ",.:)]}`".includes(word.charAt(length - 1))) length--;
  return stretchAt(start, word.slice(0, length));
}

const OPENING = new RegExp(String.raw`${QUOTE}(?!,\s?\\*"|[}\]]{1,9}(?:[\s,.:\\"]|$)|\s|$)`, "y");

/** The string that opens here, if one does. In `"…&token=", "next"` the mark closes one. */
export function readString(text: string, at: number): (Stretch & { after: number }) | undefined {
  const quote = matchAt(OPENING, text, at)?.[0];
  if (!quote) return undefined;
  const stretch = readQuoted(text, at + quote.length, quote);
  return { ...stretch, after: stretch.end + quote.length };
}

// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes end in a letter
const ESCAPE_TAIL = /(?<=\\)(?:u[\da-f]{4}|[nrt])|(?<=(?:\x1b|\\u001b)\[[\d;]{0,20})\d*m|(?<=%)[\dA-F]{2}/y;

/** Where the word that ends at `end` starts. The `n` of `\n` and the `m` of a colour code are no part of it. */
export function wordStart(text: string, end: number, letter: RegExp): number {
  let start = end;
  while (start > 0 && end - start < 128 && letter.test(text.charAt(start - 1))) start--;
  return Math.min(end, start + (matchAt(ESCAPE_TAIL, text, start)?.[0].length ?? 0));
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

const hex = (char: string, digits: number) => char.charCodeAt(0).toString(16).padStart(digits, "0");
const jsonEscaped = (text: string) => JSON.stringify(text).slice(1, -1);
const goJsonEscaped = (text: string) => jsonEscaped(text).replace(/[<>&]/g, (char) => `\\u${hex(char, 4)}`);
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };

/** The ways in which Terraform and its providers write a value: plain, in up to three strings, in a URL, in XML. */
export function spellings(value: string): Set<string> {
  const bytes = Buffer.from(value);
  const inUrl = encodeURIComponent(bytes.toString());
  const inQuery = inUrl.replace(/[!'()*]/g, (char) => `%${hex(char, 2).toUpperCase()}`);
  const quoted = (texts: string[]) => [
    ...new Set(texts.flatMap((text) => [text, jsonEscaped(text), goJsonEscaped(text)])),
  ];
  const once = quoted([value]);
  return new Set([
    ...quoted(quoted(once)),
    // hclog escapes a quote but not a backslash.
    ...once.map((text) => text.replaceAll('"', '\\"')),
    inUrl,
    inQuery,
    inQuery.replaceAll("%20", "+"),
    value.replace(/[&<>"']/g, (char) => ENTITIES[char] ?? char),
    bytes.toString("base64"),
  ]);
}
