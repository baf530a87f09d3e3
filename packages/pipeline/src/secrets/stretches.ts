/** A stretch of text, and what it spells once its escapes are taken off. */
export interface Stretch {
  start: number;
  end: number;
  value: string;
}

/** What a sticky pattern matches at a position. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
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

/** Its part in each line, all with its value. */
export const linesOf = ({ start, end, value }: Stretch, text: string): Stretch[] =>
  [...text.slice(start, end).matchAll(/[^\n]+/g)].map(({ 0: line, index }) => ({
    start: start + index,
    end: start + index + line.length,
    value,
  }));

const BEFORE_VALUE = String.raw`[:,[{](?:\s|\\{1,16}[nrt]){0,80}`;
/** It shows how deeply the JSON is escaped. */
const CLOSING_QUOTE = String.raw`(?<!\\|${BEFORE_VALUE})(\\{0,15}")(?= ?[:,}\]]|\s|\\+n)`;
const OUTSIDE_STRINGS = String.raw`(?:[\s[\]{}:,\d.eE+-]|true|false|null|\\{1,16}[nrt]){1,1000}`;
const JSON_NUMBER = new RegExp(
  String.raw`(?=-?\d)(?<=${BEFORE_VALUE})(?<=${CLOSING_QUOTE}${OUTSIDE_STRINGS})` +
    String.raw`-?\d[\d.]*(?:e[+-]?\d+)?(?= *[,}\]\r\n]|\\+[nr]|$)`,
  "iy",
);

/** The placeholder for a stretch. In the place of a number it needs quotation marks, or the JSON would not parse. */
export function fitted(placeholder: string, text: string, { start, end }: Omit<Stretch, "value">): string {
  const [number = "", quote = ""] = matchAt(JSON_NUMBER, text, start) ?? [];
  return number.length === end - start ? quote + placeholder + quote : placeholder;
}

export function replaceStretches(text: string, stretches: readonly Stretch[], by: (value: string) => string): string {
  let result = "";
  let from = 0;
  for (const { start, end, value } of disjoint(stretches)) {
    result += text.slice(from, start) + fitted(by(value), text, { start, end });
    from = end;
  }
  return result + text.slice(from);
}
