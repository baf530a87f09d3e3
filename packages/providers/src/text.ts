import type { LogRecord, Place } from "@tftrace/core";

export const placeOf = ({ line, column, time, message }: LogRecord): Place => ({ line, column, time, text: message });

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** Reads Go's `1m30.5s`. */
export const goDurationMs = (text: string): number =>
  [...text.matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce((ms, [, n, unit = ""]) => ms + Number(n) * (UNIT_MS[unit] ?? 0), 0);

/** Far more than are ever open at once. Requests that get no answer would otherwise pile up. */
const MAX_REMEMBERED = 200;

export function rememberFew<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.set(key, value);
  if (map.size > MAX_REMEMBERED) map.delete(map.keys().next().value ?? key);
}
