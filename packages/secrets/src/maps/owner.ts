import { BEFORE_STRING, DUMPED_TYPE } from "./notation.ts";

const KIND = String.raw`[Kk]ind\\*"? {0,60}[:=] {0,60}(?:${BEFORE_STRING}|${DUMPED_TYPE})?\\*["']?Secret(?:List)?\b`;
/** Near a `data` map, these say that all of it is secret: a Kubernetes Secret, or one that is read from Vault or written to it. */
export const SECRET_OBJECT = new RegExp(
  String.raw`${KIND}|"(?:Opaque|kubernetes\.io/(?:tls|docker|basic|ssh))|/secrets\b|lease_duration|X-Vault-Request`,
);
/** The resource types that hold such an object, as a pattern. */
export const SECRET_TYPE = String.raw`(?:kubernetes|vault_generic|vault_kv)_secret(?:_v\d)?(?:_data)?`;
/** A plan's heading, and nothing but its attributes after it. */
const IN_PLANNED_SECRET = new RegExp(
  String.raw`[+~=-] (?:resource|data) "${SECRET_TYPE}" "[\w-]+" \{(?:\r?\n(?: {6}.*)?)+$`,
);
const GO_OBJECT = /\bv1\.(Secret|ConfigMap)[{)]/g;
const DOCUMENT_START = /^---\r?$/m;
export const REACH = 2000;

/** Only what is not indented counts, since a Secret may hold a manifest, or name a ConfigMap as its owner. */
function isOfConfigMap(before: string, after: string): boolean {
  const own = `${before.split(DOCUMENT_START).at(-1)}\n${after.split(DOCUMENT_START, 1)[0]}`;
  return before.endsWith("\n") && /^kind: ConfigMap\r?$/m.test(own) && !SECRET_OBJECT.test(own);
}

/** Whether the `data` map between these places is a secret object's. */
export function isOfSecret(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  if (/string_?$/i.test(before.slice(-"string_".length)) || IN_PLANNED_SECRET.test(before)) return true;
  if ([...before.matchAll(GO_OBJECT)].at(-1)?.[1] === "Secret") return true;
  // A ConfigMap may stand beside a Secret in one manifest, or have a value such as `/run/secrets`.
  const after = text.slice(end, end + REACH);
  return SECRET_OBJECT.test(text.slice(start - before.length, end + REACH)) && !isOfConfigMap(before, after);
}
