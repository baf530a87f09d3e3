export const BETWEEN_WORDS = /[\s",]+/;
const MARK = /[^\p{L}\p{N}]/gu;
/** A value with more parts than this, such as a policy, is searched only word by word. */
const MAX_PARTS = 12;

/**
 * Finds the `wanted` values that stand in another between two marks of punctuation, as in `worker-${a.b.id}`.
 * Those that span the most come first.
 */
export function partFinder(wanted: ReadonlyMap<string | undefined, unknown>): (value: string) => string[] {
  // Cutting out and looking up every stretch would take a quarter of a large plan's time.
  const outlines = new Set<number>();
  for (const value of wanted.keys()) if (value !== undefined) outlines.add(outlineOf(value, 0, value.length));
  return (value) => {
    const cuts = cutsIn(value);
    if (!cuts) return value.split(BETWEEN_WORDS).filter((word) => wanted.has(word));
    const found: string[] = [];
    for (let span = cuts.length - 1; span > 0; span--) {
      for (let first = 0; first + span < cuts.length; first++) {
        const start = (cuts[first] ?? 0) + 1;
        const end = cuts[first + span] ?? 0;
        if (!outlines.has(outlineOf(value, start, end))) continue;
        const part = value.slice(start, end);
        if (wanted.has(part)) found.push(part);
      }
    }
    return found;
  };
}

/** Made of a stretch's length and its two ends, so that equal ones have the same. */
const outlineOf = (text: string, start: number, end: number): number =>
  end > start ? (((end - start) << 16) ^ (text.charCodeAt(start) << 8) ^ text.charCodeAt(end - 1)) & 0x3fffffff : 0;

function cutsIn(value: string): number[] | undefined {
  const cuts = [-1];
  MARK.lastIndex = 0;
  for (let mark = MARK.exec(value); mark; mark = MARK.exec(value)) {
    if (cuts.push(mark.index) > MAX_PARTS) return undefined;
  }
  cuts.push(value.length);
  return cuts;
}
