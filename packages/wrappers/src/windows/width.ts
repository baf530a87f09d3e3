/** No console is narrower or wider. */
export const LEAST_WIDTH = 60;
export const MOST_WIDTH = 400;

/** How many breaks must look like wraps before a log without PowerShell's banner is taken to be wrapped. */
const LEAST_WRAPS = 3;

/** How lines were wrapped. PowerShell's own way, at a space that it leaves at the line's end, is the only sure one. */
export interface Wrapping {
  width: number;
  at: "kept space" | "lost space" | "any character";
}

/** A line, and the one after it, which begins nothing of its own. */
export interface Break {
  before: string;
  after: string;
  /** The line before it is the first of a record, or is known to be cut. Terraform itself wraps neither. */
  isTelling: boolean;
  /** Only the two together begin a line of Terraform's, and none is longer than the first. */
  isSure?: boolean;
}

const firstWord = (text: string) => /^\S*/.exec(text)?.[0] ?? "";

export const endsInOneSpace = (text: string): boolean => text.endsWith(" ") && !text.endsWith("  ");

/** Whether the next word had no room. A console may leave its last column or two empty. */
export const isFull = ({ before, after }: Break, width: number): boolean =>
  firstWord(after) !== "" && before.trimEnd().length + 1 + firstWord(after).length >= width - 1;

/** Whether the line ends inside a word that no line has room for. */
export const cutsLongWord = ({ before, after }: Break, width: number): boolean =>
  before.length - before.lastIndexOf(" ") - 1 + firstWord(after).length >= width;

/** `longest` is the length of the longest line that begins a record. */
export function wrappingOf(breaks: readonly Break[], longest: number, hasBanner: boolean): Wrapping | undefined {
  const telling = breaks.filter(({ isTelling, before }) => isTelling || (hasBanner && endsInOneSpace(before)));
  const width = Math.max(longest, ...telling.map(({ before }) => before.length));
  if (width < LEAST_WIDTH || width > MOST_WIDTH) return undefined;
  const full = telling.filter((each) => isFull(each, width) || each.before.length === width);
  const atEdge = full.filter(({ before }) => before.length >= width - 1 && !before.endsWith("  "));
  const spaced = full.filter(({ before }) => endsInOneSpace(before));
  if (spaced.length > full.length / 2 && spaced.length >= (hasBanner ? 1 : LEAST_WRAPS))
    return { width, at: "kept space" };
  if (atEdge.length === full.length && atEdge.some(({ isSure }) => isSure)) return { width, at: "any character" };
  // A record's first line may well be the longest, and be followed by more of that record.
  const unannounced = full.filter(({ before }) => !before.endsWith(" ") && !before.endsWith(":"));
  if (unannounced.length < LEAST_WRAPS || new Set(unannounced.map(({ after }) => after)).size < LEAST_WRAPS)
    return undefined;
  if (atEdge.length === full.length) return { width, at: "any character" };
  return full.length > telling.length / 2 ? { width, at: "lost space" } : undefined;
}
