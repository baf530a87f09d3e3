import { REDACTED } from "./placeholders.ts";

const STAND_IN = new RegExp(
  `${REDACTED}|\\*{4}|^(?:\\*+|[<([]?(?:sensitive|redacted|masked|hidden|computed|known after|write-only)\\b.{0,30}|\\$\\{.*\\})$`,
  "i",
);

/** Whether someone has already taken the value out, or it was never there. */
export const isStandIn = (value: string): boolean => value === "" || STAND_IN.test(value);

export const isLiteral = (value: string): boolean => /^(?:true|false|null|none|nil|<nil>|\d{1,3})$/i.test(value);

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
  const sample = value.slice(0, 256);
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
  /^(?:var|local|module|data|each|[a-z]+_\w+\.[\w-]+)\.[a-z_][\w-]*(?:$|[.[\s),}])/i.test(value) ||
  (/^(?:~?\/|\.\.?\/|[A-Z]:\\)[\w./\\ -]*$/.test(value) && !looksRandom(value));

/** Whether masking it everywhere would blank out words and numbers that have nothing to do with it. */
export const isOrdinary = (value: string): boolean =>
  value.length < 6 || /^(?:[A-Z]?[a-z]{1,11}|[A-Z]{1,11}|[a-z]{1,8}[_ ][a-z]{1,8}|[\d.:/-]{1,7})$/.test(value);
