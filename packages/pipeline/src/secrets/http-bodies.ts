import { classifyName } from "./names.ts";
import { REDACTED } from "./placeholders.ts";
import { allMatches, replaceStretches, type Stretch, stretchAt } from "./sighting.ts";
import { isLiteral } from "./values.ts";

const JSON_STRING = /"((?:[^"\\]|\\.)*)(?:"(\s*:)?)?/g;
const XML_TEXT = /<(?:\w+:)?([\w.-]+)[^<>]*>([^<]+)/g;
const FORM_FIELD = /(?:^|&)([\w.%-]+)=([^&]*)/g;

function* namedValues(body: string): Iterable<[name: string, Stretch]> {
  if (/^\s*[{[]/.test(body)) {
    let name = "";
    for (const { 1: content = "", 2: colon, index } of allMatches(JSON_STRING, body)) {
      if (colon) name = content;
      else yield [name, stretchAt(index + 1, content)];
    }
    return;
  }
  const isXml = /^\s*</.test(body);
  if (!isXml && !/^[\w.%-]+=\S*\s*$/.test(body)) yield ["", stretchAt(0, body)];
  else {
    for (const { 0: whole, 1: name = "", 2: content = "", index } of allMatches(isXml ? XML_TEXT : FORM_FIELD, body)) {
      yield [name, stretchAt(index + whole.length - content.length, content)];
    }
  }
}

/** Keeps a body's structure and the values that name things or tell their state. Any other may be a secret. */
export function keepHarmlessValues(body: string): string {
  const others: Stretch[] = [];
  for (const [name, stretch] of namedValues(body)) {
    const value = stretch.value.trim();
    if (value === "" || isLiteral(value) || /^REDACTED[\w-]*$/.test(value)) continue;
    if (classifyName(name.slice(-128)) !== "harmless") others.push(stretch);
  }
  return replaceStretches(body, others, () => REDACTED);
}
