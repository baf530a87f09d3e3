import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readValues, SIGN } from "../maps/flat.ts";
import { heldIn } from "../maps/held.ts";
import { ANY_NAME, type Member } from "../maps/member.ts";
import { BEFORE_LIST, BEFORE_PAIRS } from "../maps/notation.ts";
import { openingWith, readOpened } from "../maps/opened.ts";
import { readYamlMap, scalarOfPart } from "../maps/yaml.ts";
import { matchAt, matchesAtKeywords, stretchAt } from "../match.ts";
import { HOLDER_NOUNS, holdingOf } from "../names.ts";
import { nameStart, percentDecoded, QUOTE, readBare } from "../quoting.ts";

const NOUN = `(?:${HOLDER_NOUNS.join("|")})`;
const OPENED = new RegExp(`(?<noun>${NOUN}s?)(?:${QUOTE})?${openingWith(`${BEFORE_PAIRS}|${BEFORE_LIST}`)}`, "yi");
/** Each member has a name of its own, as in 0.11's `passwords.prod` or a form's `Passwords.member.1`; or an element. */
const SPELT_OUT = new RegExp(String.raw`(?<noun>${NOUN}s)(?:\.${ANY_NAME}(?:${SIGN}|(?<inForm>=))|(?<inXml>>))`, "yi");

/** A resource, a module or a variable may be called `passwords`, and be followed by its news. */
const ADDRESS = /(?:^|\.)(?:module|var|local|[a-z\d]+_\w+)\.[^.]+$/;
/** Elsewhere, a name and a colon end a sentence. */
const AT_LINE_START = /(?<=(?:^|\\n|[:|\]])[ │+~-]{0,200})/my;
/** As Go's `%v` and YAML write a list of strings. */
const WORDS = /(?<=\[)[^\][{}()"'\\\r\n]{1,4096}(?=\])/y;
const ELEMENT = /([\s|]{0,80}<\w{1,40}>)([^<\r\n]{1,4096})<\/\w{1,40}>/y;

const nameOf = (text: string, { index, groups: { noun = "" } = {} }: RegExpExecArray) =>
  text.slice(nameStart(text, index), index + noun.length);

function readWords(text: string, from: number): Member[] {
  const words = (matchAt(WORDS, text, from)?.[0] ?? "").matchAll(/[^\s,]+/g);
  return [...words].map(({ 0: word, index }) => ({ ...stretchAt(from + index, word), isPart: true }));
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
  const { inForm, inXml } = match.groups ?? {};
  const from = match.index + match[0].length;
  if (inXml) return readElements(text, from);
  if (!inForm) return readValues(text, match);
  const { start, end, value } = readBare(text, from, { inQuery: true });
  return [{ start, end, value: percentDecoded(value) }];
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text } = context;
  function readYaml(lines: string, from: number, opening: RegExpExecArray): Member[] {
    const isKey = matchAt(AT_LINE_START, text, nameStart(text, opening.index)) && !nameOf(text, opening).includes(".");
    return isKey ? readYamlMap(lines, from, { orList: true }).map((member) => scalarOfPart(lines, member)) : [];
  }

  const openings = matchesAtKeywords(OPENED, context).filter((opening) => holdingOf(nameOf(text, opening)));
  for (const { opening, members, end } of readOpened(text, openings, readYaml)) {
    const holding = holdingOf(nameOf(text, opening)) ?? "some";
    yield* heldIn(text, members.length === 0 && holding === "only" ? readWords(text, end) : members, holding);
  }
  for (const match of matchesAtKeywords(SPELT_OUT, context)) {
    const name = nameOf(text, match);
    const holding = ADDRESS.test(name) ? undefined : holdingOf(name);
    if (holding) yield* heldIn(text, readSpeltOut(text, match), holding);
  }
}

export const collections: SecretFinder = {
  name: "collections",
  description: "Members of a list or a map whose name gives them away, such as `passwords` or `credentials`.",
  keywords: HOLDER_NOUNS,
  find,
};
