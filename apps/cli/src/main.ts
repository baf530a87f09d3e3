import { debuglog } from "node:util";
import { TftraceError } from "@tftrace/core";
import { describeUncaught } from "@tftrace/pipeline/internal";
import { CommanderError } from "commander";
import { EXIT, exitWith } from "./exit.ts";
import { isClosedPipe } from "./io/system-error.ts";
import { notice } from "./io/terminal.ts";
import { createProgram } from "./program.ts";
import { builtInFinders } from "./setup/built-ins.ts";

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0) exitWith(EXIT.failed);
  } else if (!isClosedPipe(error)) {
    notice(error instanceof TftraceError ? error.message : describeUncaught(error, builtInFinders));
    debuglog("tftrace")("%O", error);
    exitWith(EXIT.failed);
  }
}

process.on("uncaughtException", (error) => {
  report(error);
  process.exit();
});

// A plugin may have left a timer or a socket open. This one holds nothing open itself, so it fires only then.
const leave = () => setTimeout(() => process.exit(), 1000).unref();

void createProgram().parseAsync().catch(report).then(leave);
