import type { FoundSecret } from "@tftrace/core";
import { base64Decoded, stringsIn } from "../quoting.ts";
import { isNameLike, isReference } from "../values.ts";
import type { Member } from "./member.ts";

export const looksPlain = (value: string): boolean => isNameLike(value) || isReference(value);

export const decodedOf = ({ value, isPart }: Member): string | undefined =>
  !isPart && value.length % 4 === 0 ? base64Decoded(value) : undefined;

/** The member, what it spells if it is in Base64, and its strings if it is a JSON file. */
export function* asSecret(member: Member, grade: FoundSecret["grade"]): Iterable<FoundSecret> {
  const { start, end, value } = member;
  const decoded = decodedOf(member);
  yield { start, end, value, kind: "secret value", grade };
  if (decoded) yield { start, end, value: decoded, grade: isNameLike(decoded) ? "opaque" : "suspect" };
  for (const string of stringsIn(decoded ?? value)) {
    if (!looksPlain(string)) yield { start, end, value: string, grade: "suspect" };
  }
}
