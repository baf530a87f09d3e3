import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readerAfter } from "../maps/brackets.ts";
import { heldIn } from "../maps/held.ts";
import type { MapReading, Member } from "../maps/member.ts";
import { matchAt, matchesAtKeywords, stretchAt } from "../match.ts";
import { QUOTE, readString } from "../quoting.ts";
import { isLiteral } from "../values.ts";

const GAP = String.raw`(?:\s|\\+[nt]){0,80}`;
const key = (name: string) => `${QUOTE}${name}${QUOTE}: ?`;
const TYPE = `${key("type")}(?:(?!${QUOTE}(?:value|sensitive)${QUOTE}:)[^]){1,4000}`;
const MARK = new RegExp(`sensitive${QUOTE}: ?true`, "y");
/** As `terraform output -json` and `show -json` order them. */
const VALUE_AFTER = new RegExp(`,${GAP}(?:${TYPE})?${key("value")}`, "y");
/** As a state does. The value that this finds is the mark's own only if `UP_TO_MARK` follows it. */
const VALUE_BEFORE = new RegExp(
  String.raw`(?<=\{${GAP}${key("value")}((?:(?!${key("sensitive")})[^]){1,16384}?${QUOTE}))`,
  "y",
);
const UP_TO_MARK = new RegExp(String.raw`${GAP}[}\]]?,${GAP}${TYPE}${key("sensitive")}`, "y");
const NUMBER = /-?\d[\d.]*(?:e[+-]?\d+)?/iy;

function readValueAt(text: string, at: number): Pick<MapReading, "members" | "end"> {
  const bracket = text.charAt(at);
  if (bracket === "{" || bracket === "[") return readerAfter(bracket)(text, at + 1);
  const number = matchAt(NUMBER, text, at)?.[0];
  if (number) return { members: [stretchAt(at, number)], end: at + number.length };
  const string = readString(text, at);
  return { members: string ? [string] : [], end: string?.after ?? at };
}

function membersMarked(text: string, { 0: mark, index }: RegExpExecArray): Member[] {
  if (matchAt(VALUE_AFTER, text, index + mark.length)) return readValueAt(text, VALUE_AFTER.lastIndex).members;
  const between = matchAt(VALUE_BEFORE, text, index)?.[1];
  const value = between === undefined ? undefined : readValueAt(text, index - between.length);
  return value && matchAt(UP_TO_MARK, text, value.end) ? value.members : [];
}

/** Among a collection's members a short number is taken for a count, but this one is the whole value. */
const isLoneNumber = (text: string, { start, value }: Member) =>
  /value\\*": ?$/.test(text.slice(Math.max(0, start - 24), start)) && !isLiteral(value);

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  for (const mark of matchesAtKeywords(MARK, context)) {
    const members = membersMarked(text, mark);
    const [first] = members;
    if (first && members.length === 1 && isLoneNumber(text, first))
      yield { ...first, kind: "secret value", grade: "opaque" };
    else yield* heldIn(text, members, "secrets");
  }
}

export const outputs: SecretFinder = {
  name: "outputs",
  description: "The value of an output that is marked as sensitive, in the JSON of `terraform output` or of a state.",
  keywords: ['sensitive":', String.raw`sensitive\":`],
  find,
};
