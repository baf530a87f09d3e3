import { randomUUID } from "node:crypto";
import { accessSync, constants, lstatSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { type FileHandle, open, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";

// Node ignores this signal, so that passing a limit on file size is a failed write. signal-exit would make it fatal.
process.on("SIGXFSZ", () => {});

/**
 * Writes beside the file and renames, so that a failure or a signal leaves the old content whole.
 * The atomic-write libraries take their data as one string, and a redacted log can be gigabytes.
 */
export async function replaceFile(file: string, chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing) accessSync(file, constants.W_OK);
  const target = followLinks(file);
  const path = join(dirname(target), `.tftrace-${randomUUID()}.tmp`);
  const discard = () => rmSync(path, { force: true });

  // A signal handler cannot interrupt busy code, such as a layout, so none is set until there is text to write.
  let stopWatching = () => {};
  const openDraft = () => {
    stopWatching = onExit(discard);
    return open(path, "wx", existing?.mode);
  };
  let draft: FileHandle | undefined;
  try {
    for await (const chunk of chunks) {
      draft ??= await openDraft();
      await draft.writeFile(chunk);
    }
    draft ??= await openDraft();
    if (existing) await draft.chmod(existing.mode);
    await draft.sync();
    await draft.close();
    await rename(path, target);
  } finally {
    await draft?.close();
    discard();
    stopWatching();
  }
}

/** Unlike `realpath`, this also follows a link to a file that does not exist yet. */
function followLinks(file: string): string {
  let path = file;
  while (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    path = resolve(realpathSync(dirname(path)), readlinkSync(path));
  }
  return path;
}
