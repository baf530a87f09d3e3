import { fstatSync, rmSync, type Stats, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { Writable } from "node:stream";
import { TftraceError } from "@tftrace/core";
import { guarded } from "./ci-guard.ts";
import type { Draft } from "./draft.ts";
import { statLog } from "./input.ts";
import { describeSystemError, isClosedPipe } from "./system-error.ts";

export type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface Destination {
  /** Standard output if absent or `-`. */
  file?: string;
  /** The logs being read, which must not be written over. */
  inputs?: readonly string[];
  /** It may hold credentials, so only its owner may read it. */
  secret?: boolean;
}

/** One output; or several files, for which `file` is a folder. */
export type Delivery = Destination & ({ chunks: Chunks } | { files: readonly { path: string; chunks: Chunks }[] });

const sameFile = (a: Stats | undefined, b: Stats | undefined) => a && b && a.dev === b.dev && a.ino === b.ino;

function attempt<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

/** Refuses a destination that is one of the inputs, by whatever name or link. Call it before a long read. */
export function refuseOverwrite({ file = "-", inputs = [] }: Destination): void {
  const target = attempt(() => (file === "-" ? fstatSync(1) : statSync(file)));
  const sources = inputs.map((log) => attempt(() => statLog(log)));
  if (target?.isFile() && sources.some((source) => sameFile(target, source))) {
    const name = file === "-" ? "Standard output" : file;
    throw new TftraceError("usage", `${name} is the log that is being read. Write to another file.`);
  }
}

/** Streams the text out. A file is replaced only once all of it is written, and a closed pipe ends it quietly. */
export const writeOutput = (output: string | Chunks, destination: Destination = {}): Promise<void> =>
  writeOutputs([{ ...destination, chunks: typeof output === "string" ? [output] : output }]);

/** No file is replaced until all of them are written. */
export async function writeOutputs(deliveries: Iterable<Delivery> | AsyncIterable<Delivery>): Promise<void> {
  const drafts = new Map<Draft, string>();
  const newFolders: string[] = [];
  const prepare = (chunks: Chunks, destination: Destination) =>
    writingTo(destination.file, async () => {
      const draft = await write(chunks, destination);
      if (draft) drafts.set(draft, destination.file ?? "");
    });
  try {
    for await (const delivery of deliveries) {
      if ("chunks" in delivery) {
        await prepare(delivery.chunks, delivery);
        continue;
      }
      const { file: folder = "-" } = delivery;
      if (folder === "-") throw new TftraceError("usage", "This format writes several files. Name a folder with -o.");
      const { makeRoomFor } = await import("./folder-output.ts");
      for (const { path, chunks } of delivery.files) {
        await writingTo(folder, () => prepare(chunks, { ...delivery, file: makeRoomFor(path, folder, newFolders) }));
      }
    }
    newFolders.length = 0;
    for (const [draft, file] of drafts) await writingTo(file, draft.commit);
  } finally {
    for (const draft of drafts.keys()) draft.discard();
    for (const folder of newFolders) rmSync(folder, { recursive: true, force: true });
  }
}

/** Returns a draft for a file. A stream or a device is written at once. */
async function write(chunks: Chunks, destination: Destination): Promise<Draft | undefined> {
  refuseOverwrite(destination);
  const { file = "-", secret } = destination;
  const target = file === "-" ? undefined : statSync(file, { throwIfNoEntry: false });
  // `/dev/stdout` may lead to a file that the shell opened for appending, which a rename would replace.
  if (file === "-" || sameFile(target, fstatSync(1))) await pour(chunks, process.stdout);
  else if (sameFile(target, fstatSync(2))) await pour(chunks, process.stderr);
  else if (target && !target.isFile()) await writeFile(file, chunks);
  else return (await import("./draft.ts")).writeDraft(file, chunks, { secret });
  return undefined;
}

async function writingTo(file: string | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (cause) {
    if (isClosedPipe(cause)) return;
    const reason = describeSystemError(cause);
    if (!reason) throw cause;
    const name = file === undefined || file === "-" ? "to standard output" : file;
    throw new TftraceError("output", `Cannot write ${name}: ${reason}`, { cause });
  }
}

const ignore = () => {};

/** Unlike `pipeline`, this waits for the last write without ending the stream, as standard output needs. */
async function pour(chunks: Chunks, stream: Writable): Promise<void> {
  // The write's own callback reports the error; without a listener it would also be thrown.
  if (stream.listenerCount("error", ignore) === 0) stream.on("error", ignore);
  for await (const chunk of guarded(chunks)) {
    if (typeof chunk !== "string" && "isTTY" in stream && stream.isTTY) {
      throw new TftraceError("usage", "This format is not text, and would garble the terminal. Name a file with -o.");
    }
    await new Promise<void>((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
  }
}
