import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readFlatMembers } from "../maps/flat.ts";
import { asSecret, decodedOf, looksPlain } from "../maps/grades.ts";
import { MAP_NAME, type Member } from "../maps/member.ts";
import { BEFORE_PAIRS } from "../maps/notation.ts";
import { openingWith, readOpened } from "../maps/opened.ts";
import { isOfSecret, SECRET_OBJECT } from "../maps/owner.ts";
import { readPairs } from "../maps/pairs.ts";
import { readLoneMembers } from "../maps/prefixed.ts";
import { readYamlMap } from "../maps/yaml.ts";
import { matchesAtKeywords } from "../match.ts";
import { QUOTE } from "../quoting.ts";
import { isLiteral, isPasswordLike } from "../values.ts";

const QUALIFIER = "string_?|binary_?|env_?|environment_?";
/** In a JSON patch the name is a path, and the map its value. */
const NAME = String.raw`(?<=[\s"'[{,.]|\\n|"/|(?:^|\s)[+-]|${QUALIFIER}|^)${MAP_NAME}(?:${QUOTE}(?:,\s*${QUOTE}value${QUOTE})?)?`;
const MAP = new RegExp(NAME + openingWith(BEFORE_PAIRS), "yi");

function readWithoutBracket(text: string, from: number, { groups }: RegExpExecArray): Member[] {
  const members = groups?.data ? readYamlMap(text, from) : [];
  return members.length > 0 ? members : readPairs(text, from).members.map((each) => ({ ...each, mayBeBeyond: true }));
}

/** A record came in the middle of a map. Whose it is may be told only later, so the look of each value must decide. */
function* findInOpenMap({ text, toBeContinued }: SecretContext): Iterable<FoundSecret> {
  const members = readLoneMembers(text);
  if (members.length > 0) toBeContinued();
  for (const member of members) {
    if (!looksPlain(member.value) && (decodedOf(member) || isPasswordLike(member.value)))
      yield* asSecret(member, "suspect");
  }
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text, whole } = context;
  if (context.continued) yield* findInOpenMap(context);
  for (const member of readFlatMembers(text, context.offsets)) {
    const isPlain = looksPlain(member.value);
    if (member.isOfSecret) yield* asSecret(member, isPlain ? "opaque" : "credential");
    else if (!member.isData && !isPlain) yield { ...member, grade: "opaque" };
  }
  // Searched once, however many maps the record has.
  let namesSecret: boolean | undefined;
  for (const { opening, members, end } of readOpened(text, matchesAtKeywords(MAP, context), readWithoutBracket)) {
    const { groups: { data: isData, note } = {}, index } = opening;
    if (isData && end === text.length) context.toBeContinued();
    if (isData && whole) namesSecret ??= SECRET_OBJECT.test(whole);
    const isSecret = isData && members.length > 0 && (namesSecret || isOfSecret(text, index, end));
    // A note does not say whose `data` it is.
    const mayBePlainSecret = !isData || note;
    for (const member of members) {
      if (isLiteral(member.value)) continue;
      const isPlain = looksPlain(member.value);
      if (isSecret && !(member.mayBeBeyond && isPlain))
        yield* asSecret(member, isPlain || member.isPart ? "opaque" : "credential");
      else if (!isPlain && (mayBePlainSecret || decodedOf(member))) yield { ...member, grade: "opaque" };
    }
  }
}

export const maps: SecretFinder = {
  name: "maps",
  description: "Members of a map whose keys the user chose: the data of a Kubernetes Secret, a function's environment.",
  keywords: ["data", "variables", "environment", "appSettings", "app_settings"],
  find,
};
