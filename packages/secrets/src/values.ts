import { base64Decoded } from "./quoting.ts";

export const isLiteral = (value: string): boolean => /^(?:true|false|null|none|nil|<nil>|\d{1,3})$/i.test(value);

/** A long value is judged by so many first characters. */
export const SAMPLE = 256;

const DIGIT = 1;
const UPPER = 2;
const LOWER = 4;
const classOf = (char: string) =>
  char >= "0" && char <= "9" ? DIGIT : char >= "A" && char <= "Z" ? UPPER : char >= "a" && char <= "z" ? LOWER : 0;

/**
 * Whether a generator made it, not a person. Random text switches between digits, capitals and small letters at four
 * places in ten; `CamelCase` at fewer than two. Hexadecimal does not count: it is nearly always an id or a digest.
 */
export function looksRandom(value: string): boolean {
  if (value.length < 12 || /\s/.test(value)) return false;
  const sample = value.slice(0, SAMPLE);
  let seen = 0;
  let switches = 0;
  let previous = 0;
  for (const char of sample) {
    const current = classOf(char);
    if (current && previous && current !== previous && !(previous === UPPER && current === LOWER)) switches++;
    seen |= current;
    previous = current || previous;
  }
  return (
    (seen & UPPER) !== 0 && (seen & LOWER) !== 0 && switches >= sample.length * 0.27 && !/[\da-f]{12}/.test(sample)
  );
}

/** Whether it says where a secret is kept: an ARN, a path, a plain URL or a Terraform reference. */
export const isReference = (value: string): boolean =>
  /^(?:arn:|projects\/|https?:\/\/[^?@]*$)/.test(value) ||
  /^(?:var|local|module|data|each|(?:ephemeral\.)?[a-z]+_\w+\.[\w-]+|dependency\.[\w-]+\.outputs)\.[a-z_][\w-]*(?:$|[.[\s),}])/i.test(
    value,
  ) ||
  (/^(?:~?\/|\.\.?\/|[A-Z]:\\)[\w./\\ -]*$/.test(value) && !looksRandom(value));

/** A diagnostic quotes the configuration. Few of Terraform's functions have a digit in their name. */
export const isExpression = (value: string): boolean =>
  /^(?:[a-z]|(?<=base)64|(?<=sha)(?:1|256|512)|(?<=md|uuidv)5)+\((?:[a-z_]+[.()]|$)|\$\{[a-z]\w*[.(]/.test(value);

const COMPLAINT = new RegExp(
  [
    "^(?:invalid|missing|required|expired|expected|incorrect|unknown|unauthorized|unsupported|insufficient|conflicts) ",
    "^(?:must|cannot|is required|(?:is )?not (?:set|found|specified|allowed|valid|authorized|supported))(?: |$)",
    " (?:exception|error|failed|denied|expired|revoked|required|invalid|pending|unavailable|violation)$",
  ].join("|"),
  "i",
);

/** An error's code or a validator's words: `invalid_grant`, `AccessDenied`, `must be 8 characters or more`. */
export const isComplaint = (value: string): boolean =>
  /^[A-Za-z_]{1,80}(?: [\w,.-]{1,40}){0,40}$/.test(value) &&
  COMPLAINT.test(value.replace(/_|(?<=[a-z])(?=[A-Z])/g, " "));

/** A log's field, such as `length=12`. */
export const isLogField = (word: string): boolean => /^[a-z_]{2,}=./.test(word) && isNameLike(word.replace("=", " "));

/** Whether masking it everywhere would blank out words and numbers that have nothing to do with it. */
export const isOrdinary = (value: string): boolean =>
  value.length < 6 || /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,11}|[a-z]{1,8}[_ ][a-z]{1,8}|[\d.:/-]{1,7})$/.test(value);

/** Whether some part of it was generated, as in `glsa_Zx81QmPa7LwYt5Rb3NcV_1a2b3c4d`. */
export const holdsGenerated = (value: string): boolean =>
  !/\s/.test(value) && [value, ...(value.match(/[A-Za-z\d+/]{16,}/g) ?? [])].some(looksRandom);

/** As a pattern. */
export const GUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;

/** Such as `vpc-0a1b2c3d`. */
export const isCloudId = (value: string): boolean =>
  /^[a-z]{1,12}(?:-[a-z]{2,12})?-[\da-f]{8}(?:[\da-f]{9})?$/.test(value);

const NAME_WORD = /^(?:[A-Z]?[a-z]{1,16}|[A-Z]{1,4}|[a-z]{1,10}\d{1,2}[a-z]?|\d{1,8}[a-z]{0,7})?$/;

/** Whether it reads as what people call things: `payments-api`, `eu-west-1a`, `v1.2.3`, `10.0.0.0/16`, `Platform Team`. */
export function isNameLike(value: string): boolean {
  if (isCloudId(value)) return true;
  if (value.length > 128 || /secret|passw|token|sensitive/i.test(value) || value.split(" ").length > 3) return false;
  return value.split(/[ ._/:,-]/).every((word) => NAME_WORD.test(word));
}

/** Such as `db-password-v2`. */
export const mayNameSecret = (value: string): boolean => isNameLike(value.replace(/secret|passw(?:or)?d|token/gi, "x"));

/** Whether it expires by itself within hours: a session of AWS or Google, or a JSON Web Token with an end. */
export const isShortLived = (value: string): boolean =>
  /^(?:ASIA|ya29\.)/.test(value) ||
  (value.startsWith("eyJ") && /"exp"/.test(base64Decoded(value.split(".")[1] ?? "") ?? ""));

/** Such as `SYMMETRIC_DEFAULT`. */
export const isConstant = (value: string): boolean => /^[A-Z]+(?:_[A-Z]+)+$/.test(value);

/** Whether it mixes letters with digits or marks as no name, path, time or host does. */
export const isPasswordLike = (value: string): boolean =>
  /^(?=.*[A-Za-z])(?=.*[\d!#$%^&*])(?!\d{4}-\d\d-)[^\s/]{6,}$/.test(value) && !isNameLike(value);

/** What Go prints for a value that is no string, a shell's variable, a template, or an expression that a diagnostic quotes. */
const CODE = new RegExp(
  `^(?:${[
    String.raw`<(?:[a-z]{3,}>|[\w-]+>$)|0x[\da-f]{6}|\(\*?[a-z][\w.]{2,}\)|&?\{[A-Z][a-z]\w+:|\[\][a-z*]{3}|map\[`,
    String.raw`[*&]?[a-z][a-z\d]+\.[A-Z]\w+[({<]|(?:[A-Z][a-z]{2,}){2,}[:=(]`,
    String.raw`\$\w+(?:$|/|:\w+$)|[$%]\{\w+[}.:[]|\$\((?:[a-z]{2}|[\w.]+\)$)|\{\{[.a-z]{2}|--?[a-z][a-z-]+(?:$|=)`,
    String.raw`<<-?[A-Z]+$|[a-z][a-z\d_]{2,}[([](?:[a-z_]{3,}|\d+\]|$)`,
  ].join("|")})`,
);
const KINDS = [/[a-z]/, /[A-Z]/, /\d/, /[^\w.-]/];

/** As `random_password` makes them: three of the four kinds of character that rules for passwords ask for, in no syntax. */
export const looksScrambled = (value: string): boolean =>
  value.length >= 8 && KINDS.filter((kind) => kind.test(value)).length >= 3 && !CODE.test(value);

/** Too full of digits for a tag's name or an error's code, which have at most one number, as in `Route53Error`. */
export const isTokenLike = (value: string): boolean =>
  /^(?=.*\d\D+\d|(?=.{20})(?:\D*\d){3})[\w+~-]{12,}={0,2}$/.test(value.slice(0, SAMPLE)) && !isNameLike(value);
