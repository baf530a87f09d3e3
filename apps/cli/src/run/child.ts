import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { TftraceError } from "@tftrace/core";
import { describeSystemError } from "../io/system-error.ts";

export interface Invocation {
  name: string;
  args: string[];
}

/**
 * Runs a command on our own streams, and returns its status as a shell would give it.
 *
 * Terraform stops cleanly on one interrupt and may lose state on two, so each must reach it exactly once. A terminal
 * sends Ctrl-C to the command itself. Without one, a signal may be meant for us or for our whole process group, and
 * the two look alike: so the command gets a group of its own, and hears only from us.
 */
export async function runChild({ name, args }: Invocation, env: NodeJS.ProcessEnv): Promise<number> {
  const detached = !hasTerminal();
  const child = spawn(name, args, { env, detached, stdio: "inherit" });
  const likeKeyboard = (signal: NodeJS.Signals) => {
    if (detached && child.pid !== undefined) process.kill(-child.pid, signal);
  };
  // Not to the group: providers ignore an interrupt, but these would end them in the middle of a change.
  const toCommand = (signal: NodeJS.Signals) => child.kill(signal);
  const relays = Object.entries({ SIGINT: likeKeyboard, SIGQUIT: likeKeyboard, SIGTERM: toCommand, SIGHUP: toCommand });

  for (const [signal, relay] of relays) process.on(signal, relay);
  try {
    await once(child, "exit");
    return child.signalCode === null ? (child.exitCode ?? 0) : 128 + constants.signals[child.signalCode];
  } catch (cause) {
    throw new TftraceError("usage", `Cannot run ${name}: ${describeSystemError(cause) ?? cause}`, { cause });
  } finally {
    for (const [signal, relay] of relays) process.off(signal, relay);
  }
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
