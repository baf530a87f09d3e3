import { groupBy, type LogRecord } from "@tftrace/core";
import { wholeText } from "../text.ts";

/**
 * By key, the pattern of a field that nobody reads and that holds no secret. A value of another shape is not routine.
 * Repeats have no upper bound where a space ends them anyway: V8 counts a bounded one, at three times the cost.
 */
export type RoutineFields = Readonly<Record<string, string>>;

export const UUID = String.raw`[\da-f]{8}-[\da-f-]+`;

/** What the plugin SDKs add to each line, but for its origin. */
export const SDK_FIELDS: RoutineFields = {
  "@caller": String.raw`(?:[\w.@+-]*/)*[\w-]+\.go:\d+`,
  "@module": "[a-z_.-]+",
  timestamp: String.raw`[\d:.TZ+-]+|"[\d:.TZ+-]+"`,
  tf_provider_addr: String.raw`[A-Za-z\d.-]+/[\w-]+/[a-z\d-]+`,
  tf_mux_provider: String.raw`"\*?[a-z\d]+\.[A-Za-z]+"`,
  tf_proto_version: String.raw`[\d.]+`,
};

/** Up to the next space at which a field can begin, so past quoted text and the lines of a body. */
const WORD = / ?(?:[^"\n ]+|"(?:[^"\\\n]+|\\.){0,4096}"?|\n(?: *\|.*)?){0,64}/y;
/** Where a quoted value ends shows only by the key that follows it, so one must stay. */
const STAND_IN = " left_out=1";

/** Keys that begin alike share that part of the pattern, or each would compare it anew. */
function anyOf(fields: readonly (readonly [key: string, value: string])[]): string {
  const byStart = groupBy(fields, ([key]) => /^[^._]*[._]?/.exec(key)?.[0] ?? "");
  const choices = [...byStart].map(([start, alike]) =>
    start === ""
      ? `=(?:${alike.map(([, value]) => value).join("|")})`
      : start.replace(".", "\\.") + anyOf(alike.map(([key, value]) => [key.slice(start.length), value])),
  );
  return `(?:${choices.join("|")})`;
}

function cutOut(routine: RegExp, text: string): string {
  let rest = "";
  let kept = 0;
  for (let at = 0; at < text.length; ) {
    routine.lastIndex = at;
    if (routine.test(text)) {
      rest += text.slice(kept, at) + (text[at - 1] === '"' ? STAND_IN : "");
      at = kept = routine.lastIndex;
    }
    WORD.lastIndex = at;
    WORD.test(text);
    at = WORD.lastIndex;
  }
  return rest + text.slice(kept);
}

/**
 * Makes the way to take these fields out of a record, which leaves its text all in `message`. They are three quarters
 * of a log of traffic, and full of words such as `token` and `signing`, at each of which the secret finders would stop.
 */
export function withoutFields(fields: RoutineFields): (record: LogRecord) => LogRecord {
  const routine = new RegExp(String.raw`(?: ${anyOf(Object.entries(fields))}(?![^ \n])){1,64}`, "y");
  // The finders and the reader ask for the same record in turn.
  let last: { whole: LogRecord; rest: LogRecord } | undefined;
  return (whole) => {
    // Without line breaks, only the next field shows where a body ends.
    if (whole.json || whole.flattened) return whole;
    if (last?.whole !== whole) {
      last = { whole, rest: { ...whole, message: cutOut(routine, wholeText(whole)), body: "" } };
    }
    return last.rest;
  };
}

/** A line that is no field. Whether it goes on from the line before shows by that one's length, which a cut changes. */
const OTHER_LINE = /(?! {2}\|| {2,3}[\w.@-]+=)./y;

/** Tests only the start of each line, where a search would try every character. */
function hasOtherLine(body: string): boolean {
  let at = 0;
  do {
    OTHER_LINE.lastIndex = at;
    if (OTHER_LINE.test(body)) return true;
    at = body.indexOf("\n", at) + 1;
  } while (at > 0);
  return false;
}

/** A `skim` that leaves what `without` does, of a record whose further lines are all fields. */
export const skimming =
  (without: (record: LogRecord) => LogRecord) =>
  (record: LogRecord): string | undefined => {
    const rest = without(record);
    return rest === record || hasOtherLine(record.body) ? undefined : rest.message;
  };
