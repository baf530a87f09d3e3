import { TftraceError } from "@tftrace/core";
import { getEncoding } from "encoding-sniffer/sniffer";
import { host } from "#host";
import { DamagedGzip, textDecoder } from "../host/host.ts";
import { enforce } from "../limits.ts";
import { peek } from "./peek.ts";
import { unzip, wholeZip } from "./zip.ts";

/** The longest byte-order mark. Gzip's mark is shorter. */
const MARK_BYTES = 3;
/** Larger strings are slower to make, and each slice that is kept holds on to more. */
const PIECE = 64 * 1024;
/** Small files may expand freely: the ratio only matters once the result is large. */
const FREE_EXPANSION = 64 * 1024 * 1024;

const markOf = (head: readonly Uint8Array[]) =>
  Uint8Array.from(head.flatMap((chunk) => [...chunk.subarray(0, MARK_BYTES)]));

/**
 * Bytes to text, through zip, gzip and a byte-order mark where there is one. Invalid bytes become U+FFFD.
 * It is done with each chunk when it asks for the next.
 */
export async function* decode(input: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const { head, whole } = await peek(input, MARK_BYTES);
  const [first, second, third] = markOf(head);
  const isZip = first === 0x50 && second === 0x4b && (third === 3 || third === 5);
  yield* isZip ? decodeZip(await wholeZip(whole)) : decodeFile(whole);
}

/** Several files are each given a heading, by which a wrapper tells them apart. */
async function* decodeZip(packed: Uint8Array): AsyncIterable<string> {
  const files = (await unzip(packed)) ?? [{ name: "", parts: [packed] }];
  let isOpen = false;
  for (const { name, parts } of files) {
    for (const [index, part] of parts.entries()) {
      if (isOpen) yield "\n";
      if (index === 0 && files.length > 1) yield `==> ${name.replace(/\p{Cc}/gu, " ")} <==\n`;
      isOpen = false;
      for await (const text of decodeFile(once(part))) {
        if (text !== "") isOpen = !text.endsWith("\n");
        yield text;
      }
    }
  }
}

async function* once(bytes: Uint8Array): AsyncIterable<Uint8Array> {
  yield bytes;
}

async function* decodeFile(input: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  const raw = await peek(input, MARK_BYTES);
  const [first, second] = markOf(raw.head);
  const { head, whole } = first === 0x1f && second === 0x8b ? await peek(gunzip(raw.whole), MARK_BYTES) : raw;
  const encoding = getEncoding(markOf(head).subarray(0, MARK_BYTES), { defaultEncoding: "utf-8" });
  const decoder = encoding === "UTF-8" ? host.utf8Decoder() : textDecoder(encoding);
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

async function* gunzip(input: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let [packed, unpacked] = [0, 0];
  async function* counted() {
    for await (const chunk of input) {
      // In pieces, so that the count is not far ahead of what has been unpacked. Zlib may queue them, so they are copies.
      for (let at = 0; at < chunk.length; at += PIECE) {
        packed += Math.min(PIECE, chunk.length - at);
        yield new Uint8Array(chunk.subarray(at, at + PIECE));
      }
    }
  }
  try {
    for await (const chunk of host.gunzip(counted())) {
      unpacked += chunk.length;
      if (unpacked > FREE_EXPANSION) enforce("gzip expansion", unpacked / packed);
      yield chunk;
    }
  } catch (cause) {
    if (!(cause instanceof DamagedGzip)) throw cause;
    const remedy = "pipe it through `gzip -dc` to read the part that is whole";
    throw new TftraceError("input", `the gzip data is cut or damaged (${cause.message}); ${remedy}`, { cause });
  }
}
