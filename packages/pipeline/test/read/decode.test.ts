import { gzipSync } from "node:zlib";
import { recorded } from "@tftrace/harness";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { decode } from "../../src/read/decode.ts";

const TEXT = `${recorded("builtin-failure-tofu-1.11.5")}│ größer 🙂\n`;
const FORMS = {
  "UTF-8": Buffer.from(`\uFEFF${TEXT}`),
  "UTF-16": Buffer.from(`\uFEFF${TEXT}`, "utf16le"),
  gzip: gzipSync(TEXT),
  zip: Buffer.from(zipSync({ "run.log": strToU8(TEXT) })),
};

/** The first chunks are shorter than any mark. */
async function* throughOneBuffer(bytes) {
  const buffer = Buffer.alloc(997);
  for (let at = 0; at < bytes.length; ) {
    const length = bytes.copy(buffer, 0, at, at + (at < 3 ? 1 : buffer.length));
    at += length;
    yield buffer.subarray(0, length);
  }
}

describe("a source may fill one buffer again and again", () => {
  test.each(Object.entries(FORMS))("with %s", async (_, bytes) => {
    let text = "";
    for await (const piece of decode(throughOneBuffer(bytes))) text += piece;
    expect(text).toBe(TEXT);
  });
});
