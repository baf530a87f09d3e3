import { classifyName } from "../names.ts";
import { percentDecoded, QUOTE, readBare, readString, wordStart } from "../quoting.ts";
import { allMatches, type Certainty, matchAt, type Sighting, type Stretch, stretchAt } from "../sighting.ts";
import { isLiteral, isOrdinary, isReference, looksRandom } from "../values.ts";

/** Some part of every name that `classifyName` may call a secret or a payload. */
const NAME_PART =
  "pass|pw|psk|pat\\b|secret|token|key|cred|auth|sig|sas\\b|jwt|plaintext|conn|dsn|kube|session|value|data|content";
const FIELD = new RegExp(
  String.raw`(?:${NAME_PART})[\w-]{0,40}(?:\.\d{1,10})?(?=(${QUOTE})?([ \t]{0,60}(?:=>|[:=])[ \t]{0,60}|>))`,
  "gi",
);

/** What Go, cty and go-spew print between a name and its string. */
const WRAPPER =
  /cty\.StringVal\(|\[\]string\{|\[(?=\\*")|[*&]terraform\.ResourceAttrDiff\{Old:|\(\*?string\) ?(?:\(0x[\da-f]+\)\()?\(len=\d+\) /y;
const COLLECTION = /[{[]{1,4}(?:[\w-]{1,64} ?[=:]|[\s"\\])/y;
const NEW_VALUE = / [-=]> |, New:/y;
const ELEMENT_TEXT = /[^<\r\n"]{1,16384}(?=<|…|$)/y;

/** Near a `value`, these say that it is a secret: Parameter Store, Key Vault, access keys, Secret Manager. */
const SECRET_STORE = /SecureString|vault\.azure\.net\/secrets|keyName\\*"|payload\\*": ?\{/;
const LABEL = /(?:name|key)\\*"?(?:: ?\\*"|=)([\w./-]{1,128})(?:\\*",\s{0,40}\\*"|(?:&|\\u0026)[\w.]{0,60})$/i;
const CONTEXT = 200;

function* readStrings(text: string, at: number): Iterable<Stretch> {
  const first = readString(text, at + (matchAt(WRAPPER, text, at)?.[0].length ?? 0));
  if (!first) return;
  yield first;
  const arrow = matchAt(NEW_VALUE, text, first.after)?.[0];
  const second = arrow && readString(text, first.after + arrow.length);
  if (second) yield second;
}

/** After `token: ` may come the rest of a sentence, or the news of a resource whose name ends that way. */
function readAfterColon(text: string, name: string, nameStart: number, at: number): Stretch | undefined {
  if (name.includes(".") || /[:/]/.test(text.charAt(nameStart - 1))) return undefined;
  const stretch = readBare(text, text[at] === "[" ? at + 1 : at);
  const { value } = stretch;
  const isHeader = /^(?:x-|[a-z]+-(?:key|token)$)/i.test(name) && !isOrdinary(value);
  const isPassword = /^(?![(*&{]|0x)[^:=/]{6,}=*$/.test(value) && /[a-z]/i.test(value) && /[\d!@#$%^]/.test(value);
  return text[stretch.end] !== ":" && (isHeader || isPassword || looksRandom(value)) ? stretch : undefined;
}

function readUnquoted(
  text: string,
  name: string,
  nameStart: number,
  separator: string,
  at: number,
): Stretch | undefined {
  // The members of a map or list have names of their own.
  if (separator === "=") return matchAt(COLLECTION, text, at) ? undefined : readBare(text, at);
  if (separator !== ">") return readAfterColon(text, name, nameStart, at);
  if (!/<(?:\w+:)?$/.test(text.slice(Math.max(0, nameStart - 12), nameStart))) return undefined;
  const content = matchAt(ELEMENT_TEXT, text, at)?.[0];
  return content?.trim() ? stretchAt(at, content) : undefined;
}

/** Under other secret names, such as `secret`, `auth` or `token_use`, stands as often a name or a setting. */
const PLAINLY_SECRET =
  /(?:pass(?:word|wd|phrase)?|pwd|token|key|client_?secret|secret_?(?:string|binary|data)|connection_?string)(?:_wo)?\d*$/i;

function judgeSecret(name: string, value: string): Certainty {
  if (isOrdinary(value)) return /password$/i.test(name) && /^[a-z]{4,}$|\d/.test(value) ? "credential" : "opaque";
  // A signature alone is good for one request, and there is a new one in each.
  if (/sig(?:nature)?$|credential$/i.test(name) || /^[A-Z]+(?:_[A-Z]+)+$/.test(value)) return "opaque";
  if (PLAINLY_SECRET.test(name) || looksRandom(value) || /^[\da-f]{32,}$/.test(value)) return "credential";
  return /^[A-Za-z_./* -]+$/.test(value) ? "opaque" : "suspect";
}

function judgePayload(text: string, nameStart: number, { end, value }: Stretch): Certainty {
  const before = text.slice(Math.max(0, nameStart - CONTEXT), nameStart);
  const label = LABEL.exec(before)?.[1];
  if (label && classifyName(label.replaceAll("/", ".")) === "secret") return judgeSecret(label, value);
  const isTag = label !== undefined && /key\\*"?[:=][^,&]*(?:,\s*\\*"|&[\w.]*)$/i.test(before);
  if (!isTag && SECRET_STORE.test(before + text.slice(end, end + CONTEXT))) return "credential";
  return looksRandom(value) ? "suspect" : "opaque";
}

/** Values whose name gives them away, in JSON, XML, HCL, YAML, a query, a log field or a Go struct. */
export function* findFields(text: string): Iterable<Sighting> {
  let covered = 0;
  for (const { 0: tail, 1: nameQuote = "", 2: separator = "", index } of allMatches(FIELD, text)) {
    if (index < covered) continue;
    const nameStart = wordStart(text, index, /[\w.-]/);
    const name = text.slice(nameStart, index + tail.length);
    const named = classifyName(name);
    if ((named !== "secret" && named !== "payload") || /(?:authorization|cookie)$/i.test(name)) continue;
    // In prose, as in `invalid value: "x"`, a payload's name is only a word.
    if (named === "payload" && !nameQuote && !/^[=>]$/.test(separator) && !/^[A-Z]|_/.test(name)) continue;

    const at = index + tail.length + nameQuote.length + separator.length;
    const stretches = separator === ">" ? [] : [...readStrings(text, at)];
    const bare = stretches.length === 0 && !nameQuote && readUnquoted(text, name, nameStart, separator, at);
    if (bare) {
      covered = bare.end;
      stretches.push({ ...bare, value: percentDecoded(bare.value) });
    }
    for (const stretch of stretches) {
      if (isLiteral(stretch.value) || isReference(stretch.value)) continue;
      const certainty = named === "secret" ? judgeSecret(name, stretch.value) : judgePayload(text, nameStart, stretch);
      yield { ...stretch, kind: kindOf(name, named), certainty };
    }
  }
}

function kindOf(name: string, named: "secret" | "payload"): string {
  if (named === "payload") return "secret value";
  if (/pass|pw/i.test(name)) return "password";
  if (/token/i.test(name)) return "token";
  if (/private/i.test(name)) return "private key";
  return /key/i.test(name) ? "access key" : "secret value";
}
