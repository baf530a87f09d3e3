import { type FoundSecret, groupBy, type SecretContext, type SecretFinder } from "@tftrace/core";
import { type Leaf, readLeaves } from "../json-leaves.ts";
import { matchAt, matchesAtKeywords } from "../match.ts";
import { stringsIn } from "../quoting.ts";
import { isLiteral, isNameLike } from "../values.ts";

/** By the key of a mark, that of the earlier sibling which it is about. */
const MARKED: Record<string, string> = {
  sensitive_values: "values",
  before_sensitive: "before",
  after_sensitive: "after",
  sensitive_attributes: "attributes",
  sensitive: "default",
};
const MARK = new RegExp(`(?<=")(${Object.keys(MARKED).join("|")})":`, "y");
const NEXT_KEY = /\s*,\s*"\w{1,40}":/y;
/** An attribute within the value may have the same key as the value. */
const MOST_TRIES = 4;
/** In a change, `after` and what is said of it stand between `before` and its mark. */
const MOST_SIBLINGS = 4;

/** A plan's mark has the shape of the value, with `true` for each sensitive part. A state's is a list of paths. */
function pathsIn(key: string, mark: readonly Leaf[]): (readonly string[])[] {
  if (key !== "sensitive_attributes") return mark.filter(({ value }) => value === "true").map(({ path }) => path);
  const steps = mark.filter(({ path }) => path.at(-1) === "value");
  return [...groupBy(steps, ({ path }) => path[0]).values()].map((path) => path.map(({ value }) => value));
}

/** Whether only siblings stand between this place and the end of the text. */
function leadsToEnd(text: string, from: number): boolean {
  let at: number | undefined = from;
  for (let count = 0; at !== undefined && count <= MOST_SIBLINGS && matchAt(NEXT_KEY, text, at); count++) {
    if (NEXT_KEY.lastIndex === text.length) return true;
    at = readLeaves(text, NEXT_KEY.lastIndex)?.end;
  }
  return false;
}

/** The leaves of the sibling with this key, in a text that ends with the key of its mark. */
function siblingIn(text: string, key: string): Leaf[] {
  const lead = `"${key}":`;
  let at = text.lastIndexOf(lead);
  for (let tries = 0; at >= 0 && tries < MOST_TRIES; tries++) {
    const value = readLeaves(text, at + lead.length);
    if (value && leadsToEnd(text, value.end)) return value.leaves;
    at = text.lastIndexOf(lead, at - 1);
  }
  return [];
}

const idOf = (path: readonly string[]) => JSON.stringify(path);

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  /** No value lies before the previous mark of its kind. */
  const previous = new Map<string, number>();
  for (const { 0: lead, 1: key = "", index } of matchesAtKeywords(MARK, context)) {
    const [from, at] = [previous.get(key) ?? 0, index + lead.length];
    previous.set(key, at);
    const marked = new Set(pathsIn(key, readLeaves(text, at)?.leaves ?? []).map(idOf));
    if (marked.size === 0) continue;
    for (const { start, end, value, path } of siblingIn(text.slice(from, at), MARKED[key] ?? "")) {
      const isMarked = marked.has(idOf(path)) || path.some((_, depth) => marked.has(idOf(path.slice(0, depth))));
      if (!isMarked || isLiteral(value)) continue;
      for (const each of [value, ...stringsIn(value)]) {
        const grade = isNameLike(each) ? "opaque" : "suspect";
        yield { start: from + start, end: from + end, value: each, kind: "sensitive attribute", grade };
      }
    }
  }
}

export const marks: SecretFinder = {
  name: "marks",
  description: "The attributes and the defaults that the JSON of a plan or a state marks as sensitive.",
  keywords: Object.keys(MARKED).map((key) => `${key}":`),
  find,
};
