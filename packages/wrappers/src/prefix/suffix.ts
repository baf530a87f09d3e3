const KEY = /(?<=\s)[a-z_][\w.]*=(?=\S)/g;

/** A logger may put its fields after the text. This is the first key that all of its lines have, with its `=`. */
export function suffixKeyOf(texts: readonly string[]): string | undefined {
  const [first = "", ...others] = texts;
  return others.length === 0
    ? undefined
    : first.match(KEY)?.find((key) => others.every((text) => text.includes(` ${key}`)));
}

/** It closes each row of a Markdown table. */
export const BAR = "|";

export const isTableRow = (text: string): boolean => text.startsWith(BAR) && text.endsWith(` ${BAR}`);

/** Where the fields begin, with the padding before them; or -1. */
export function suffixAt(text: string, key: string): number {
  const at = ` ${text}`.lastIndexOf(` ${key}`);
  return at < 0 ? at : text.slice(0, at).trimEnd().length;
}
