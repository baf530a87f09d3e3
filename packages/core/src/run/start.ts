import { TftraceError } from "../errors.ts";
import type { Clock } from "../model/report.ts";

/** The option by which an exporter that needs absolute time learns a zone that the log does not name. */
export const utcOffsetOption = {
  type: "string",
  pattern: "^(Z|[+-](0\\d|1[0-4]):[0-5]\\d)$",
  description: "The log's distance from UTC, such as Z or +02:00, for a log that does not name it",
} as const;

/** When a run began, in milliseconds since 1970. An offset that the log names outranks `utcOffset`. */
export function absoluteStart({ startedAt }: Clock, utcOffset: string | undefined): number {
  const offset = /(?:Z|[+-]\d\d:\d\d)$/.test(startedAt) ? "" : utcOffset;
  if (offset === undefined) {
    throw new TftraceError(
      "usage",
      `This format needs absolute times, and the log gives its start as ${startedAt} without a time zone. ` +
        "Name the zone of the machine that wrote it: --option utcOffset=+02:00, or utcOffset=Z for UTC.",
    );
  }
  const start = Date.parse(startedAt + offset);
  if (Number.isNaN(start)) throw new TftraceError("input", `The run's start is not a time: ${startedAt}${offset}`);
  return start;
}
