import type { Gap } from "../model/report.ts";

/** What the input cannot show, and the capture that would. */
export const describeGap = ({ message, capture }: Gap): string =>
  capture === undefined ? message : `${message} Capture with ${capture}.`;
