import { openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { debuglog } from "node:util";
import type { Store } from "@tftrace/pipeline/internal";

const CIPHER = "aes-128-ctr";
const KEY_BYTES = 16;

const debug = debuglog("tftrace");

// Few logs need these, so they are not loaded at the start.
const crypto = () => process.getBuiltinModule("node:crypto");
const zlib = () => process.getBuiltinModule("node:zlib");
const v8 = () => process.getBuiltinModule("node:v8");

function openNameless(): number {
  const path = join(process.getBuiltinModule("node:os").tmpdir(), `tftrace-${crypto().randomUUID()}`);
  const file = openSync(path, "wx+", 0o600);
  unlinkSync(path);
  debug("earlier runs wait in a temporary file");
  return file;
}

/** A file that has no name and ends with the process. What it is given is not masked yet, so it is encrypted. */
export class SpillFile implements Store {
  /** Reading runs back costs time, so this is as many as leave the process under 190 MB while they are moved. */
  readonly threshold = 10_000;
  #file: number | undefined;
  #key: Buffer | undefined;
  #size = 0;
  #hasFailed = false;

  put<Value>(value: Value): (() => Value) | undefined {
    if (this.#hasFailed) return undefined;
    try {
      // JSON is read back sooner, but drops undefined fields, and a join would then order the rest otherwise.
      const read = this.#append(zlib().deflateRawSync(v8().serialize(value), { level: 1 }));
      return () => v8().deserialize(zlib().inflateRawSync(read()));
    } catch (error) {
      debug("the temporary file takes no more, so runs stay in memory: %O", error);
      this.#hasFailed = true;
      return undefined;
    }
  }

  #append(bytes: Buffer): () => Buffer {
    this.#file ??= openNameless();
    this.#key ??= crypto().randomBytes(KEY_BYTES);
    const [file, key, position, length] = [this.#file, this.#key, this.#size, bytes.length];
    writeFileSync(file, crypto().createCipheriv(CIPHER, key, counterAt(position)).update(bytes));
    this.#size += length;
    return () => {
      const stored = Buffer.allocUnsafe(length);
      readSync(file, stored, 0, length, position);
      return crypto().createDecipheriv(CIPHER, key, counterAt(position)).update(stored);
    };
  }
}

/** No two pieces start at one position, so none shares a counter with another. */
function counterAt(position: number): Buffer {
  const counter = Buffer.alloc(KEY_BYTES);
  counter.writeBigUInt64BE(BigInt(position));
  return counter;
}
