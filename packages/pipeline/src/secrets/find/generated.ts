import { classifyName } from "../names.ts";
import { readBare, readQuoted, wordStart } from "../quoting.ts";
import { allMatches, type Stretch } from "../sighting.ts";
import { isStandIn, looksRandom } from "../values.ts";

const LONG_VALUE = /(?:[:=] ?|=> |StringVal\()(\\{0,15}")(?=[^\s".]{16})|=(?=[\w+/-]{16})/g;

function nameBefore(text: string, at: number): string {
  let end = at;
  while (at - end < 80 && /[\s"\\]/.test(text.charAt(end - 1))) end--;
  return text.slice(wordStart(text, end, /[\w.-]/), end);
}

/** Values that look generated, under whatever name: a log does not always say what is a secret. */
export function findGeneratedValues(text: string): Stretch[] {
  const found: Stretch[] = [];
  let covered = 0;
  for (const { 0: opening, 1: quote, index } of allMatches(LONG_VALUE, text)) {
    if (index < covered) continue;
    const start = index + opening.length;
    const stretch = quote ? readQuoted(text, start, quote) : readBare(text, start);
    if (!quote) covered = stretch.end;
    if (!looksRandom(stretch.value) || isStandIn(stretch.value) || /\.[a-z]{3}/.test(stretch.value)) continue;
    const name = nameBefore(text, index);
    if (classifyName(name) !== "harmless" || /token/i.test(name)) found.push(stretch);
  }
  return found;
}
