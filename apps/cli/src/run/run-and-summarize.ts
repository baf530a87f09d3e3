import { rm } from "node:fs/promises";
import { type Report, TftraceError } from "@tftrace/core";
import { chooseRun } from "@tftrace/pipeline";
import { describeCause } from "@tftrace/pipeline/internal";
import { applyFailOn, EXIT, exitWith, judgedRuns } from "../exit.ts";
import { furtherInput } from "../io/input.ts";
import { writeOutput } from "../io/output.ts";
import { readReport } from "../io/read-report.ts";
import { notice } from "../io/terminal.ts";
import type { Setup } from "../setup/load-setup.ts";
import { renderSummary } from "../summary.ts";
import { runChild } from "./child.ts";
import { comment } from "./commentary.ts";
import { captureConsole } from "./console-capture.ts";
import { folderOf, hasMachineOutput, type Invocation, isTerraformItself, printsData } from "./invocation.ts";
import { createLogFile, noteStatus, sizeOf } from "./log-file.ts";

export async function runAndSummarize(
  invocation: Invocation,
  flags: { log?: string; run?: number },
  setup: Setup,
): Promise<void> {
  const log = await createLogFile(flags.log);
  const { status, hasRecords } = await capture(invocation, log, setup);
  // Set at once, so that it stands even if a closed pipe ends us while we print.
  process.exitCode = status;

  const ended = `${invocation.name} exited with status ${status}`;
  const tell = () => notice(`${ended}. Its log, which may hold credentials, is ${log}`);
  try {
    if (hasRecords) tell();
    if (isTerraformItself(invocation)) await noteStatus(log, status);
    const report = await read(log, invocation, setup).catch(async (error: unknown) => {
      if (hasRecords || !(error instanceof TftraceError && error.code === "input")) throw error;
      await rm(log, { force: true });
      throw new TftraceError("input", `${ended} and wrote nothing to TF_LOG_PATH.`);
    });
    if (!hasRecords) tell();
    const summarized = { report, run: chooseRun(report, flags.run), log };
    if (hasMachineOutput(invocation))
      process.stderr.write(`\n${await renderSummary(summarized, setup, process.stderr)}`);
    else await writeOutput(`\n${await renderSummary(summarized, setup)}`);
    applyFailOn(judgedRuns(report, flags.run), setup.failOn);
  } catch (error) {
    // The command has done its work. A missing summary changes the status only if a check depended on it.
    notice(`No summary: ${describeCause(error)}`);
    if (setup.failOn) exitWith(EXIT.failed);
  }
  if (status !== 0) process.exitCode = status;
}

/** Runs the command with its records and its console going to the log. */
async function capture(
  invocation: Invocation,
  log: string,
  setup: Setup,
): Promise<{ status: number; hasRecords: boolean }> {
  // A reader of ours that has gone must not end us while the command needs its signals passed on.
  process.stderr.on("error", () => {});
  const console = await captureConsole(log, printsData(invocation) ? ["stderr"] : ["stdout", "stderr"]);
  const ended = new AbortController();
  if (!printsData(invocation)) void comment(log, setup, console.say, ended.signal);
  try {
    const env = { ...process.env, TF_LOG: "trace", TF_LOG_PATH: log };
    const status = await runChild(invocation, env, console).finally(() => ended.abort());
    const consoleBytes = await console.close();
    return { status, hasRecords: (await sizeOf(log)) > consoleBytes };
  } catch (error) {
    await console.close();
    await rm(log, { force: true });
    throw error;
  }
}

function read(log: string, invocation: Invocation, setup: Setup): Promise<Report> {
  const folder = folderOf(invocation);
  const own = folder === undefined ? [] : [{ ...furtherInput(folder), optional: true }];
  return readReport(log, setup, { further: [...setup.with.map(furtherInput), ...own], brief: true });
}
