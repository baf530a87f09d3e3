import type { SecretFinder } from "@tftrace/core";
import { findingAt, type Giveaway } from "../match.ts";
import { classifyName } from "../names.ts";
import { ESCAPED_MARK, GREATER, LESS, QUOTE, readString, SPACE, wordAt } from "../quoting.ts";
import { isLiteral, isNameLike, isPasswordLike, isReference } from "../values.ts";

/** The group `value` is the secret, or else the string that follows the pattern. A group `name` must be a telling one. */
const phrase = (keywords: string, source: string, isLikely = (value: string) => !isLiteral(value)): Giveaway => ({
  keywords: keywords.split("|"),
  pattern: new RegExp(source, "dmy"),
  read({ 0: whole, index, groups: { name, value } = {}, indices }, text) {
    if (name !== undefined && classifyName(name) !== "secret") return undefined;
    const found = value ? wordAt(indices?.groups?.value?.[0] ?? 0, value) : readString(text, index + whole.length);
    if (!found || isReference(found.value) || !isLikely(found.value)) return undefined;
    const grade = isNameLike(found.value) ? "opaque" : "credential";
    return { start: found.start, end: found.end, value: found.value, kind: "secret value", grade };
  },
});

const WORD = String.raw`(?<value>(?:[^\s"'\\\x1b]|${ESCAPED_MARK}){6,512})`;
const LINE_START = String.raw`(?:^|\\n|-exec\):|echo ${QUOTE})[ \t│+-]{0,80}`;
const LINE_END = String.raw`(?=[ \t]*(?:$|["'\x1b]|\\+[nr"]))`;

export const phrases: SecretFinder = {
  name: "phrases",
  description: "Values that a tool or a provider prints in its own words, and those in a server's settings.",
  ...findingAt([
    // A line of a server's settings, or of a table that Vault prints.
    phrase(
      "pass|pw|secret|token|masterauth|community",
      String.raw`(?=[\w-]{1,40}[ \t]{1,60}(?:${QUOTE})?${WORD}(?<!;)${LINE_END})(?<=${LINE_START}(?=(?<name>[\w-]+))[\w-]{0,40})`,
      isPasswordLike,
    ),
    // As a script tells what it has generated.
    phrase(
      "password is|token is|API key is",
      `(?:[Pp]assword|[Tt]oken|(?:API|api) key) is:? ${WORD}(?<![.,:])`,
      isPasswordLike,
    ),
    // A diagnostic quotes the condition of a test or a validation.
    phrase(
      "password ==|password !=|token ==|token !=",
      String.raw`(?=\w+ [=!]= )(?<=\.(?=(?<name>\w+))\w{0,64})\w+ [=!]= `,
      isPasswordLike,
    ),
    // The Consul provider logs each key that it writes.
    phrase("Setting key '", String.raw`Setting key '(?:[^'\n]{0,400}/)?(?<name>[\w.-]{1,128})' to `),
    // What `vault operator init` and `nomad acl bootstrap` print.
    phrase("Unseal Key |Recovery Key ", String.raw`(?:Unseal|Recovery) Key \d{1,3}: ${WORD}`),
    phrase("Secret ID ", `Secret ID +[=:] ${WORD}`),
    phrase(": PSK ", ": PSK "),
    phrase(
      "define(|setenv(|setProperty(|Variable(",
      String.raw`(?:define|[Ss]et[Ee]nv|setProperty|(?<=SetEnvironment)Variable)\( ?${QUOTE}(?<name>[\w.:-]{1,128})${QUOTE}, {0,40}`,
    ),
    // The Helm provider logs what it hides from the plan, and quotes a value that Helm cannot parse.
    phrase(
      "Set_Sensitive element",
      String.raw`Set_Sensitive element at index \d+: \{${QUOTE}[^"]{1,300}" (?:${LESS}null${GREATER}|${QUOTE}\w{1,12}${QUOTE}) `,
    ),
    phrase(
      "parsing key",
      String.raw`parsing key${SPACE}${QUOTE}(?<name>[\w.-]{1,200})${QUOTE}${SPACE}with${SPACE}value${SPACE}${WORD}:\s`,
    ),
    // A binding of a Cloudflare worker.
    phrase(
      "secret_text",
      String.raw`(?<=text${QUOTE}: ?${QUOTE}(?<value>[^"\\\n]{1,4096})${QUOTE},[^{}"]{0,160}"type${QUOTE}: ?${QUOTE})secret_text`,
    ),
  ]),
};
