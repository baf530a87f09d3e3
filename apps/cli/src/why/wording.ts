import { formatDuration, type Run } from "@tftrace/core";

export const MAX_NAMES = 8;

export const timeOf = (run: Run, ms: number | undefined): string =>
  ms === undefined ? "unknown" : formatDuration(ms, run.clock?.resolutionMs ?? 1000);
