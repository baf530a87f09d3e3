import { open } from "node:fs/promises";

/** Each read is a round trip to another thread. */
const READ_BYTES = 1 << 20;

/**
 * A file's bytes, read one chunk ahead. Each chunk holds only until the next is asked for: two buffers take turns,
 * where a stream would have the system clear new memory for every read.
 */
export async function* fileChunks(path: string): AsyncIterable<Uint8Array> {
  const file = await open(path);
  const readInto = (buffer: Buffer) => {
    const read = file.read(buffer);
    // Its failure is met when its turn comes.
    read.catch(() => {});
    return read;
  };
  try {
    let spare: Buffer = Buffer.allocUnsafeSlow(READ_BYTES);
    let next = readInto(Buffer.allocUnsafeSlow(READ_BYTES));
    for (let read = await next; read.bytesRead > 0; read = await next) {
      next = readInto(spare);
      spare = read.buffer;
      yield read.buffer.subarray(0, read.bytesRead);
    }
  } finally {
    await file.close();
  }
}
