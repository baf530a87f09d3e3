// Up to 0.11, a state or a diff holds a map flat: `data.%` is its size, and `data.user` a member.
import { matchAt, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { isLiteral } from "../values.ts";
import { ANY_NAME, type Member } from "./member.ts";

const SIGN = String.raw`(?:${QUOTE})?: {0,250}(?:[*&]terraform\.ResourceAttrDiff\{Old:)?(${QUOTE})| = (.+)`;
const KEY_AND_SIGN = new RegExp(String.raw`[a-z_]{4,12}\.${ANY_NAME}(?:${SIGN})`, "yi");
const BEFORE_NEW = new RegExp(`${QUOTE}(?: => |, New:)${QUOTE}`, "y");
/** The last is Terraform's own stand-in for a value that is not known yet. */
const NO_VALUES = new Set(["", "<sensitive>", "<computed>", "74D93920-ED26-11E3-AC10-0800200C9A66"]);

function readValues(text: string, at: number): Member[] {
  const { 0: whole = "", 1: quote, 2: bare } = matchAt(KEY_AND_SIGN, text, at) ?? [];
  const end = at + whole.length;
  if (bare) return [stretchAt(end - bare.length, bare)];
  if (!quote) return [];
  const first = readQuoted(text, end, quote);
  return matchAt(BEFORE_NEW, text, first.end) ? [first, readQuoted(text, BEFORE_NEW.lastIndex, quote)] : [first];
}

/** The value, or the old and the new one, of the member whose map's name begins here. */
export const readFlatMember = (text: string, at: number): Member[] =>
  readValues(text, at).filter(({ value }) => !NO_VALUES.has(value) && !isLiteral(value));
