import { TftraceError } from "@tftrace/core";
import type { BuiltRun } from "@tftrace/report-builder";
import type { Watched } from "./analyzers.ts";
import { type Content, isFolder } from "./documents/input.ts";
import {
  type Document,
  type DocumentOptions,
  HEAD_LENGTH,
  readersOf,
  readFolder,
  readText,
  wholeText,
} from "./documents/read-document.ts";
import { decode } from "./read/decode.ts";
import { refusalOf } from "./read/looks-like.ts";
import { peek } from "./read/peek.ts";

/** The runs of one input, before they are joined, masked and judged. */
export interface Reading extends Document {
  /** What the analyzers kept of each run's events. */
  watched?: Watched[];
}

export const readingOf = (built: readonly BuiltRun[]): Reading => ({
  runs: built.map(({ run }) => run),
  watched: built.map(({ watched }) => watched),
});

/** Where a text goes that is no document. */
export interface Log {
  /** Is shown each piece as it arrives, before it is known what the text is. */
  see?(text: string): void;
  /** Gives the same pieces, once they are known to be a log, each when it is to be written. */
  through?: ((pieces: AsyncIterable<string>) => AsyncIterable<string>) | undefined;
  write(text: string): void;
  end(): BuiltRun[];
}

async function* shown(pieces: AsyncIterable<string>, see: (text: string) => void): AsyncIterable<string> {
  for await (const piece of pieces) {
    see(piece);
    yield piece;
  }
}

/** Reads a document whole, and streams anything else into `log`. */
export async function readInput(content: Content, log: Log, options: DocumentOptions): Promise<Reading> {
  if (isFolder(content)) return readFolder(content, options);
  const { head, whole } = await peek(log.see ? shown(decode(content), log.see) : decode(content), HEAD_LENGTH);
  const readers = readersOf(head.join(""), options.registry);
  const text = readers.length > 0 ? await wholeText(whole) : undefined;
  const document = text === undefined ? undefined : await readText(text, readers, options);
  if (document?.runs.length) return document;

  for await (const piece of text === undefined ? (log.through?.(whole) ?? whole) : [text]) {
    options.signal?.throwIfAborted();
    log.write(piece);
  }
  const built = log.end();
  if (built.length > 0) return readingOf(built);
  throw new TftraceError("input", refusalOf(head.join("")));
}
