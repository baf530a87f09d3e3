import type { SecretFinder } from "@tftrace/core";
import { findingAt, type Giveaway } from "../match.ts";
import { classifyName } from "../names.ts";
import { ESCAPED_MARK, GREATER, LESS, QUOTE, readString, SPACE, wordAt } from "../quoting.ts";
import {
  holdsGenerated,
  isLiteral,
  isLogField,
  isNameLike,
  isPasswordLike,
  isReference,
  isTokenLike,
  mayNameSecret,
} from "../values.ts";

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
const OUTPUT = String.raw`(?<="(?<name>[\w-]{0,100}(?:password|token|secret|key)))":\{`;
const NEXT_ARGUMENT = `(?:${QUOTE},? ?(?=${QUOTE})| )`;

const looksGenerated = (value: string) => isTokenLike(value) || holdsGenerated(value) || /\d.*…$/.test(value);
const looksLikeSecret = (value: string) => (isPasswordLike(value) || holdsGenerated(value)) && !isLogField(value);

export const phrases: SecretFinder = {
  name: "phrases",
  description: "Values that a tool or a provider prints in its own words, and those in a server's settings.",
  ...findingAt([
    // A line of a server's settings, or of a table that Vault prints.
    phrase(
      "pass|pw|secret|token|masterauth|community",
      String.raw`(?=[\w-]{1,40}[ \t]{1,60}(?:${QUOTE})?${WORD}(?<!;)${LINE_END})(?<=${LINE_START}(?=(?<name>[\w-]+))[\w-]{0,40})`,
      (value) => isPasswordLike(value) && !isLogField(value),
    ),
    // As a script tells what it has generated.
    phrase("password is|token is", `(?:[Pp]assword|[Tt]oken) is:? ${WORD}(?<![.,:])`, isPasswordLike),
    phrase("API key is", `(?:API|api) key is:? ${WORD}(?<![.,:])`, looksGenerated),
    phrase(
      "password for ",
      String.raw`[Pp]assword for (?:[^\s:]{1,80} ){0,3}?[^\s:]{1,80}(?::| is:?) ${WORD}(?<![.,:])${LINE_END}`,
      (value) => looksLikeSecret(value) && !/^[A-Z]{2,}\d+$|(?:Exception|Error)$/.test(value),
    ),
    // As Elasticsearch tells those of its users.
    phrase("PASSWORD ", String.raw`PASSWORD \w{1,64} = ${WORD}${LINE_END}`, looksLikeSecret),
    // A value that has lost its name, or the sign after that. A name or a file's is the answer, and stays.
    phrase(
      "-var",
      String.raw`(?<!\w-?)-var(?:${SPACE}option${SPACE}|=|${NEXT_ARGUMENT})(?:${QUOTE})?(?:(?<name>\w{1,128})${NEXT_ARGUMENT}(?:${QUOTE})?)?` +
        String.raw`(?![$-])(?<value>(?:[^\s"'\\=\x1b]|${ESCAPED_MARK}){6,512})(?=${QUOTE}|\s(?!=)|$)`,
      (value) => looksLikeSecret(value) && !mayNameSecret(value) && !/^[a-z]+\d*(?:[A-Z][a-z]+\d*)+$/.test(value),
    ),
    // An element that an attribute names, as in Java's settings.
    phrase(
      'pass|pw|secret|token|key">|key\\',
      String.raw`(?=[\w.-]{1,40}${QUOTE}${GREATER}(?!\$\{|\{\{)(?<value>(?:(?!${LESS})[^\s"]){1,512})${LESS}/)(?<= (?:name|key)=${QUOTE}(?=(?<name>[\w.-]+))[\w.-]{0,128})`,
    ),
    // An output in a plan's JSON, where nobody has marked it as sensitive.
    ...[
      String.raw`${OUTPUT}"actions":\[[^\]]{1,40}\],"before":`,
      String.raw`${OUTPUT}(?:"actions":\[[^\]]{1,40}\],"before":(?:null|"(?:[^"\\]|\\.){0,4096}"),"after"|"expression":\{"constant_value"):`,
    ].map((source) => phrase('":{"actions"|":{"expression"', source)),
    // A variable that GitLab is to hide, in a plan.
    phrase("masked ", String.raw`masked +=(?: false ->)? true\r?\n(?:[^{}\n]{1,200}\n){0,6}?[ +~-]{1,80}value += `),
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
