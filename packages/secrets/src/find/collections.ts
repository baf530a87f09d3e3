import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readValues, UP_TO_STRING } from "../maps/flat.ts";
import { heldIn } from "../maps/held.ts";
import { type Member, shifted } from "../maps/member.ts";
import { BEFORE_LIST, BEFORE_PAIRS } from "../maps/notation.ts";
import { openingWith, readOpened } from "../maps/opened.ts";
import { readInBraces } from "../maps/pairs.ts";
import { readYamlMap, scalarOfPart } from "../maps/yaml.ts";
import { matchAt, matchesAtKeywords, stretchAt } from "../match.ts";
import { HOLDER_NOUNS, type Holding, holdingOf, isAddress, SEALED_MAPS } from "../names.ts";
import { nameStart, percentDecoded, QUOTE, readBare } from "../quoting.ts";

const NOUN = `(?:${HOLDER_NOUNS.join("|")})`;
const ENDING = `${NOUN}s?(?:_?(?:map|values|b64|base64|hex)|_by_[a-z]{1,20})?|${SEALED_MAPS.join("|")}`;
const OPENED = new RegExp(`(?<ending>${ENDING})(?:${QUOTE})?${openingWith(`${BEFORE_PAIRS}|${BEFORE_LIST}`)}`, "yi");
/** Each member has a name of its own, as in 0.11's `passwords.prod` or a form's `Passwords.member.1`; or an element. */
const SPELT_OUT = new RegExp(
  String.raw`(?<ending>${NOUN}s)(?:(?:\.[\w/-]{1,128}){1,3}(?:${UP_TO_STRING}|(?<sign>=| = ))|(?<=<\w{1,60})(?<inXml>>))`,
  "yi",
);

/** As in `failed to list tokens: {"errorCode":…}`. Go's types are not put before an error. */
const END_OF_SENTENCE = /(?<=\w |\/)[\w-]+:(?: \{| \[(?!\])| *(?:[\r\n\\]|$))/y;
/** As Go's `%v` and YAML write a list of strings. */
const WORDS = /(?<=\[)[^\][{}()"'\\\r\n]{1,4096}(?=\])/y;
const ELEMENT = /([\s|]{0,80}<\w{1,40}>)([^<\r\n]{1,4096})<\/\w{1,40}>/y;

const VAULT_REFUSAL = /\. Errors:(?<=Code: \d{3}\. Errors:)(?:[\s|│]|\\+[nr]){1,40}\* [^{\n]{0,300}\{/y;
const LONGEST_ECHO = 8192;

const nameOf = (text: string, { index, groups: { ending = "" } = {} }: RegExpExecArray) =>
  text.slice(nameStart(text, index), index + ending.length);

function holdingAt(text: string, opening: RegExpExecArray): Holding | undefined {
  const name = nameOf(text, opening);
  const { note, bracket } = opening.groups ?? {};
  const holding = holdingOf(name);
  if (!holding || (!note && !bracket && name.includes("."))) return undefined;
  if (!matchAt(END_OF_SENTENCE, text, nameStart(text, opening.index))) return holding;
  return bracket && holding !== "mixed" ? "mixed" : undefined;
}

const readYaml = (text: string, from: number) =>
  readYamlMap(text, from, { orList: true }).map((member) => scalarOfPart(text, member));

function readWords(text: string, from: number): Member[] {
  const words = (matchAt(WORDS, text, from)?.[0] ?? "").matchAll(/[^\s,]+/g);
  return [...words].map(({ 0: word, index }) => ({ ...stretchAt(from + index, word), isPart: true }));
}

function* findInOpened(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  const openings = matchesAtKeywords(OPENED, context).flatMap((match) => {
    const holding = holdingAt(text, match);
    return holding ? [Object.assign(match, { holding })] : [];
  });
  if (openings.length === 0) return;
  for (const { opening, members, end } of readOpened(text, openings, readYaml)) {
    const { holding } = opening;
    yield* heldIn(text, members.length === 0 && holding !== "mixed" ? readWords(text, end) : members, holding);
  }
}

function readElements(text: string, from: number): Member[] {
  const members: Member[] = [];
  for (let match = matchAt(ELEMENT, text, from); match; match = matchAt(ELEMENT, text, ELEMENT.lastIndex)) {
    const [, tag = "", content = ""] = match;
    members.push({ ...stretchAt(match.index + tag.length, content), isPart: !/<(?:member|item|string)>/.test(tag) });
  }
  return members;
}

function readSpeltOut(text: string, match: RegExpExecArray): Member[] {
  const { sign, inXml } = match.groups ?? {};
  const from = match.index + match[0].length;
  if (inXml) return readElements(text, from);
  if (!sign) return readValues(text, match);
  const { start, end, value } = readBare(text, from, { inQuery: sign === "=" });
  return [{ start, end, value: sign === "=" ? percentDecoded(value) : value }];
}

function* findSpeltOut(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  let covered = 0;
  for (const match of matchesAtKeywords(SPELT_OUT, context)) {
    const name = nameOf(text, match);
    const holding = match.index < covered || isAddress(name) ? undefined : holdingOf(name);
    if (!holding) continue;
    const members = readSpeltOut(text, match);
    covered = members.at(-1)?.end ?? covered;
    yield* heldIn(text, members, holding);
  }
}

/** Whatever is written to Vault may be a secret, and its refusal may quote that. */
function* findInRefusal(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  for (const { 0: lead, index } of matchesAtKeywords(VAULT_REFUSAL, context)) {
    const from = index + lead.length;
    const { members } = readInBraces(text.slice(from, from + LONGEST_ECHO), 0);
    yield* heldIn(text, shifted(members, from), "mixed");
  }
}

export const collections: SecretFinder = {
  name: "collections",
  description: "Members of a list or a map whose name gives them away, such as `passwords` or `credentials`.",
  keywords: [...HOLDER_NOUNS, ...SEALED_MAPS, ". Errors:"],
  find: (context) => [...findInOpened(context), ...findSpeltOut(context), ...findInRefusal(context)],
};
