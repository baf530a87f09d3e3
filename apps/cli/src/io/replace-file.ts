import { randomUUID } from "node:crypto";
import { accessSync, constants, lstatSync, readlinkSync, realpathSync, rmSync, statSync } from "node:fs";
import { open, rename, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";

/**
 * Writes beside the file and renames, so that a failure or a signal leaves the old content whole.
 * The atomic-write libraries take their data as one string, and a redacted log can be gigabytes.
 */
export async function replaceFile(file: string, chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing) accessSync(file, constants.W_OK);
  const target = followLinks(file);
  const draft = join(dirname(target), `.tftrace-${randomUUID()}.tmp`);
  const discard = () => rmSync(draft, { force: true });
  const stopWatching = onExit(discard);
  try {
    const handle = await open(draft, "wx");
    try {
      if (existing) await handle.chmod(existing.mode);
      await writeFile(handle, chunks);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, target);
  } finally {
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
