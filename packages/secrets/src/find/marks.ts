import { type FoundSecret, groupBy, type SecretContext, type SecretFinder } from "@tftrace/core";
import { type Leaf, readLeaves } from "../json-leaves.ts";
import { shifted } from "../maps/member.ts";
import { matchAt, matchesAtKeywords, type Stretch } from "../match.ts";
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

/** The value, and the strings in it if it is itself JSON. */
const asMarked = ({ start, end, value: whole }: Stretch): FoundSecret[] =>
  (isLiteral(whole) ? [] : [whole, ...stringsIn(whole)]).map((value) => ({
    start,
    end,
    value,
    kind: "sensitive attribute",
    grade: isNameLike(value) ? "opaque" : "suspect",
  }));

const idOf = (path: readonly string[]) => JSON.stringify(path);

/** `before` ends with the key of a mark, and `after` begins with the mark. */
function markedIn(before: string, after: string, key: string): Leaf[] {
  const marked = new Set(pathsIn(key, readLeaves(after, 0)?.leaves ?? []).map(idOf));
  if (marked.size === 0) return [];
  return siblingIn(before, MARKED[key] ?? "").filter(
    ({ path }) => marked.has(idOf(path)) || path.some((_, depth) => marked.has(idOf(path.slice(0, depth)))),
  );
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  for (const [key, matches] of groupBy(matchesAtKeywords(MARK, context), ({ 1: key = "" }) => key)) {
    // Neither a mark nor its value reaches past another of its kind.
    const places = matches.map(({ 0: lead, index }) => index + lead.length);
    for (const [index, at] of places.entries()) {
      const from = places[index - 1] ?? 0;
      const leaves = markedIn(text.slice(from, at), text.slice(at, places[index + 1]), key);
      for (const leaf of shifted(leaves, from)) yield* asMarked(leaf);
    }
  }
}

export const marks: SecretFinder = {
  name: "marks",
  description: "The attributes and the defaults that the JSON of a plan or a state marks as sensitive.",
  keywords: Object.keys(MARKED).map((key) => `${key}":`),
  find,
};
