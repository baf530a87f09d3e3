import type { Run } from "../model/report.ts";

/** `450ms`, `4.2s`, `1m 05s`, `1h 28m`. With a clock of whole seconds it shows no fractions, and zero is `<1s`. */
export function formatDuration(ms: number, resolutionMs = 1): string {
  const seconds = Math.round(ms / 1000);
  if (resolutionMs >= 1000 && seconds === 0) return "<1s";
  if (resolutionMs < 1000 && ms < 999.5) return `${Math.round(ms)}ms`;
  if (resolutionMs < 1000 && ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  if (seconds < 60) return `${seconds}s`;
  const padded = (part: number) => String(part).padStart(2, "0");
  if (seconds < 3600) return `${Math.floor(seconds / 60)}m ${padded(seconds % 60)}s`;
  const minutes = Math.round(seconds / 60);
  return `${Math.floor(minutes / 60)}h ${padded(minutes % 60)}m`;
}

/** A moment of a run as the log's own clock shows it, `18:32:42`, so that it can be searched for there. */
export function formatClock({ clock }: Pick<Run, "clock">, atMs: number): string | undefined {
  if (!clock) return undefined;
  const [timeOfDay] = /\d\d:\d\d:\d\d(?:\.\d+)?/.exec(clock.startedAt) ?? [];
  if (!timeOfDay) return undefined;
  const wallClock = Date.parse(`1970-01-01T${timeOfDay}Z`);
  return new Date(wallClock + atMs).toISOString().slice(11, 19);
}

/** `1 resource`, `3 resources`. */
export const formatCount = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : plural}`;

/** Orders text the same way in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
