import { fstatSync, type Stats, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import type { Writable } from "node:stream";
import { type Output, TftraceError } from "@tftrace/core";
import { statLog } from "./input.ts";
import { describeSystemError, isClosedPipe } from "./system-error.ts";

export interface Destination {
  /** Standard output if absent or `-`. */
  file?: string;
  /** The logs being read, which must not be written over. */
  inputs?: readonly string[];
}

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
  if (
    target?.isFile() &&
    inputs.some((log) =>
      sameFile(
        target,
        attempt(() => statLog(log)),
      ),
    )
  ) {
    const name = file === "-" ? "Standard output" : file;
    throw new TftraceError("usage", `${name} is the log that is being read. Write to another file.`);
  }
}

/** Streams the text out. A file is replaced only once all of it is written, and a closed pipe ends it quietly. */
export async function writeOutput(output: Output, destination: Destination = {}): Promise<void> {
  refuseOverwrite(destination);
  const { file = "-" } = destination;
  const chunks = typeof output === "string" ? [output] : output;
  try {
    const target = file === "-" ? undefined : statSync(file, { throwIfNoEntry: false });
    // `/dev/stdout` may lead to a file that the shell opened for appending, which a rename would replace.
    if (file === "-" || sameFile(target, fstatSync(1))) await pour(chunks, process.stdout);
    else if (sameFile(target, fstatSync(2))) await pour(chunks, process.stderr);
    else if (target && !target.isFile()) await writeFile(file, chunks);
    else await (await import("./replace-file.ts")).replaceFile(file, chunks);
  } catch (cause) {
    if (isClosedPipe(cause)) return;
    const reason = describeSystemError(cause);
    if (!reason) throw cause;
    throw new TftraceError("output", `Cannot write ${file === "-" ? "to standard output" : file}: ${reason}`, {
      cause,
    });
  }
}

/** Unlike `pipeline`, this waits for the last write without ending the stream, as standard output needs. */
async function pour(chunks: Iterable<string> | AsyncIterable<string>, stream: Writable): Promise<void> {
  // The write's own callback reports the error; without a listener it would also be thrown.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  for await (const chunk of chunks) {
    await new Promise<void>((resolve, reject) => stream.write(chunk, (error) => (error ? reject(error) : resolve())));
  }
}
