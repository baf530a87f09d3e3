import { SingleBar } from "cli-progress";

const DELAY_MS = 500;

const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Passes the bytes on, with a bar on standard error once the read has lasted long enough to be noticed. */
export async function* withProgress(bytes: AsyncIterable<Uint8Array>, size?: number): AsyncIterable<Uint8Array> {
  const bar = new SingleBar({
    format: size === undefined ? "Reading {value} MB" : "Reading {bar} {percentage}% of {total} MB",
    barsize: 30,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // With wrapping left on, Ctrl-C finds no terminal mode to put back.
    linewrap: true,
  });
  const startedAt = performance.now();
  let read = 0;
  try {
    for await (const chunk of bytes) {
      read += chunk.length;
      if (bar.isActive) bar.update(megabytes(read));
      else if (megabytes(read) > 0 && performance.now() - startedAt > DELAY_MS)
        bar.start(megabytes(size ?? 0), megabytes(read));
      yield chunk;
    }
  } finally {
    bar.stop();
  }
}
