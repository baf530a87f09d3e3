import { statSync } from "node:fs";
import { type Run, TftraceError } from "@tftrace/core";
import { chooseRun } from "@tftrace/pipeline";
import type { CommonFlags } from "../flags.ts";
import type { Setup } from "../setup/load-setup.ts";
import { readReport } from "./read-report.ts";

/** False for standard input and named pipes. A path that cannot be read is left for the reader to explain. */
export function canReadTwice(log: string): boolean {
  if (log === "-") return false;
  try {
    const stats = statSync(log);
    return stats.isFile() || stats.isDirectory();
  } catch {
    return true;
  }
}

/** For a command that streams the log: the run that `--run` or `--fail-on` is about, from a pass of its own. */
export async function readAhead(log: string, setup: Setup, { run, failOn }: CommonFlags): Promise<Run | undefined> {
  if (run === undefined && failOn === undefined) return undefined;
  if (!canReadTwice(log)) {
    const flag = run === undefined ? "--fail-on" : "--run";
    throw new TftraceError("usage", `With this command ${flag} reads the log twice. Save it to a file first.`);
  }
  return chooseRun(await readReport(log, setup, { brief: true, defaultRun: run === undefined }), run);
}
