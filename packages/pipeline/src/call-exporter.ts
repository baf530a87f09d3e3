import type { Exporter, ExporterContext, OutputFiles } from "@tftrace/core";
import { lend, settle } from "./plugins/driver.ts";
import type { Registered } from "./plugins/registry.ts";

export type Chunk = string | Uint8Array;

/** What an exporter gave: one stream, or files whose paths are known to stay inside their folder. */
export type Rendered = { chunks: AsyncIterable<Chunk> } | { files: { path: string; chunks: AsyncIterable<Chunk> }[] };

type Guarded = <T>(work: () => T | Promise<T>) => Promise<T>;

const NOT_CONTENT = "it must return a string, a Uint8Array, an iterable of either, or { files }";
const BATCH_LENGTH = 1 << 16;

export async function callExporter(
  exporter: Registered<Exporter>,
  context: ExporterContext,
  signal?: AbortSignal,
): Promise<Rendered> {
  const guarded: Guarded = (work) => settle(exporter, work, signal);
  const output = await guarded(() => exporter.entry.export(lend(exporter, context)));
  if (typeof output !== "object" || output === null || !("files" in output)) return { chunks: stream(output, guarded) };
  const files = await guarded(() => checkedFiles(output));
  return { files: files.map(({ path, content }) => ({ path, chunks: stream(content, guarded) })) };
}

function checkedFiles({ files }: OutputFiles): OutputFiles["files"][number][] {
  if (!Array.isArray(files)) throw new Error("its files must be a list of { path, content }");
  const seen = new Set<string>();
  return files.map(({ path: given, content }) => {
    const parts = typeof given === "string" ? given.replace(/^\.\//, "").split("/") : [""];
    // Windows reads a backslash as a separator, and a colon as a drive or a stream.
    if (parts.some((part) => /^\.{0,2}$|[\\:\p{Cc}]/u.test(part))) {
      throw new Error(`the path ${JSON.stringify(given)} is outside the folder, or no plain name such as "a/b.txt"`);
    }
    const path = parts.join("/");
    if (seen.has(path)) throw new Error(`two of its files have the path "${path}"`);
    seen.add(path);
    return { path, content };
  });
}

async function* stream(content: unknown, guarded: Guarded): AsyncIterable<Chunk> {
  const chunks = await guarded(() => inBatches(content));
  const next = async () => {
    const { done, value } = await chunks.next();
    return done ? undefined : asChunk(value);
  };
  try {
    for (let chunk = await guarded(next); chunk !== undefined; chunk = await guarded(next)) yield chunk;
  } finally {
    // Not awaited: a generator that is stuck never answers.
    Promise.resolve(chunks.return?.()).catch(() => {});
  }
}

const isChunk = (value: unknown): value is Chunk => typeof value === "string" || value instanceof Uint8Array;

function asChunk(value: unknown): Chunk {
  if (isChunk(value)) return value;
  throw new Error(NOT_CONTENT);
}

const has = <Iterated>(value: unknown, key: symbol): value is Iterated =>
  typeof value === "object" && value !== null && key in value;

function inBatches(content: unknown): Iterator<unknown> | AsyncIterator<unknown> {
  if (typeof content === "string") return inPieces(content);
  if (isChunk(content)) return [content].values();
  if (has<AsyncIterable<unknown>>(content, Symbol.asyncIterator)) return content[Symbol.asyncIterator]();
  if (has<Iterable<unknown>>(content, Symbol.iterator)) return joined(content);
  throw new Error(NOT_CONTENT);
}

/** Each stage on the way to a file or a terminal makes its own copy of what it is given. */
function* inPieces(text: string): Iterator<string> {
  let start = 0;
  do {
    // A line break is never within a character.
    const end = text.indexOf("\n", start + BATCH_LENGTH) + 1 || text.length;
    yield text.slice(start, end);
    start = end;
  } while (start < text.length);
}

/** Exporters yield a line at a time, and a promise and a write for each would cost more than the line. */
function* joined(chunks: Iterable<unknown>): Iterator<unknown> {
  let batch = "";
  for (const chunk of chunks) {
    if (typeof chunk === "string") batch += chunk;
    if (typeof chunk === "string" && batch.length < BATCH_LENGTH) continue;
    if (batch !== "") yield batch;
    if (typeof chunk !== "string") yield chunk;
    batch = "";
  }
  yield batch;
}

/** The text of an output, for a caller that can take nothing else. */
export async function* textOf(rendered: Rendered, refusal: (given: string) => Error): AsyncIterable<string> {
  if ("files" in rendered) throw refusal("several files");
  for await (const chunk of rendered.chunks) {
    if (typeof chunk !== "string") throw refusal("bytes");
    yield chunk;
  }
}

export interface RenderedFile {
  /** Empty for a format that gives one output. */
  path: string;
  content: Uint8Array;
}

/** Any output, whole. */
export async function filesOf(rendered: Rendered): Promise<RenderedFile[]> {
  const files: RenderedFile[] = [];
  for (const { path, chunks } of "files" in rendered ? rendered.files : [{ path: "", ...rendered }]) {
    const parts: Blob[] = [];
    for await (const chunk of chunks) parts.push(new Blob([typeof chunk === "string" ? chunk : chunk.slice()]));
    files.push({ path, content: new Uint8Array(await new Blob(parts).arrayBuffer()) });
  }
  return files;
}
