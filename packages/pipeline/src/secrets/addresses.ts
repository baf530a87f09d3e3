import { matchAt, type Stretch } from "./stretches.ts";
import { TELLING_LENGTH } from "./text-index.ts";

type Bounds = Pick<Stretch, "start" | "end">;

const IN_STEP = /(?<=(?:module|var|local|output|provider|[a-z\d]_[a-z\d_]{1,80})\.[\w-]{0,128})/y;
const AFTER_KEY_OPENS =
  /(?<=(?:module|data\.[a-z]{1,20}|[a-z\d]_[a-z\d_]{1,80})\.[\w-]{1,128}\[\\{0,15}"[^"\n]{0,512})/y;
const BEFORE_KEY_CLOSES = /[^"\n]{0,512}"\]/y;
/** The `n` of `\n`, the `m` of a colour code and the `D` of `%3D` are no part of a word. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes end in a letter
const AFTER_LETTER = /(?<=[A-Za-z\d])(?<!\\[nrt]|\\u[\da-f]{4}|(?:\x1b|\\u001b)\[[\d;]{0,20}m|%[\dA-F]{2})/y;

export const followsLetter = (text: string, at: number): boolean => matchAt(AFTER_LETTER, text, at) !== null;

/** Whether it stands in the instance key of an address. */
export const isInKey = (text: string, { start, end }: Bounds): boolean =>
  matchAt(BEFORE_KEY_CLOSES, text, end) !== null && matchAt(AFTER_KEY_OPENS, text, start) !== null;

/** A password that is also the name of a module or resource, or part of a word, must not take that out of the answer. */
export function isChance(text: string, { start, end }: Bounds): boolean {
  if (!/^[\w-]+$/.test(text.slice(start, end))) return false;
  const isInWord = followsLetter(text, start) || /[a-z\d]/i.test(text.charAt(end));
  return (isInWord && end - start < TELLING_LENGTH) || matchAt(IN_STEP, text, start) !== null;
}
