import type { FoundSecret } from "@tftrace/core";
import { base64Decoded } from "../quoting.ts";
import { isNameLike, isReference } from "../values.ts";
import { heldIn } from "./held.ts";
import type { Member } from "./member.ts";
import { readInBraces } from "./pairs.ts";

export const looksPlain = (value: string): boolean => isNameLike(value) || isReference(value);

export const decodedOf = ({ value, isPart }: Member): string | undefined =>
  !isPart && value.length % 4 === 0 ? base64Decoded(value) : undefined;

/** The member, what it spells if it is in Base64, and what looks secret within it if it is a JSON file. */
export function* asSecret(member: Member, grade: FoundSecret["grade"]): Iterable<FoundSecret> {
  const { start, end, value } = member;
  const decoded = decodedOf(member);
  yield { start, end, value, kind: "secret value", grade };
  if (decoded) yield { start, end, value: decoded, grade: isNameLike(decoded) ? "opaque" : "suspect" };
  const file = decoded ?? value;
  if (!file.startsWith("{")) return;
  for (const held of heldIn(file, readInBraces(file, 1).members, "mixed")) yield { ...held, start, end };
}
