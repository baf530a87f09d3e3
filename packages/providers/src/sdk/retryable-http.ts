import { type LogRecord, originOf, type ProviderReader } from "@tftrace/core";
import { goDurationMs } from "../text.ts";

const METHODS = ["GET ", "PUT ", "POST ", "PATCH ", "DELETE ", "HEAD "];
const RETRYING = /^([A-Z]+) (\S+?)(?: \(status: (\d{3})\))?: retrying in ([\d.hmsµn]+) \(\d+ left\)/;

export const RETRYING_FILTER = { from: ["plugin"], startsWith: METHODS, includes: [": retrying in "] } as const;

/** go-retryablehttp's line on a failed attempt. One that got no response has no status. */
export function parseRetrying(message: string) {
  const [, method, url, status, wait = ""] = RETRYING.exec(message) ?? [];
  return method && url ? { method, url, status: Number(status) || undefined, waitMs: goDurationMs(wait) } : undefined;
}

const STRUCTURED = "retrying request";

/** Given a logger with levels, it has the same in fields, and may give the wait in nanoseconds. */
function parseFields(record: LogRecord) {
  const request = record.json?.request ?? / request="([^"]*)"/.exec(record.message)?.[1];
  const timeout = String(record.json?.timeout ?? / timeout="?([^" ]+)/.exec(record.message)?.[1]);
  const wait = Number(timeout) ? `${Number(timeout) / 1e6}ms` : timeout;
  return parseRetrying(`${request}: retrying in ${wait} (0 left)`);
}

export const retryableHttp: ProviderReader = {
  name: "retryable-http",
  description: "The retries of go-retryablehttp, on which many providers' clients are built",
  wants: [RETRYING_FILTER, { from: ["plugin"], startsWith: [STRUCTURED] }],
  start: ({ emit }) => ({
    record(record) {
      const attempt = record.message.startsWith(STRUCTURED) ? parseFields(record) : parseRetrying(record.message);
      if (!attempt) return false;
      const { method, url, status, waitMs } = attempt;
      const operation = `${method} ${url.split("?", 1)[0]}`;
      const reason = status ? `HTTP ${status}` : "no response";
      emit({ kind: "retry", operation, reason, throttled: status === 429 || undefined, waitMs, ...originOf(record) });
      return true;
    },
  }),
};
