import type { LogRecord, Place, RecordFilter } from "@tftrace/core";

const KEY = String.raw`\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\]`;
/**
 * Unicode's blocks of letters, digits and accents, without those of punctuation, symbols and frames. A test holds it
 * against `\p{L}`, which would cost a millisecond in each pattern that is compiled.
 */
const OTHER_LETTERS = String.raw`\u00aa\u00b5\u00ba\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff\u2070-\u209f\u2102-\u2188\u2c00-\u2dff\u2e2f\u3005-\u3007\u3021-\u302f\u3031-\ud7ff\uf900-\ufdff\ufe70-\ufefc\uff10-\uffdc\u{10000}-\u{1efff}\u{1fbf0}-\u{1fbf9}\u{20000}-\u{3ffff}`;
/** A resource instance's address. */
export const ADDRESS = String.raw`[A-Za-z_][\w-]*(?:\.[\w${OTHER_LETTERS}-]+(?:${KEY})?)+`;

/** Whether a record's own message is console text, rather than something that was logged. */
export const isConsoleText = ({ level, plugin, json }: LogRecord): boolean =>
  level === undefined && plugin === undefined && json === undefined;

/** The records in which `eachConsoleLine` may find any. */
export const MAY_HOLD_CONSOLE_TEXT: RecordFilter[] = [{ from: ["console"] }, { multiline: true }];

/** A field whose value has several lines, as the SDKs log a body, and the fields after it. */
const BLOCK_START = /^ {2}[\w.@-]+=\n {2}\|/;
const FIELD_LINE = / {2}\|| {2,3}[\w.@-]+=/y;

/** Terraform lists these under a warning for nearly every resource of the older SDK that it plans. */
const TOLERATED = / {4}The following problems may be the cause[^\n]*(?:\n {6}- \.[^\n]*){0,1000}\n?/y;

/** Several parsers ask for the same record in turn. */
let last: { record: LogRecord; landed: string } | undefined;

/** A record's further lines, less those that are surely its own. They are most of a log of traffic. */
export function landedIn(record: LogRecord): string {
  const { plugin, level, body } = record;
  if (body === "" || (plugin === undefined && level !== "warn")) return body;
  if (last?.record !== record)
    last = { record, landed: plugin === undefined ? afterProblems(body) : afterFields(body) };
  return last.landed;
}

/** The number of the line on which what `landedIn` gave begins. */
export const firstLineOf = (landed: string, { line, body }: LogRecord): number =>
  line + (landed === body ? 1 : body.slice(0, -landed.length).split("\n").length);

function afterProblems(body: string): string {
  TOLERATED.lastIndex = 0;
  return TOLERATED.test(body) ? body.slice(TOLERATED.lastIndex) : body;
}

function afterFields(body: string): string {
  if (!BLOCK_START.test(body)) return body;
  for (let at = 0; ; ) {
    FIELD_LINE.lastIndex = at;
    if (!FIELD_LINE.test(body)) return body.slice(at);
    at = body.indexOf("\n", at) + 1;
    if (at === 0) return "";
  }
}

/**
 * Visits the lines of a record that may be console text: an unstamped record's own, and those after a stamped one.
 * In a flattened record, `starts` finds the white space before each line that matters.
 */
export function eachConsoleLine(record: LogRecord, starts: RegExp, visit: (text: string, place: Place) => void): void {
  const { line, column, time, message } = record;
  if (record.flattened) {
    const cuts = [...message.matchAll(starts)].map(({ index }) => index + 1);
    if (isConsoleText(record)) cuts.unshift(0);
    for (const [index, cut] of cuts.entries()) {
      const text = message.slice(cut, cuts[index + 1]).trimEnd();
      visit(text, { line, column: isConsoleText(record) ? column + cut : column, time, text });
    }
  } else if (isConsoleText(record)) {
    visit(message, { line, column, time, text: message });
  }
  const landed = landedIn(record);
  if (landed === "") return;
  let next = firstLineOf(landed, record);
  for (const text of landed.split("\n")) visit(text, { line: next++, column: 1, time, text });
}
