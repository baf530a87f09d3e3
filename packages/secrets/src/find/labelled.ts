import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readItems } from "../maps/pairs.ts";
import { matchAt, matchesAtKeywords, type Stretch } from "../match.ts";
import { classifyName, NAME_PARTS, PLAINLY_SECRET } from "../names.ts";
import { QUOTE } from "../quoting.ts";
import { isLiteral, isNameLike, isReference } from "../values.ts";
import { gradeField, isPasswordName } from "./field-grades.ts";
import { readSides, readUnquoted } from "./field-values.ts";

const SIGN = String.raw`(?:${QUOTE})?([ \t]{0,60}[:=][ \t]{0,60})`;
const IN_LABEL = String.raw`[\w./:-]{0,128}`;
const LABEL = new RegExp(String.raw`(?<=(?:name|key|path)${SIGN}(?:${QUOTE})?([\w./-]{0,128}))${IN_LABEL}`, "yi");
/** The value, or else what shows that the label's object is over. */
const NEXT = new RegExp(
  String.raw`(?:^|[\s"',]|\\[nt])(values?)${SIGN}|(?:name|key)${SIGN}|[{}]|\w:(?:\r?\n|\\n|$)`,
  "gi",
);
const LIST = /\[[\s"\\]/y;
/** A few other members may stand between the two, and a diff has a line for each side of the value. */
const REACH = 400;

function readValues(text: string, label: string, { 0: lead, 2: sign = "", index }: RegExpExecArray): Stretch[] {
  const at = index + lead.length;
  if (matchAt(LIST, text, at)) return readItems(text, at + 1).members;
  const { first, second } = readSides(text, at);
  const { word, longer, lines = [] } = first || second ? {} : readUnquoted(text, label, index + 1, sign, at);
  return [first, second, word, longer, ...lines].filter((side) => side !== undefined);
}

/** A label whose entry is being read. */
interface Entry {
  name: string;
  /** How much more text may be searched for its value. */
  reach: number;
}

const isEntry = (memo: unknown): memo is Entry => typeof memo === "object" && memo !== null && "reach" in memo;

function graded(text: string, name: string, stretch: Stretch): FoundSecret[] {
  if (isLiteral(stretch.value) || isReference(stretch.value)) return [];
  // A label may only mention a secret, as `password_encryption` or `app.kubernetes.io/api-key` does.
  const isName = isNameLike(stretch.value) && !isPasswordName(name);
  const grade = isName ? "opaque" : gradeField({ text, name, named: "secret", from: stretch.start, stretch });
  const isPlainly = PLAINLY_SECRET.test(name) || /^[A-Z\d_]*SECRET$/.test(name);
  return grade !== "opaque" || isPlainly ? [{ ...stretch, kind: "secret value", grade }] : [];
}

/** Adds the secrets of an entry, and returns how far it has read. */
function readEntry(
  { text, toBeContinued }: SecretContext,
  { name, reach }: Entry,
  from: number,
  found: FoundSecret[],
): number {
  const near = text.slice(0, from + reach);
  let at = from;
  for (let next = matchAt(NEXT, near, at); next; next = matchAt(NEXT, near, at)) {
    if (!next[1]) return next.index;
    const values = readValues(text, name, next);
    found.push(...values.flatMap((stretch) => graded(text, name, stretch)));
    at = Math.max(next.index + next[0].length, values.at(-1)?.end ?? 0);
  }
  // Each line of a plan is a record of its own.
  const left = from + reach - text.length;
  if (left > 0) toBeContinued({ name, reach: left });
  return at;
}

function find(context: SecretContext): FoundSecret[] {
  const found: FoundSecret[] = [];
  let covered = isEntry(context.memo) ? readEntry(context, context.memo, 0, found) : 0;
  for (const { 0: tail, 2: head = "", index } of matchesAtKeywords(LABEL, context)) {
    const name = (head + tail).replace(/[/:]/g, ".");
    if (index < covered || classifyName(name) !== "secret") continue;
    covered = readEntry(context, { name, reach: REACH }, index + tail.length, found);
  }
  return found;
}

export const labelled: SecretFinder = {
  name: "labelled",
  description: "A `value` whose sibling `name`, `key` or `path` gives it away, as in the environment of a container.",
  keywords: NAME_PARTS,
  find,
};
