import { BEFORE_STRING, DUMPED_TYPE } from "./notation.ts";

const kind = (name: string) =>
  String.raw`[Kk]ind\\*"? {0,60}[:=] {0,60}(?:${BEFORE_STRING}|${DUMPED_TYPE})?\\*["']?${name}(?:List)?\b`;

/** Near a `data` map, these say that all of it is secret: a Kubernetes Secret, or one read from Vault. */
export const SECRET_OBJECT = new RegExp(
  String.raw`${kind("Secret")}|\bSecret\{|\.Secret\)|"(?:Opaque|kubernetes\.io/(?:tls|docker|basic|ssh))|/secrets\b|lease_duration`,
);
const CONFIG_MAP = new RegExp(kind("ConfigMap"));
const DOCUMENT_START = /(?<=\s|\\n)---(?=\r?\n|\\+[rn])/;
/** What heads a resource's attributes in a plan, or in a state or a diff up to 0.11. */
const RESOURCE = /\b(?:resource|data) "(\w+)" "|\b((?:kubernetes|vault)_\w+)\.[\w.-]+(?::|$)/gm;
const SECRET_TYPE = /^(?:kubernetes|vault_generic|vault_kv)_secret(?:_v\d)?(?:_data)?$/;
const REACH = 2000;

/** Whether the `data` map between these places is a secret object's. */
export function isOfSecret(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - REACH), start);
  if (/string_?$/i.test(before.slice(-"string_".length))) return true;
  const [, inPlan, inState] = [...before.matchAll(RESOURCE)].at(-1) ?? [];
  if (SECRET_TYPE.test(inPlan ?? inState ?? "")) return true;
  if (!SECRET_OBJECT.test(text.slice(start - before.length, end + REACH))) return false;
  // A ConfigMap may stand beside a Secret in one manifest, or have a value such as `/run/secrets`.
  const after = text.slice(end, end + REACH);
  const own = `${before.split(DOCUMENT_START).at(-1)}\n${after.split(DOCUMENT_START, 1)[0]}`;
  return !CONFIG_MAP.test(own) || SECRET_OBJECT.test(own);
}
