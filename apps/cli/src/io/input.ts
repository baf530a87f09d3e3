import { createReadStream, existsSync, fstatSync, type Stats, statSync } from "node:fs";
import { TftraceError } from "@tftrace/core";
import type { Content, FurtherInput } from "@tftrace/pipeline";
import { HOW_TO_CAPTURE, nameInput } from "@tftrace/pipeline/internal";
import { diskFolder, isFolderPath } from "./disk-folder.ts";
import { fileChunks } from "./file-chunks.ts";
import { describeSystemError, isMissingFile } from "./system-error.ts";

/** Smaller files are read before a bar could be seen. */
const PROGRESS_BYTES = 1 << 20;

export const inputName = (path: string): string => (path === "-" ? "standard input" : path);

export const statLog = (log: string): Stats => (log === "-" ? fstatSync(0) : statSync(log));

/** Zero for a pipe, and for a file that was removed while it was read. */
export const sizeOfLog = (log: string): number => (log === "-" || existsSync(log) ? statLog(log).size : 0);

/** Hands `read` the bytes of a file, or of standard input for `-`, and puts the log's name on whatever is wrong with it. */
export async function withLog<T>(
  log: string,
  read: (bytes: AsyncIterable<Uint8Array>) => Promise<T>,
  { progress = true } = {},
): Promise<T> {
  try {
    return await read(logBytes(log, progress));
  } catch (error) {
    throw nameInput(inputName(log), error);
  }
}

/** `withLog`, for a command that also takes a folder. */
export const withInput = <T>(path: string, read: (content: Content) => Promise<T>, options = { progress: true }) =>
  withLog(path, (bytes) => read(path !== "-" && isFolderPath(path) ? diskFolder(path) : bytes), options);

export const furtherInput = (path: string): FurtherInput => ({
  name: inputName(path),
  content: path !== "-" && isFolderPath(path) ? diskFolder(path) : logBytes(path, false),
});

async function* logBytes(log: string, progress: boolean): AsyncIterable<Uint8Array> {
  try {
    const stats = statLog(log);
    if (stats.isDirectory()) throw new TftraceError("input", "it is a folder, and this command reads only logs");
    const bytes = log === "-" ? process.stdin : stats.isFile() ? fileChunks(log) : createReadStream(log);
    const size = stats.isFile() ? stats.size : undefined;
    const showBar = progress && process.stderr.isTTY && (size ?? Infinity) >= PROGRESS_BYTES;
    yield* showBar ? (await import("./progress.ts")).withProgress(bytes, size) : bytes;
  } catch (cause) {
    throw explained(cause);
  }
}

/** Whatever went wrong while an input was read, in plain words and with its name. */
export const asInputFault = (path: string, cause: unknown): unknown => nameInput(inputName(path), explained(cause));

function explained(cause: unknown): unknown {
  const reason = describeSystemError(cause);
  if (!reason) return cause;
  return new TftraceError("input", isMissingFile(cause) ? `there is no such file; ${HOW_TO_CAPTURE}` : reason, {
    cause,
  });
}
