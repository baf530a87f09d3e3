import type { Line } from "@tftrace/core";
import { withoutEscapes } from "./escapes.ts";

/** A string's escapes, which are the same in JSON and in logfmt but for Go's `\x1b`. */
const ESCAPE = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|.)/g;
const ESCAPED: Record<string, string> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", a: "\x07" };

const unescaped = (code: string) =>
  code.length > 2 ? String.fromCharCode(Number.parseInt(code.slice(2), 16)) : (ESCAPED[code.slice(1)] ?? code.slice(1));

/** A byte, with those from 128 to 191 that go on with it in UTF-8. What `redact` has put between bytes stays. */
const CHARACTER = /(?:^|,) ?\d+(?:, ?1(?:2[89]|[3-8]\d|9[01])\b){0,3} ?/g;
const UTF8 = new TextDecoder();

const decoded = (bytes: string) => UTF8.decode(Uint8Array.from(bytes.match(/\d+/g) ?? [], Number));

/** Where a value stands in a line, without its quotes. */
export interface Field {
  start: number;
  end: number;
  quoted: boolean;
  /** It is a list of bytes, as journald writes a text that has a colour code. */
  bytes?: boolean;
}

/** The closing quote of a string that begins at `start`, or the text's end. A pattern would overflow on a long one. */
function endOfString(text: string, start: number, quote = '"'): number {
  for (let at = text.indexOf(quote, start); at >= 0; at = text.indexOf(quote, at + 1)) {
    let slashes = 0;
    while (text[at - 1 - slashes] === "\\") slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}

const JSON_KEY = /"([^"\\]{1,100})" ?: ?(?:"|([\d.]+)|\[( ?\d[^\]"]*)\])/g;

/** The strings and numbers of a JSON object at any depth, by their keys. It also reads an object that is cut short. */
export function jsonFields(text: string, from = 0): Map<string, Field> {
  const fields = new Map<string, Field>();
  JSON_KEY.lastIndex = from;
  for (let match = JSON_KEY.exec(text); match; match = JSON_KEY.exec(text)) {
    const [, key = "", number, bytes] = match;
    const at = JSON_KEY.lastIndex;
    const field = bytes
      ? { start: at - bytes.length - 1, end: at - 1, quoted: false, bytes: true }
      : number
        ? { start: at - number.length, end: at, quoted: false }
        : { start: at, end: endOfString(text, at), quoted: true };
    if (!fields.has(key)) fields.set(key, field);
    JSON_KEY.lastIndex = field.end + 1;
  }
  return fields;
}

const LOGFMT_KEY = /(?:^|\s)([\w.@-]{1,100})=(?:(["'])|\S*)/g;

/** The values of a line of `key=value` pairs, by their keys. */
export function logfmtFields(text: string): Map<string, Field> {
  const fields = new Map<string, Field>();
  LOGFMT_KEY.lastIndex = 0;
  for (let match = LOGFMT_KEY.exec(text); match; match = LOGFMT_KEY.exec(text)) {
    const [pair, key = "", quote] = match;
    const at = LOGFMT_KEY.lastIndex;
    const field = quote
      ? { start: at, end: endOfString(text, at, quote), quoted: true }
      : { start: match.index + pair.indexOf("=") + 1, end: at, quoted: false };
    if (!fields.has(key)) fields.set(key, field);
    LOGFMT_KEY.lastIndex = field.end;
  }
  return fields;
}

export function textOf({ text }: Line, field: Field | undefined): string | undefined {
  const value = field && text.slice(field.start, field.end);
  return field?.quoted ? value?.replace(ESCAPE, unescaped) : value;
}

/** The lines of a field's text. The last one is empty where the text ends with a line break. */
export function linesOf(line: Line, { start, end, quoted, bytes }: Field): Line[] {
  const raw = line.slice(start, end);
  const value = quoted ? raw.replace(ESCAPE, unescaped) : bytes ? raw.replace(CHARACTER, decoded) : raw;
  const whole = line.labels.flattened ? value.label({ flattened: false }) : value;
  let at = 0;
  return whole.text.split("\n").map((text) => {
    const from = at;
    at += text.length + 1;
    return withoutEscapes(whole.slice(from, from + text.length - (text.endsWith("\r") ? 1 : 0)));
  });
}
