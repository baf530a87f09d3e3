import { StringDecoder } from "node:string_decoder";
import { TftraceError } from "@tftrace/core";
import { getEncoding } from "encoding-sniffer/sniffer";
import { enforce } from "../limits.ts";
import { peek } from "./peek.ts";

const GZIP_MARK = Buffer.from([0x1f, 0x8b]);
/** Larger strings are slower to make, and each slice that is kept holds on to more. */
const PIECE = 64 * 1024;
/** Small files may expand freely: the ratio only matters once the result is large. */
const FREE_EXPANSION = 64 * 1024 * 1024;

/** Bytes to text, through gzip and a byte-order mark where there is one. Invalid bytes become U+FFFD. */
export async function* decode(input: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const raw = await peek(input, 3);
  const isGzip = Buffer.concat(raw.head).subarray(0, 2).equals(GZIP_MARK);
  const { head, whole } = isGzip ? await peek(gunzip(raw.whole), 3) : raw;
  const decoder = decoderFor(getEncoding(Buffer.concat(head, 3), { defaultEncoding: "utf-8" }));
  let isStart = true;
  for await (const chunk of whole) {
    for (let at = 0; at < chunk.length; at += PIECE) {
      const text = decoder.write(chunk.subarray(at, at + PIECE));
      yield isStart ? text.replace(/^\uFEFF/, "") : text;
      isStart &&= text === "";
    }
  }
  yield decoder.end();
}

/** Node's own decoder is several times faster than TextDecoder, but keeps the mark and lacks other encodings. */
function decoderFor(encoding: string): { write(chunk: Uint8Array): string; end(): string } {
  if (encoding === "UTF-8") return new StringDecoder();
  const decoder = new TextDecoder(encoding);
  return { write: (chunk) => decoder.decode(chunk, { stream: true }), end: () => decoder.decode() };
}

async function* gunzip(packed: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  const [{ createGunzip }, { pipeline }] = await Promise.all([import("node:zlib"), import("node:stream")]);
  const unpacker = createGunzip({ chunkSize: 64 * 1024 });
  let unpacked = 0;
  try {
    // The loop sees any failure, because the pipeline destroys its last stream with it.
    for await (const chunk of pipeline(packed, unpacker, () => {})) {
      unpacked += chunk.length;
      if (unpacked > FREE_EXPANSION) enforce("gzip expansion", unpacked / unpacker.bytesWritten);
      yield chunk;
    }
  } catch (cause) {
    if (!(cause instanceof Error && "code" in cause && String(cause.code).startsWith("Z_"))) throw cause;
    const remedy = "pipe it through `gzip -dc` to read the part that is whole";
    throw new TftraceError("input", `the gzip data is cut or damaged (${cause.message}); ${remedy}`, { cause });
  }
}
