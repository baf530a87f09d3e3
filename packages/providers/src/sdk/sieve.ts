import { groupBy, type LogRecord } from "@tftrace/core";
import { wholeText } from "../text.ts";

/**
 * By key, the pattern of a field's value, without a capturing group. No value of that shape is a secret.
 * Repeats have no upper bound where a space ends them anyway: V8 counts a bounded one, at three times the cost.
 */
export type Shapes<Key extends string = string> = Readonly<Record<Key, string>>;

export interface Sifted<Label extends string> {
  /** The record's text without the fields that had their shape. A made-up field may stand in their place. */
  readonly rest: string;
  /** Some line of it is no field, and may be the console's. What looks like a label may then be none. */
  readonly isMixed: boolean;
  /** Undefined also for one of another shape, which is then in the rest. */
  label(key: Label): string | undefined;
}

export type Sieve<Label extends string> = (record: LogRecord) => Sifted<Label> | undefined;

type Labels = (string | undefined)[];

/** Up to the next space at which a field can begin, so past quoted text and the lines of a body. */
const WORD = / ?(?:[^"\n ]+|"(?:[^"\\\n]+|\\.){0,4096}"?|\n(?: *\|.*)?){0,64}/y;
const OTHER_LINE = /(?! {2}\|| {2,3}[\w.@-]+=)./y;

/** Where a quoted value ends shows only by the key that follows it, so one must stay. */
const STAND_IN = " is_cut=1";
/** The finder of commands follows one into the next line only from a line of this length, so no cut may make one shorter. */
const LONG_STAND_IN = STAND_IN.padEnd(40, "1");

const literally = (key: string) => key.replaceAll(".", "\\.");

/** Keys that begin alike share that part of the pattern, or each would compare it anew. */
function anyOf(fields: readonly (readonly [key: string, value: string])[]): string {
  const byStart = groupBy(fields, ([key]) => /^[^._]*[._]?/.exec(key)?.[0] ?? "");
  const choices = [...byStart].map(([start, alike]) =>
    start === ""
      ? `=(?:${alike.map(([, value]) => value).join("|")})`
      : literally(start) + anyOf(alike.map(([key, value]) => [key.slice(start.length), value])),
  );
  return `(?:${choices.join("|")})`;
}

/** Matches any routine fields and then a label, if one follows. Each label's value has a group of its own. */
function patternOf(routine: Shapes, labels: Shapes): RegExp {
  const field = (choices: string) => String.raw`(?: (?:${choices})(?![^ \n]))`;
  const anyLabel = Object.entries<string>(labels).map(([key, value]) => `${literally(key)}=(${value})`);
  return new RegExp(`${field(anyOf(Object.entries(routine)))}{0,64}${field(anyLabel.join("|"))}?`, "y");
}

/** Whether some further line is no field. Only the start of each is tested, where a search would try every character. */
function hasOtherLine(body: string): boolean {
  let at = 0;
  do {
    OTHER_LINE.lastIndex = at;
    if (OTHER_LINE.test(body)) return true;
    at = body.indexOf("\n", at) + 1;
  } while (at > 0);
  return false;
}

/** The number of the one group that matched, or 0. */
function matchedGroup(match: RegExpExecArray): number {
  let group = match.length - 1;
  while (match[group] === undefined) group--;
  return group;
}

/** Files each label under its group's number, and returns the end of the fields that stand at `from`. */
function passFields(text: string, from: number, pattern: RegExp, labels: Labels): number {
  pattern.lastIndex = from;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const group = matchedGroup(match);
    if (group === 0) break;
    labels[group] = match[group];
  }
  return pattern.lastIndex;
}

function standInFor(text: string, start: number, end: number, isMixed: boolean): string {
  if (isMixed) return LONG_STAND_IN.slice(0, end - start);
  return text[start - 1] === '"' ? STAND_IN : "";
}

function restOf(text: string, pattern: RegExp, labels: Labels, isMixed: boolean): string {
  let rest = "";
  let kept = 0;
  for (let at = 0; at < text.length; at = WORD.lastIndex) {
    const end = passFields(text, at, pattern, labels);
    if (end > at) {
      rest += text.slice(kept, at) + standInFor(text, at, end, isMixed);
      kept = end;
    }
    WORD.lastIndex = end;
    WORD.test(text);
  }
  return rest + text.slice(kept);
}

/**
 * Makes the way to take fields of a fixed shape out of a record: the routine ones, which nobody reads, and the labels,
 * which are kept aside. They are four fifths of a log of traffic, and full of words such as `token` and `signing`, at
 * each of which the secret finders would stop.
 */
export function sieveFor<Label extends string>(routine: Shapes, labels: Shapes<Label>): Sieve<Label> {
  const pattern = patternOf(routine, labels);
  const keys = Object.keys(labels);
  // The finders and the reader ask for the same record in turn.
  let last: { record: LogRecord; sifted: Sifted<Label> } | undefined;
  return (record) => {
    // Without line breaks, only the next field shows where a body ends.
    if (record.json || record.flattened) return undefined;
    if (last?.record !== record) {
      const values: Labels = new Array(1 + keys.length);
      const isMixed = hasOtherLine(record.body);
      const rest = restOf(wholeText(record), pattern, values, isMixed);
      last = { record, sifted: { rest, isMixed, label: (key) => values[1 + keys.indexOf(key)] } };
    }
    return last.sifted;
  };
}
