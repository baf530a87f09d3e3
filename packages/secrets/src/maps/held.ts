// Which members of a list or a map are secret, if its name says that it holds secrets.
import type { FoundSecret, SecretGrade } from "@tftrace/core";
import { matchAt } from "../match.ts";
import { classifyName, type Holding } from "../names.ts";
import { QUOTE } from "../quoting.ts";
import {
  holdsGenerated,
  isLiteral,
  isNameLike,
  isPasswordLike,
  isReference,
  isShortLived,
  looksRandom,
} from "../values.ts";
import type { Member } from "./member.ts";
import { BEFORE_STRING, DUMPED_TYPE } from "./notation.ts";

const OWN_NAME = new RegExp(
  String.raw`(?<=([\w.-]{1,128})(?:${QUOTE})?[ \t]{0,250}[:=][ \t]{0,60}(?:${BEFORE_STRING}|${DUMPED_TYPE})?(?:${QUOTE})?|<(\w{1,40})>)`,
  "y",
);
const AFTER_OLD_VALUE = new RegExp(`(?<= [-=]> ${QUOTE})`, "y");

/** Such as `db-password-v2`, or a UUID. */
const mayNameSecret = (value: string) =>
  isNameLike(value.replace(/secret|passw(?:or)?d|token/gi, "x")) ||
  /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(value);

/** `isOne`: its place alone says that it is a secret. */
function gradeHeld(value: string, isOne: boolean, ownName: string): SecretGrade | undefined {
  if (isLiteral(value) || isReference(value)) return undefined;
  const named = classifyName(ownName);
  const isJudgedByName = named !== "unknown" && named !== "payload";
  const looksSecret = isPasswordLike(value) || holdsGenerated(value);
  if (!isOne) return isJudgedByName || !looksSecret ? undefined : mayNameSecret(value) ? "opaque" : "suspect";
  // A key such as `stage` or `role` is the user's choice here, and says little.
  if (isJudgedByName && !looksSecret) return undefined;
  return !looksRandom(value) ? "suspect" : isShortLived(value) ? "secret" : "credential";
}

/** The member, if it is a secret. */
export function asHeld({ start, end, value, isPart }: Member, holding: Holding, ownName = ""): FoundSecret[] {
  const grade = gradeHeld(value, holding === "only" && !isPart, ownName);
  return grade ? [{ start, end, value, kind: "secret value", grade }] : [];
}

export function* heldIn(text: string, members: readonly Member[], holding: Holding): Iterable<FoundSecret> {
  let ownName: string | undefined;
  for (const member of members) {
    if (!matchAt(AFTER_OLD_VALUE, text, member.start))
      ownName = matchAt(OWN_NAME, text, member.start)?.slice(1).join("");
    yield* asHeld(member, holding, ownName);
  }
}
