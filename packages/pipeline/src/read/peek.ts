/** Looks at the first `size` units of a stream, and gives back a stream that still has them. */
export async function peek<Chunk extends { length: number }>(
  stream: AsyncIterable<Chunk>,
  size: number,
): Promise<{ head: Chunk[]; whole: AsyncIterable<Chunk> }> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let length = 0; length < size; ) {
    const next = await iterator.next();
    if (next.done) break;
    length += next.value.length;
    // A source may fill the same buffer again for its next chunk.
    head.push(length < size ? structuredClone(next.value) : next.value);
  }
  async function* whole() {
    try {
      yield* head;
      yield* { [Symbol.asyncIterator]: () => iterator };
    } finally {
      await iterator.return?.();
    }
  }
  return { head, whole: whole() };
}
