import { TftraceError } from "../errors.ts";
import type { Clock } from "../model/report.ts";

/** The options by which an exporter that needs absolute time learns what the log's clock leaves out. */
export const clockOptions = {
  utcOffset: {
    type: "string",
    pattern: "^(Z|[+-](0\\d|1[0-4]):[0-5]\\d)$",
    description: "The log's distance from UTC, such as Z or +02:00, for a log that does not name it",
  },
  date: {
    type: "string",
    pattern: "^\\d{4}-\\d\\d-\\d\\d$",
    description: "The day on which the run began, as YYYY-MM-DD, for a log that has only the time of day",
  },
} as const;

/** When a run began, in milliseconds since 1970. What the log says outranks the options. */
export function absoluteStart({ startedAt }: Clock, options: { utcOffset?: string; date?: string }): number {
  const day = startedAt.includes("T") ? "" : options.date && `${options.date}T`;
  const offset = /(?:Z|[+-]\d\d:\d\d)$/.test(startedAt) ? "" : options.utcOffset;
  if (day === undefined || offset === undefined) {
    const wanted = [
      day === undefined && "its day with --option date=YYYY-MM-DD",
      offset === undefined && "its time zone with --option utcOffset=+02:00 (or Z for UTC)",
    ];
    throw new TftraceError(
      "usage",
      `This format needs absolute times, and the log says only that the run began at ${startedAt}. ` +
        `Give ${wanted.filter(Boolean).join(" and ")}.`,
    );
  }
  const start = day + startedAt + offset;
  if (!(Date.parse(start) >= 0)) throw new TftraceError("usage", `${start} is not a time at which a run can begin.`);
  return Date.parse(start);
}
