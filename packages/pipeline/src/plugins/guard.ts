import { AsyncLocalStorage } from "node:async_hooks";
import { inspect } from "node:util";
import { TftraceError } from "@tftrace/core";
import { Secrets } from "../secrets/secrets.ts";
import type { Registered, Stage } from "./registry.ts";

type Named = Registered<{ name: string }>;

/** A promise that holds a timer or a socket open cannot be told from a slow one, except by waiting. */
const PATIENCE_SECONDS = 30;

/** The outside plugin on whose behalf a timer or a promise runs. */
const running = new AsyncLocalStorage<[Named, Stage]>();

export const describeCause = (cause: unknown): string =>
  cause instanceof Error ? cause.message : typeof cause === "string" ? cause : inspect(cause);

/** An error may well quote the record that caused it. */
const maskedCause = (cause: unknown) => new Secrets().mask(describeCause(cause));

/** Words an error that nothing caught, naming the plugin if one set it off. */
export function describeUncaught(cause: unknown): string {
  const plugin = running.getStore();
  if (plugin) return pluginFailure(...plugin, cause).message;
  return `Unexpected failure: ${maskedCause(cause)} (NODE_DEBUG=tftrace shows where)`;
}

/** Names the plugin and the stage. A built-in's own TftraceError is already worded for the user, and passes as it is. */
export function pluginFailure(registered: Named, stage: Stage, cause: unknown): TftraceError {
  const { entry, plugin, origin, builtIn } = registered;
  if (builtIn && cause instanceof TftraceError) return cause;
  const message = `The ${stage} "${entry.name}" of plugin "${plugin}" (${origin}) failed: ${maskedCause(cause)}`;
  return new TftraceError("plugin", message, { cause });
}

/** Whatever the work leaves running, such as a timer, is then known to be this plugin's. */
export const onBehalfOf = <T>(registered: Named, stage: Stage, work: () => T): T =>
  registered.builtIn ? work() : running.run([registered, stage], work);

/** Calls into a plugin, and names it if it throws or never settles. An abort rejects with the signal's own reason. */
export async function settle<T>(
  registered: Named,
  stage: Stage,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  try {
    const result = onBehalfOf(registered, stage, work);
    return isThenable(result)
      ? await unlessStuck(unlessAborted(result, signal), { patient: registered.builtIn })
      : result;
  } catch (cause) {
    signal?.throwIfAborted();
    throw pluginFailure(registered, stage, cause);
  }
}

const isThenable = <T>(value: T | Promise<T>): value is Promise<T> =>
  typeof value === "object" && value !== null && "then" in value && typeof value.then === "function";

/** Nothing waits for the functions that see each record or event, so one that is async would fail unseen. */
export function refuseAsync<T>(name: string, result: T): T {
  if (!isThenable(result)) return result;
  result.then(undefined, () => {});
  throw new Error(`${name}() must not be async.`);
}

/** Rejects with the signal's reason as soon as it is aborted, even if the promise takes no notice. */
export async function unlessAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  let onAbort = () => {};
  const aborted = new Promise<never>((_, reject) => {
    onAbort = () => reject(signal?.reason);
  });
  signal?.addEventListener("abort", onAbort);
  if (signal?.aborted) onAbort();
  try {
    return await Promise.race([aborted, promise]);
  } finally {
    signal?.removeEventListener("abort", onAbort);
  }
}

/** Rejects where Node would otherwise exit in silence with the promise still pending, or wait for it for ever. */
export async function unlessStuck<T>(promise: Promise<T>, { patient = false } = {}): Promise<T> {
  let giveUp = (_detail = "") => {};
  const stuck = new Promise<never>((_, reject) => {
    giveUp = (detail = "") => reject(new Error(`it never settled${detail}.`));
  });
  const timer = patient
    ? undefined
    : setTimeout(giveUp, PATIENCE_SECONDS * 1000, ` (no answer in ${PATIENCE_SECONDS} seconds)`).unref();
  if (waiting.size === 0) process.on("beforeExit", giveUpWaiting);
  waiting.add(giveUp);
  try {
    return await Promise.race([promise, stuck]);
  } finally {
    clearTimeout(timer);
    waiting.delete(giveUp);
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
