import { matchAt, type Stretch } from "./match.ts";
import { readQuoted } from "./quoting.ts";

/** A string, a number or a word of JSON, with the keys and indexes that lead to it. */
export interface Leaf extends Stretch {
  path: readonly string[];
}

const TOKEN = /\s*(?:("[^"\\]*(?:\\.[^"\\]*)*")|([{[])|([}\]])|(,)|:|([\w.+-]+))/y;
const DEEPEST = 64;

/** The leaves of the value at `from`, with their places in the text. Undefined if it does not end. */
export function readLeaves(text: string, from: number): { leaves: Leaf[]; end: number } | undefined {
  const leaves: Leaf[] = [];
  /** Within an object, `step` is undefined until a key has come. */
  const open: { step: string | number | undefined }[] = [];
  for (let token = matchAt(TOKEN, text, from); token && open.length <= DEEPEST; ) {
    const [whole, string, opens, closes, comma, word = string] = token;
    const end = token.index + whole.length;
    const inner = open.at(-1);
    if (opens) open.push({ step: opens === "[" ? 0 : undefined });
    if (closes) open.pop();
    if (comma && inner) inner.step = typeof inner.step === "number" ? inner.step + 1 : undefined;
    if (word) {
      const start = end - word.length;
      const stretch = string ? readQuoted(text, start + 1, '"') : { start, end, value: word };
      if (inner && inner.step === undefined) inner.step = stretch.value;
      else leaves.push({ ...stretch, path: open.map(({ step }) => String(step)) });
    }
    if (open.length === 0) return { leaves, end };
    token = matchAt(TOKEN, text, end);
  }
  return undefined;
}
