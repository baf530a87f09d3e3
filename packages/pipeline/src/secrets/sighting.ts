/**
 * `credential`: very likely one. It is reported, and masked wherever it recurs.
 * `suspect`: masked wherever it recurs, but not worth a warning.
 * `opaque`: masked only where it stands.
 */
export type Certainty = "credential" | "suspect" | "opaque";

/** A stretch of text, and what it spells once its escapes are taken off. */
export interface Stretch {
  start: number;
  end: number;
  value: string;
}

export interface Sighting extends Stretch {
  /** A short phrase for people, such as `private key`. */
  kind: string;
  certainty: Certainty;
}

export type Finder = (text: string) => Iterable<Sighting>;

export const stretchAt = (start: number, value: string): Stretch => ({ start, end: start + value.length, value });

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** As `matchAll`, which copies its pattern on every call: most texts here are short, and match nothing. */
export function allMatches(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** In order, with those that overlap joined. A joined stretch keeps the value of its first and longest part. */
export function disjoint<T extends Stretch>(stretches: readonly T[]): T[] {
  const joined: T[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = joined.at(-1);
    if (last && stretch.start < last.end) last.end = Math.max(last.end, stretch.end);
    else joined.push({ ...stretch });
  }
  return joined;
}

export function replaceStretches<T extends Stretch>(
  text: string,
  stretches: readonly T[],
  replacement: (stretch: T) => string,
): string {
  let result = "";
  let from = 0;
  for (const stretch of disjoint(stretches)) {
    result += text.slice(from, stretch.start) + replacement(stretch);
    from = stretch.end;
  }
  return result + text.slice(from);
}
