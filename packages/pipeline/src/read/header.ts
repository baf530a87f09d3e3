import type { LogLevel, LogRecord } from "@tftrace/core";

export type RecordStart = Pick<LogRecord, "line" | "column" | "flattened">;

/** Core's stamp up to 0.14, which may have no level after it. */
export const GO_STAMP = String.raw`\d{4}/\d\d/\d\d \d\d:\d\d:\d\d(?:\.\d{1,9})?`;
export const HCLOG_STAMP = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}(?:Z|[+-]\d\d:?\d\d)`;
export const LEVEL = String.raw`\[(?:TRACE|DEBUG|INFO ?|WARN ?|ERROR|ERR|\?{5})\]`;
/** What stands before a plugin's own text, in 0.10.1 and later, in 0.7 to 0.10.0, and in 0.6. */
export const PLUGIN = String.raw`(?:(?:plugin|provider|provisioner)\.(?!stdio|\()|plugin: (?=terraform)|(?=terraform-provi))([^\s:]+)(?:: ?|(?!.))`;

const HEADER = new RegExp(`(?:${GO_STAMP}(?: |(?!.))|${HCLOG_STAMP} (?=\\[))(?:${LEVEL} {0,2})?`, "y");
const LEVEL_TAG = new RegExp(`${LEVEL} {0,2}`, "y");
const PLUGIN_PREFIX = new RegExp(`${PLUGIN}(?:([\\w-]+)-(provider|provisioner) \\(internal\\) )?`, "y");
const INNER_STAMP = new RegExp(`${GO_STAMP} `, "y");

const LEVELS: (LogLevel | undefined)[] = [];
for (const level of ["trace", "debug", "info", "warn", "error"] as const) LEVELS[level.charCodeAt(0) & 0x1f] = level;

/** By its first letter, in either case. */
const levelOf = (initial: number) => LEVELS[initial & 0x1f];

export const levelNamed = (name: string): LogLevel | undefined => levelOf(name.charCodeAt(0));

export function plainRecord(message: string, { line, column, flattened }: RecordStart): LogRecord {
  return {
    line,
    column,
    time: undefined,
    utcOffsetMinutes: undefined,
    resolutionMs: 1,
    level: undefined,
    plugin: undefined,
    message,
    body: "",
    json: undefined,
    flattened,
    unterminated: false,
    unit: undefined,
    sender: undefined,
    external: false,
    timeBorrowed: false,
  };
}

/** The end of a sticky pattern's match at `at`, or `at` itself where it does not match. */
function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export const beginsStamped = (text: string): boolean => isDigit(text, 0) && skip(HEADER, text, 0) > 0;

/** The record that a line begins, if it has a stamp. */
export function stampedRecord(text: string, place: RecordStart): LogRecord | undefined {
  const record = plainRecord("", place);
  const headerEnd = setHeader(record, text, 0);
  if (headerEnd === 0) return undefined;
  setMessage(record, text, headerEnd);
  return record;
}

/** Reads the stamp and the level at `start`, and returns their end. That is `start` itself if there is no stamp. */
export function setHeader(record: LogRecord, text: string, start: number): number {
  const end = isDigit(text, start) ? skip(HEADER, text, start) : start;
  if (end === start) return start;
  const stampEnd = setTime(record, text, start);
  if (stampEnd + 1 < end) record.level = levelOf(text.charCodeAt(stampEnd + 2));
  return end;
}

function takeLevel(record: LogRecord, text: string, at: number): number {
  const end = text.charCodeAt(at) === 0x5b ? skip(LEVEL_TAG, text, at) : at;
  if (end > at) record.level = levelOf(text.charCodeAt(at + 1));
  return end;
}

/** A plugin's records come in stretches. With one string for its name, each later stage compares it at no cost. */
let latestPlugin: string | undefined;

/** Takes the text from `at` as the message, after any plugin's name and the record inside it. */
export function setMessage(record: LogRecord, text: string, at = 0, end = text.length): void {
  const mayBePlugin =
    text.charCodeAt(at) === 0x70 || (text.charCodeAt(at + 9) === 0x2d && text.startsWith("terraform-", at));
  PLUGIN_PREFIX.lastIndex = at;
  const prefix = mayBePlugin ? PLUGIN_PREFIX.exec(text) : null;
  if (!prefix) {
    record.message = text.slice(at, end);
    return;
  }
  const [, binary, internalName, internalKind] = prefix;
  const plugin = internalName ? `terraform-${internalKind}-${internalName}` : binary;
  if (plugin !== latestPlugin) latestPlugin = plugin;
  record.plugin = latestPlugin;
  record.message = text.slice(takeLevel(record, text, skip(INNER_STAMP, text, PLUGIN_PREFIX.lastIndex)), end);
}

const digit = (text: string, at: number) => text.charCodeAt(at) - 0x30;
const twoDigits = (text: string, at: number) => digit(text, at) * 10 + digit(text, at + 1);
const isDigit = (text: string, at: number) => digit(text, at) >= 0 && digit(text, at) <= 9;

/** Reads a stamp of any of the forms, and returns its end. Every record passes here, so it counts digits by hand. */
export function setTime(record: LogRecord, text: string, start = 0): number {
  const year = twoDigits(text, start) * 100 + twoDigits(text, start + 2);
  const seconds = twoDigits(text, start + 11) * 3600 + twoDigits(text, start + 14) * 60 + twoDigits(text, start + 17);
  let time = midnight(year, twoDigits(text, start + 5), twoDigits(text, start + 8)) + seconds * 1000;
  let at = start + 19;
  if (text[at] === ".") {
    let ms = 0;
    for (let weight = 100; isDigit(text, ++at); weight = (weight / 10) | 0) ms += digit(text, at) * weight;
    time += ms;
  } else {
    record.resolutionMs = 1000;
  }
  record.time = time;
  const zone = text[at];
  if (zone === "Z") record.utcOffsetMinutes = 0;
  if (zone !== "+" && zone !== "-") return zone === "Z" ? at + 1 : at;
  const minutesAt = at + (text[at + 3] === ":" ? 4 : 3);
  const minutes = twoDigits(text, at + 1) * 60 + twoDigits(text, minutesAt);
  record.utcOffsetMinutes = zone === "-" ? 0 - minutes : minutes;
  return minutesAt + 2;
}

let lastDay = { key: 0, time: 0 };

function midnight(year: number, month: number, day: number): number {
  const key = year * 10_000 + month * 100 + day;
  if (lastDay.key !== key) lastDay = { key, time: Date.UTC(year, month - 1, day) };
  return lastDay.time;
}
