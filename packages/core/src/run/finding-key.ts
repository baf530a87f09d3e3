import type { Finding } from "../model/finding.ts";
import { compareText } from "../text/format.ts";

/** What makes two findings of different runs the same one. It holds no time, line number or request id. */
export const findingKey = ({ rule, addresses, subject }: Finding): string =>
  JSON.stringify([rule, addresses.toSorted(compareText), subject ?? ""]);
