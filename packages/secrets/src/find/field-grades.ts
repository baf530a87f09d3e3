import type { SecretGrade } from "@tftrace/core";
import type { Stretch } from "../match.ts";
import { classifyName, type NameClass, PLAINLY_SECRET } from "../names.ts";
import {
  holdsGenerated,
  isCloudId,
  isConstant,
  isNameLike,
  isOrdinary,
  isPasswordLike,
  isShortLived,
  isTokenLike,
  looksRandom,
  mayNameSecret,
} from "../values.ts";

interface Field {
  text: string;
  name: string;
  named: NameClass;
  /** Where its name starts. */
  from: number;
  stretch: Stretch;
}

/** What a session is made of, and what is of no use alone. There is nothing to rotate. */
const PASSING = /(?:session|security|identity|id)[_-]?token$|(?:session|external|access_?key)_?id$/i;
/** Beside these, a key or token is that of a session. */
const SESSION = /session_?token|expires_in/i;
/** AWS puts a token of a thousand characters between the parts of a session. */
const SESSION_REACH = 2000;

/** Near a `value`, these say that it is a secret: Parameter Store, Key Vault, access keys, Secret Manager. */
export const SECRET_STORE = /SecureString|vault\.azure\.net\/secrets|keyName\\*"|payload\\*": ?\{/;
const STORE_REACH = 200;

/** In a pair such as `{"name": "A", "value": "B"}`, the other member says what the value is. */
const LABEL_BEFORE =
  /(name|key)(?:\\*"?(?:: ?\\*"|=\\*"?)|>)([\w.:/% -]{1,128})(?:\\*",?[\s|]{1,40}\\*"?|\\*",\\*"|(?:&|\\u0026)[\w.]{0,60}|<\/\w+>[\s|]{0,40}<)$/i;
const LABEL_AFTER = /^(?:\\*",[\s|]{0,40}\\*"|<\/\w+>[\s|]{0,40}<)(name|key)(?:\\*": ?\\*"|>)([\w.:/ -]{1,128})/i;

const around = ({ text, from, stretch: { end } }: Field, reach: number) =>
  [text.slice(Math.max(0, from - reach), from), text.slice(end, end + reach)] as const;

/** Such a key reads as no name if it opens something, so this one names a key pair, a route or a member of a Secret. */
export const namesKey = (name: string, value: string): boolean =>
  /(?:ssh|routing|certificate|password)_?key$/i.test(name) && mayNameSecret(value);

function gradeSecret(name: string, field: Field): SecretGrade {
  const { value } = field.stretch;
  if (isOrdinary(value)) return /password$/i.test(name) && /^[a-z]{4,}$|\d/.test(value) ? "credential" : "opaque";
  // A signature alone is good for one request, and there is a new one in each.
  if (/sig(?:nature)?$|credential$/i.test(name) || isConstant(value)) return "opaque";
  if (/session_?name$/i.test(name)) return "suspect";
  if (PASSING.test(name) || isShortLived(value)) return "secret";
  if (/access_?(?:key|token)$/i.test(name) && SESSION.test(around(field, SESSION_REACH).join())) return "secret";
  if (namesKey(name, value)) return "opaque";
  if (PLAINLY_SECRET.test(name) || looksRandom(value) || /^[\da-f]{32,}$/.test(value)) return "credential";
  return /^[A-Za-z_./* -]+$/.test(value) || isNameLike(value) ? "opaque" : "suspect";
}

/** In a query, or in a section of .NET's settings, as in `Jwt:Key`. */
const QUALIFIED = /(?:[?&]|&amp;|\\u0026|[a-z]:)$/;

/** `key` holds a tag's name, an object's path or a token, and `code` an error or a token. Only the value can tell. */
function gradeKey({ text, name, from, stretch: { value } }: Field): SecretGrade | undefined {
  // Most are the names of tags, and too short for any of the tests below.
  if (value.length < 7) return undefined;
  if (holdsGenerated(value) && !/\.[a-z]{2,7}$/.test(value)) return "credential";
  if (isTokenLike(value)) return "suspect";
  // What is left of a token that was cut short may be too little to look like one.
  if (value.endsWith("…") && isPasswordLike(value.slice(0, -1))) return "suspect";
  const isQualified = /[a-z\d](?:[_-]k|_?K)ey$/.test(name) || QUALIFIED.test(text.slice(Math.max(0, from - 6), from));
  return isQualified && /^(?=.*\d)[^\s/]{8,}$/.test(value) && !isNameLike(value) ? "suspect" : undefined;
}

function gradePayload(field: Field): SecretGrade | undefined {
  const { name, stretch } = field;
  const [before, after] = around(field, STORE_REACH);
  const [, member = "", label] = LABEL_BEFORE.exec(before) ?? LABEL_AFTER.exec(after) ?? [];
  if (label && classifyName(label.replaceAll("/", ".")) === "secret") return gradeSecret(label, field);
  const isTag = /key/i.test(member) || /(?:^|\.)(?:Tags?|Filters?)\./.test(name);
  if (!isTag && SECRET_STORE.test(before + after)) return "credential";
  if (looksRandom(stretch.value)) return "suspect";
  return isCloudId(stretch.value) || (isTag && isNameLike(stretch.value)) ? undefined : "opaque";
}

/** Undefined for a value that is no secret after all. */
export function gradeField(field: Field): SecretGrade | undefined {
  if (field.named === "secret") return isCloudId(field.stretch.value) ? "opaque" : gradeSecret(field.name, field);
  return field.named === "key" ? gradeKey(field) : gradePayload(field);
}

export const isPasswordName = (name: string): boolean => /pass|pw/i.test(name);

export function kindOf(name: string, named: NameClass): string {
  if (named === "payload") return "secret value";
  if (isPasswordName(name)) return "password";
  if (/token/i.test(name)) return "token";
  if (/private/i.test(name)) return "private key";
  return /key|code/i.test(name) ? "access key" : "secret value";
}
