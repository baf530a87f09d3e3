import { type LogRecord, TftraceError } from "@tftrace/core";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const DURATION = /^\+?(?=\d)(?:(\d+)h)?(?:(\d+)m)?(?:(\d+(?:\.\d+)?)s)?$/;
const STAMP =
  /^(?:(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ]|$))?(?:([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d{1,9}))?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** What a time on the command line is measured against. */
export interface LogClock {
  first: number;
  utcOffsetMinutes: LogRecord["utcOffsetMinutes"];
}

/** A time as typed covers a stretch, by its precision: `18:32` is the whole of that minute. */
export interface TypedTime {
  start(clock: LogClock): number;
  length: number;
}

const zoneMinutes = (zone: string) =>
  zone === "Z" ? 0 : (zone.startsWith("-") ? -1 : 1) * (Number(zone.slice(1, 3)) * 60 + Number(zone.slice(-2)));

function parseDuration(text: string): TypedTime | undefined {
  const match = DURATION.exec(text);
  if (!match) return undefined;
  const [, hours = 0, minutes = 0, seconds = 0] = match;
  const elapsed = Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) * SECOND;
  return { start: ({ first }) => first + elapsed, length: 1 };
}

function parseStamp(text: string): TypedTime | undefined {
  const [, year, month, day, hours, minutes = 0, seconds, fraction, zone] = STAMP.exec(text) ?? [];
  if (year === undefined && hours === undefined) return undefined;
  const date = year === undefined ? undefined : Date.parse(`${year}-${month}-${day}T00:00:00Z`);
  if (date !== undefined && new Date(date).getUTCDate() !== Number(day)) return undefined;

  const milliseconds = Number((fraction ?? "").padEnd(3, "0").slice(0, 3));
  const ofDay = Number(hours ?? 0) * HOUR + Number(minutes) * MINUTE + Number(seconds ?? 0) * SECOND + milliseconds;
  return {
    length: fraction ? 10 ** Math.max(0, 3 - fraction.length) : seconds ? SECOND : hours ? MINUTE : DAY,
    start({ first, utcOffsetMinutes }) {
      const shift = zone && utcOffsetMinutes !== undefined ? (utcOffsetMinutes - zoneMinutes(zone)) * MINUTE : 0;
      if (date !== undefined) return date + ofDay + shift;
      // The day that puts it nearest to the log's start, since a run may pass midnight.
      return ofDay + shift + Math.round((first - ofDay - shift) / DAY) * DAY;
    },
  };
}

export function parseTime(text: string, flag: string): TypedTime {
  const time = parseDuration(text) ?? parseStamp(text);
  if (time) return time;
  const forms = "18:32:42, 2024-01-15T18:32:42, or a time after the log's start such as 90s or 1h30m";
  throw new TftraceError("usage", `${flag} ${text} is not a time. Write ${forms}.`);
}

/** Must see every record, in order: one without a stamp has the time of the last that had one. */
export function timeFilter(since: TypedTime | undefined, until: TypedTime | undefined): (record: LogRecord) => boolean {
  let clock: LogClock | undefined;
  let inRange = false;
  return ({ time, utcOffsetMinutes }) => {
    if (time === undefined) return inRange;
    clock ??= { first: time, utcOffsetMinutes };
    clock.utcOffsetMinutes = utcOffsetMinutes ?? clock.utcOffsetMinutes;
    inRange = (!since || time >= since.start(clock)) && (!until || time < until.start(clock) + until.length);
    return inRange;
  };
}
