// A generated password may hold any mark, so without quotation marks only its place tells where it ends.
import { matchAt, type Stretch } from "../match.ts";
import { PLAINLY_SECRET } from "../names.ts";
import { AMPERSAND, ESCAPED_MARK, GREATER, LESS, wordAt } from "../quoting.ts";
import { looksScrambled } from "../values.ts";
import { isPasswordName } from "./field-grades.ts";

const WORD = String.raw`(?:[^\s"'\\;\x1b]|${ESCAPED_MARK}){8,256}`;
const UP_TO_SPACE = new RegExp(WORD, "y");
/** Up to the end of its line or, as Go's `%v` prints a field, up to the next one or the closing brackets. */
const AFTER_COLON = new RegExp(
  String.raw`(?<=:|\w=>)${WORD}(?<![\]},])|${WORD}(?=[ \t]*(?:$|["'\x1b]|\\+[nr"]))`,
  "my",
);
const TAG = String.raw`/|(?:[a-z]{1,20}|BR)(?:[ /]|${GREATER})|\w{1,40}>[^\s<]{0,256}</`;
/** After what was read as a plain word. */
const GOES_ON = new RegExp(String.raw`[,.:)\]}]*(?:${AMPERSAND}|${LESS}(?!${TAG}))`, "y");
/** The name of a form's next field is a word, and a shell's next command stands apart. */
const ENDS_AFTER_ALL = new RegExp(
  String.raw`${AMPERSAND}(?:[A-Za-z][a-z_]{2}[\w.%[\]-]{0,128}=|id=|amp;|${AMPERSAND}?(?:[\s"']|\\(?!\\*u00)|$))`,
  "y",
);

function read(pattern: RegExp, text: string, name: string, at: number): Stretch | undefined {
  if (!isPasswordName(name) || !PLAINLY_SECRET.test(name)) return undefined;
  const word = wordAt(at, matchAt(pattern, text, at)?.[0] ?? "");
  return looksScrambled(word.value) ? word : undefined;
}

/** The password at `at`, unless `word` is all of it. */
export const scrambledAfterColon = (text: string, name: string, at: number, word?: Stretch): Stretch | undefined =>
  word?.start === at && !matchAt(GOES_ON, text, word.end) ? undefined : read(AFTER_COLON, text, name, at);

/** The password of which the word after `=` is only the start. */
export const scrambledBeyond = (text: string, name: string, { start, end }: Stretch): Stretch | undefined =>
  matchAt(GOES_ON, text, end) && !matchAt(ENDS_AFTER_ALL, text, end) ? read(UP_TO_SPACE, text, name, start) : undefined;
