// Up to 0.11, a state or a diff holds a map flat: `data.user` is a member of `data`.
import { matchAt, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { isLiteral } from "../values.ts";
import { ANY_NAME, MAP_NAME, type Member } from "./member.ts";
import { OPENING_QUOTE } from "./notation.ts";
import { REACH, SECRET_OBJECT, SECRET_TYPE } from "./owner.ts";

export interface FlatMember extends Member {
  isData: boolean;
  isOfSecret: boolean;
}

/** On a line of its own, or a key in a Go map. */
const KEY = String.raw`(?<=(?:^ {1,40}|(?<inGoMap>"))(?:binary_|[\w.]{1,80}\.\d\.)?)${MAP_NAME}\.${ANY_NAME}`;
/** What stands between a member's name and its string, as a pattern. */
export const UP_TO_STRING = String.raw`(?:${QUOTE})?: {0,250}(?:[*&]terraform\.ResourceAttrDiff\{Old:)?${OPENING_QUOTE}`;
const KEY_AND_SIGN = new RegExp(`${KEY}(?:${UP_TO_STRING}| = (?<bare>.+))`, "my");
const BEFORE_NEW = new RegExp(`${QUOTE}(?: => |, New:)${QUOTE}`, "y");
/** The last is Terraform's own, for a value that is not known yet. */
const STAND_INS = new Set(["", "<sensitive>", "<computed>", "74D93920-ED26-11E3-AC10-0800200C9A66"]);

const ADDRESS = String.raw`(?:module\.[\w-]+\.){0,20}(?:data\.)?(?:(?<secret>${SECRET_TYPE})|[a-z\d]+_\w+)\.[\w.[\]-]+`;
/** What attributes stand under: a resource in a plan, a diff, a state or a line of progress. A stamp ends them too. */
const HEADING = new RegExp(
  String.raw`(?:^ {0,40}(?:[-+~/<=]{1,3} )?|[A-Z]: )${ADDRESS}(?=:?\r?$|: [A-Z]|:? \()|^\d{4}/\d\d/\d\d `,
  "gm",
);

/** The old and the new value, or the only one, at a match that ends with `UP_TO_STRING`. */
export function readValues(text: string, { 0: lead, index, groups: { quote, bare } = {} }: RegExpExecArray): Member[] {
  const end = index + lead.length;
  if (!quote) return bare ? [stretchAt(end - bare.length, bare)] : [];
  const first = readQuoted(text, end, quote);
  return matchAt(BEFORE_NEW, text, first.end) ? [first, readQuoted(text, BEFORE_NEW.lastIndex, quote)] : [first];
}

function isOnLineOfSecret(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  const [after] = text.slice(end, end + REACH).split("\n", 1);
  return SECRET_OBJECT.test(`${before.slice(before.lastIndexOf("\n") + 1)}\n${after}`);
}

/** The values, old and new, of the members whose maps' names begin at these offsets. */
export function readFlatMembers(text: string, offsets: readonly number[]): FlatMember[] {
  const members: FlatMember[] = [];
  let covered = 0;
  let isUnderSecret = false;
  for (const at of offsets) {
    const key = at < covered ? null : matchAt(KEY_AND_SIGN, text, at);
    if (!key) continue;
    const heading = [...text.slice(covered, at).matchAll(HEADING)].at(-1);
    if (heading) isUnderSecret = heading.groups?.secret !== undefined;
    const values = readValues(text, key);
    covered = values.at(-1)?.end ?? at;
    const isData = key.groups?.data !== undefined;
    const isOfSecret = isData && (key.groups?.inGoMap ? isOnLineOfSecret(text, at, covered) : isUnderSecret);
    for (const value of values) {
      if (!STAND_INS.has(value.value) && !isLiteral(value.value)) members.push({ ...value, isData, isOfSecret });
    }
  }
  return members;
}
