/** A slice keeps alive the whole chunk that it was cut from. This is a string of its own, cut to a length if need be. */
export function keep(text: string, maxLength?: number): string;
export function keep(text: string | undefined, maxLength?: number): string | undefined;
export function keep(text: string | undefined, maxLength = 4096): string | undefined {
  if (text === undefined) return undefined;
  // Unlike `+` and `slice`, a join gives the kind of string that V8 compares and sorts without a call into C++.
  return (text.length > maxLength ? [text.slice(0, maxLength), "…"] : [text.slice(0, 1), text.slice(1)]).join("");
}

/** As `keep`, for a text whose end matters as much as its start. It is cut between words, which may be secrets to mask. */
export function keepEnds(text: string, maxLength?: number): string;
export function keepEnds(text: string | undefined, maxLength?: number): string | undefined;
export function keepEnds(text: string | undefined, maxLength = 4096): string | undefined {
  if (text === undefined || text.length <= maxLength) return keep(text, maxLength);
  const tail = text.slice(-maxLength / 2);
  return `${keep(text, maxLength / 2)}${keep(tail.slice(tail.search(/\s|$/)))}`;
}

const MAX_WORDS = 1000;
const words = new Map<string, string>();

/** As `keep`, for a word that recurs, such as a provider's name. Those who keep it share one copy. */
export function keepWord(word: string): string;
export function keepWord(word: string | undefined): string | undefined;
export function keepWord(word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const known = words.get(word);
  if (known !== undefined) return known;
  if (words.size >= MAX_WORDS) words.clear();
  const own = keep(word);
  words.set(own, own);
  return own;
}

export const withoutQuery = (url: string): string => url.split("?", 1)[0] ?? "";
