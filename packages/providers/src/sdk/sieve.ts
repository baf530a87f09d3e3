import { fullTextOf, groupBy, type LogRecord } from "@tftrace/core";
import literally from "escape-string-regexp";

/**
 * By key, the pattern of a field's value, which must match no space if the field is a label. No value of that shape is a secret.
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

/** Up to the next space at which a field can begin, so past quoted text and the lines of a body. */
const WORD = / ?(?:[^"\n ]+|"(?:[^"\\\n]+|\\.){0,4096}"?|\n(?: *\|.*)?){0,64}/y;
const OTHER_LINE = /(?! {2}\|| {2,3}[\w.@-]+=)./y;

/** Where a quoted value ends shows only by the key that follows it, so one must stay. */
const STAND_IN = " is_cut=1";
/** The finder of commands follows one into the next line only from a line of this length, so no cut may make one shorter. */
const LONG_STAND_IN = STAND_IN.padEnd(40, "1");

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

/** Matches a label, if one stands there, and then any routine fields. So no label is found but at the start of a match. */
function patternOf(routine: Shapes, labels: Shapes): RegExp {
  const field = (shapes: Shapes) => String.raw`(?: ${anyOf(Object.entries(shapes))}(?![^ \n]))`;
  return new RegExp(`${field(labels)}?${field(routine)}{0,64}`, "y");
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

/** Returns the end of the fields that stand at `from`, and notes where each match began. `exec` would make an array for each match. */
function passFields(text: string, from: number, pattern: RegExp, starts: number[]): number {
  let at = from;
  for (pattern.lastIndex = at; pattern.test(text) && pattern.lastIndex > at; at = pattern.lastIndex) starts.push(at);
  return at;
}

/** The value of the last field with this key that begins at one of these places. `field` matches such a field. */
function labelIn(text: string, starts: readonly number[], key: string, field: RegExp): string | undefined {
  for (let index = starts.length - 1; index >= 0; index--) {
    field.lastIndex = starts[index] ?? 0;
    const valueAt = field.lastIndex + key.length + " =".length;
    // Keys differ in length, so the place of the equals sign rules out most without a pattern.
    if (text.charCodeAt(valueAt - 1) === 0x3d && field.test(text)) return text.slice(valueAt, field.lastIndex);
  }
  return undefined;
}

function standInFor(text: string, start: number, end: number, isMixed: boolean): string {
  if (isMixed) return LONG_STAND_IN.slice(0, end - start);
  return text[start - 1] === '"' ? STAND_IN : "";
}

function restOf(text: string, pattern: RegExp, starts: number[], isMixed: boolean): string {
  let rest = "";
  let kept = 0;
  for (let at = 0; at < text.length; at = WORD.lastIndex) {
    const end = passFields(text, at, pattern, starts);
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
  const fields = {} as Record<Label, RegExp>;
  for (const key in labels) fields[key] = new RegExp(` ${literally(key)}=[^ \\n]*`, "y");
  // The finders and the reader ask for the same record in turn.
  let last: { record: LogRecord; sifted: Sifted<Label> } | undefined;
  return (record) => {
    // Without line breaks, only the next field shows where a body ends.
    if (record.json || record.flattened) return undefined;
    if (last?.record !== record) {
      const text = fullTextOf(record);
      const starts: number[] = [];
      const isMixed = hasOtherLine(record.body);
      const rest = restOf(text, pattern, starts, isMixed);
      last = { record, sifted: { rest, isMixed, label: (key) => labelIn(text, starts, key, fields[key]) } };
    }
    return last.sifted;
  };
}
