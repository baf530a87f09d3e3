import type { Gap } from "../model/report.ts";

/** The message of the gap in a log that begins in mid-run. */
export const MISSING_START: string =
  "The start of the log is missing, so the version, the command and earlier work are unknown.";

/** What the input cannot show, and the capture that would. */
export const describeGap = ({ message, capture }: Gap): string =>
  capture === undefined ? message : `${message} Capture with ${capture}.`;
