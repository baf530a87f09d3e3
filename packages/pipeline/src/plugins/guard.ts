import { TftraceError } from "@tftrace/core";
import type { Registered, Stage } from "./registry.ts";

type Named = Registered<{ name: string }>;

/** A promise that holds a timer or a socket open cannot be told from a slow one, except by waiting. */
const PATIENCE_SECONDS = 30;

export const describeCause = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/** Names the plugin and the stage. A built-in's own TftraceError is already worded for the user, and passes as it is. */
export function pluginFailure(registered: Named, stage: Stage, cause: unknown): TftraceError {
  const { entry, plugin, origin, builtIn } = registered;
  if (builtIn && cause instanceof TftraceError) return cause;
  const message = `The ${stage} "${entry.name}" of plugin "${plugin}" (${origin}) failed: ${describeCause(cause)}`;
  return new TftraceError("plugin", message, { cause });
}

/** Calls into a plugin, and names it if it throws or never settles. An abort rejects with the signal's own reason. */
export async function settle<T>(
  registered: Named,
  stage: Stage,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  try {
    const result = work();
    return isThenable(result) ? await unlessStuck(result, { signal, patient: registered.builtIn }) : result;
  } catch (cause) {
    signal?.throwIfAborted();
    throw pluginFailure(registered, stage, cause);
  }
}

const isThenable = <T>(value: T | Promise<T>): value is Promise<T> =>
  typeof value === "object" && value !== null && "then" in value;

/** Rejects where Node would otherwise exit in silence with the promise still pending, or wait for it for ever. */
export async function unlessStuck<T>(
  promise: Promise<T>,
  { signal, patient = false }: { signal?: AbortSignal; patient?: boolean } = {},
): Promise<T> {
  let reject: (reason: unknown) => void = () => {};
  const stuck = new Promise<never>((_, rejectStuck) => {
    reject = rejectStuck;
  });
  const onIdle = () => reject(new Error("it never settled"));
  const onTimeout = () => reject(new Error(`it never settled (no answer in ${PATIENCE_SECONDS} seconds)`));
  const onAbort = () => reject(signal?.reason);

  const timer = patient ? undefined : setTimeout(onTimeout, PATIENCE_SECONDS * 1000).unref();
  if (waiting.size === 0) process.on("beforeExit", giveUpWaiting);
  waiting.add(onIdle);
  signal?.addEventListener("abort", onAbort);
  if (signal?.aborted) onAbort();
  try {
    return await Promise.race([promise, stuck]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
    waiting.delete(onIdle);
    if (waiting.size === 0) process.off("beforeExit", giveUpWaiting);
  }
}

/** One listener serves them all: Node prints a warning at the eleventh. */
const waiting = new Set<() => void>();

function giveUpWaiting(): void {
  // From a new turn of the loop, so that `beforeExit` comes again if the next plugin is stuck too.
  setImmediate(() => {
    for (const giveUp of waiting) giveUp();
  });
}

/** Freezes plain data in place, to any depth. */
export function deepFreeze<T>(value: T): T {
  const pending: unknown[] = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null || Object.isFrozen(next) || ArrayBuffer.isView(next)) continue;
    for (const child of Object.values(Object.freeze(next))) if (typeof child === "object") pending.push(child);
  }
  return value;
}
