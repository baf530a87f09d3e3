import { allMatches, matchAt, type Sighting, stretchAt } from "../sighting.ts";
import { isOrdinary, looksRandom } from "../values.ts";

const BEGIN = /-----BEGIN[ +][A-Z\d +]{0,30}PRIVATE[ +]KEY(?: BLOCK)?-----/g;
/** An 8192-bit key with a log prefix on each of its lines fits. */
export const LONGEST_KEY = 24_000;

/** Escapes and colour codes come first, so that their letters do not pass for the key's. */
const RUN =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes end in a letter
  /(?:\x1b|\\u001b)\[[\d;]*m|\\[nrt]|%0[AD]|REDACTED-[\w+/=-]*|((?:[A-Za-z\d+/=]|\\\/|%2[BF]|%3D|\\u00(?:2[bB]|3[dD]))+)/g;
const NOTHING_BUT_KEY = /^[A-Za-z\d+/=\s\\|%]*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour is reset at the end of a line
const LINE_END = /[\r\n\x1b…]|\\+[nr]|$/y;

/** The lines of a key in text that starts within one. Other records, and the prefix of each line, may lie between. */
export function* findKeyLines(text: string, start = 0): Iterable<Sighting> {
  const reach = text.slice(start, start + LONGEST_KEY);
  const end = reach.search(/-----(?:END|BEGIN)/);
  const body = end < 0 ? reach : reach.slice(0, end);
  const whole = end >= 0 && NOTHING_BUT_KEY.test(body);
  for (const { 1: run, index } of allMatches(RUN, body)) {
    if (!run) continue;
    const endsLine = matchAt(LINE_END, body, index + run.length) !== null;
    const isLast = endsLine && !isOrdinary(run) && (/^MI|=$/.test(run) || looksRandom(run));
    if (whole || isLast || (run.length >= 40 && (endsLine || looksRandom(run)) && /[A-Z]/.test(run))) {
      yield { ...stretchAt(start + index, run), kind: "private key", certainty: "credential" };
    }
  }
}

export function* findPrivateKeys(text: string): Iterable<Sighting> {
  for (const match of allMatches(BEGIN, text)) yield* findKeyLines(text, match.index + match[0].length);
}

/** Whether a key is still open where the text ends. */
export function endsInKey(text: string, wasOpen: boolean): boolean {
  const marker = Math.max(text.lastIndexOf("-----BEGIN"), text.lastIndexOf("-----END"));
  return marker < 0 ? wasOpen : /^-----BEGIN[A-Z\d ]{1,30}PRIVATE KEY/.test(text.slice(marker, marker + 60));
}
