// Which members of a list or a map are secret, if its name says that it holds secrets.
import type { FoundSecret, SecretGrade } from "@tftrace/core";
import { matchAt } from "../match.ts";
import { classifyName, type Holding } from "../names.ts";
import { QUOTE } from "../quoting.ts";
import {
  GUID,
  holdsGenerated,
  isExpression,
  isLiteral,
  isPasswordLike,
  isReference,
  isShortLived,
  looksRandom,
  mayNameSecret,
} from "../values.ts";
import type { Member } from "./member.ts";
import { BEFORE_STRING, DUMPED_TYPE } from "./notation.ts";

const KEY_BEFORE = String.raw`([\w.-]{1,128})(?:${QUOTE})?[ \t]{0,250}[:=][ \t]{0,60}`;
const OWN_NAME = new RegExp(
  String.raw`(?<=${KEY_BEFORE}(?:${BEFORE_STRING}|${DUMPED_TYPE})?(?:${QUOTE})?|<(\w{1,40})>)`,
  "y",
);
/** The items of a list within the collection go by its name. */
const LIST_NAME = new RegExp(String.raw`(?<=${KEY_BEFORE}\[\s{0,80}${QUOTE})`, "y");
const AFTER_SIBLING = new RegExp(String.raw`(?<=(?: [-=]> |${QUOTE},\s{0,80})${QUOTE})`, "y");
const POINTER = /^0x[\da-f]{6,12}$/;
const WHOLE_GUID = new RegExp(`^${GUID}$`, "i");
const EMAIL = /@[a-z\d.-]+\.[a-z]{2,}$/;
const SHORT_BASE64 = /^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z\d+/]{8,}=*$/;

const looksSecret = (value: string) =>
  (isPasswordLike(value) && !EMAIL.test(value)) || holdsGenerated(value) || SHORT_BASE64.test(value);

function gradeHeld(value: string, holding: Holding, ownName: string): SecretGrade | undefined {
  if (isLiteral(value) || isReference(value) || isExpression(value) || POINTER.test(value)) return undefined;
  const soundsHarmless = ["harmless", "key"].includes(classifyName(ownName));
  if (holding === "mixed") {
    if (soundsHarmless || !looksSecret(value)) return undefined;
    return mayNameSecret(value) || WHOLE_GUID.test(value) ? "opaque" : "suspect";
  }
  if (looksRandom(value) && !soundsHarmless) return isShortLived(value) ? "secret" : "credential";
  // A key such as `stage` or `role` may be the user's choice, and then says nothing.
  if (holding === "passwords" || (looksSecret(value) && !/id$/i.test(ownName))) return "suspect";
  return soundsHarmless && !looksSecret(value) ? undefined : "opaque";
}

/** Under `tokens` may stand how many were used, and under `passwords` a `ttl`. */
function isMeasure(text: string, { start, value }: Member, holding: Holding, ownName: string): boolean {
  if (!/^-?\d[\d.]*$/.test(value) || /["']/.test(text.charAt(start - 1))) return false;
  return value.length < 8 && (holding === "secrets" || classifyName(ownName) === "harmless");
}

/** The member, if it is a secret. Whatever lies further in may be a name or a setting. */
export function asHeld(text: string, member: Member, holding: Holding, ownName = ""): FoundSecret[] {
  const { start, end, value, isPart } = member;
  const grade = gradeHeld(value, isPart ? "mixed" : holding, ownName);
  return grade && !isMeasure(text, member, holding, ownName)
    ? [{ start, end, value, kind: "secret value", grade }]
    : [];
}

function nameOf(text: string, { start, isPart }: Member): string | undefined {
  const match = matchAt(OWN_NAME, text, start) ?? (isPart ? matchAt(LIST_NAME, text, start) : undefined);
  return match?.[1] ?? match?.[2];
}

export function* heldIn(text: string, members: readonly Member[], holding: Holding): Iterable<FoundSecret> {
  let ownName: string | undefined;
  for (const member of members) {
    if (!matchAt(AFTER_SIBLING, text, member.start)) ownName = nameOf(text, member);
    yield* asHeld(text, member, holding, ownName);
  }
}
