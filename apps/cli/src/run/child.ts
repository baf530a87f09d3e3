import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { TftraceError } from "@tftrace/core";
import spawn from "cross-spawn";
import { describeSystemError } from "../io/system-error.ts";
import { notice } from "../io/terminal.ts";
import type { ConsoleCapture } from "./console-capture.ts";
import type { Invocation } from "./invocation.ts";

/** The keyboard's signals. SIGBREAK is Ctrl-Break, on Windows. */
const KEYS: NodeJS.Signals[] = ["SIGINT", "SIGQUIT", "SIGBREAK"];
const TERMINATIONS: NodeJS.Signals[] = ["SIGTERM", "SIGHUP"];
const SUMMARY_GRACE_MS = 1000;

/**
 * Runs a command on our standard input, and returns its status as a shell would give it.
 *
 * Terraform stops cleanly on one interrupt and may lose state on two, so each must reach it exactly once. A terminal
 * sends Ctrl-C to the command itself. Without one, a signal may be meant for us or for our whole process group, and
 * the two look alike: so the command gets a group of its own, and hears only from us.
 */
export async function runChild(
  { name, args }: Invocation,
  env: NodeJS.ProcessEnv,
  { stdout, stderr }: Pick<ConsoleCapture, "stdout" | "stderr">,
): Promise<number> {
  const detached = !hasTerminal();
  const child = spawn(name, args, { env, detached, stdio: ["inherit", stdout, stderr] });
  let first: NodeJS.Signals | undefined;
  const relay = (signal: NodeJS.Signals) => {
    // A CI system that cancels a job follows SIGINT with SIGTERM. Only a key that is pressed again is meant to insist.
    if (first && signal !== "SIGQUIT" && !(signal === first && KEYS.includes(signal))) {
      notice(
        `${name} is stopping already. ${signal} was held back, since it would then quit without saving its state.`,
      );
    } else if (TERMINATIONS.includes(signal)) {
      // Not to the group: providers ignore an interrupt, but these would end them in the middle of a change.
      child.kill(signal);
    } else if (detached && child.pid !== undefined) {
      process.kill(-child.pid, signal);
    }
    first ??= signal;
  };

  for (const signal of [...KEYS, ...TERMINATIONS]) process.on(signal, relay);
  try {
    await once(child, "exit");
    return child.signalCode === null ? (child.exitCode ?? 0) : 128 + constants.signals[child.signalCode];
  } catch (cause) {
    throw new TftraceError("usage", `Cannot run ${name}: ${describeSystemError(cause) ?? cause}`, { cause });
  } finally {
    if (first) holdBackTermination();
    for (const signal of [...KEYS, ...TERMINATIONS]) process.off(signal, relay);
  }
}

/** The command may stop before the SIGTERM that follows its interrupt, which would then cost the summary. */
function holdBackTermination(): void {
  const ignore = () => {};
  process.on("SIGTERM", ignore);
  setTimeout(() => process.off("SIGTERM", ignore), SUMMARY_GRACE_MS).unref();
}

/** A terminal sends its signals even when every stream is redirected. A Windows console always does. */
function hasTerminal(): boolean {
  if (process.platform === "win32") return true;
  try {
    closeSync(openSync("/dev/tty", "r"));
    return true;
  } catch {
    return false;
  }
}
