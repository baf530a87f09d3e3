import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readCompared } from "../maps/compared.ts";
import { readFlatMembers } from "../maps/flat.ts";
import { readGoMap } from "../maps/go.ts";
import { asSecret, decodedOf, looksPlain } from "../maps/grades.ts";
import { MAP_NAME, type MapReader, type Member, shifted } from "../maps/member.ts";
import { BEFORE_PAIRS } from "../maps/notation.ts";
import { isOfSecret, SECRET_OBJECT } from "../maps/owner.ts";
import { readInBraces, readPairs } from "../maps/pairs.ts";
import { prefixedLines, readLoneMembers } from "../maps/prefixed.ts";
import { acrossBreaks } from "../maps/wrapped.ts";
import { readYamlMap } from "../maps/yaml.ts";
import { matchesAtKeywords } from "../match.ts";
import { QUOTE, SPACE } from "../quoting.ts";
import { isLiteral, isPasswordLike } from "../values.ts";

const QUALIFIER = "string_?|binary_?|env_?|environment_?";
/** In a JSON patch the name is a path, and the map its value. */
const NAME = String.raw`(?<=[\s"'[{,.]|\\n|"/|(?:^|\s)[+-]|${QUALIFIER}|^)${MAP_NAME}(?:${QUOTE}(?:,\s*${QUOTE}value${QUOTE})?)?`;
/** A console may have wrapped the line before it. A bare brace on the next line is a JSON record's own. */
const BRACKET = String.raw`(?:\r?\n(?!\{)│? ?)?(?<bracket>${BEFORE_PAIRS})`;
/** A comment or an anchor may follow the name of a YAML map. */
const LINE_END = String.raw`(?:[#&][^\r\n\\]{0,200})?(?=\r?\n|\\+[rn]|$)`;
/** Core's note on the map, or on one of its members. */
const NOTE = String.raw`(?:\.[\w.-]{1,253}|\[[^\]\n]{1,260}\])?:${SPACE}(?<note>was|planned${SPACE}value)\b`;
const MAP = new RegExp(String.raw`${NAME}(?:${NOTE}|[ \t]{0,60}[:=][ \t]{0,60}(?:${BRACKET}|${LINE_END}))`, "yi");

/** A map within others is read once for each of them. */
const DEEPEST = 4;

interface MapValues {
  members: Member[];
  /** Nothing shows where it ends, as in YAML that has lost its indentation. What follows it is told apart by its look. */
  mayRunOn: boolean;
}

/** Go's `%q` puts a map's keys and values in quotation marks, and its `%v` does not. */
const readAfterGoBracket: MapReader = (text, from) =>
  /["\\]/.test(text.charAt(from)) ? readInBraces(text, from) : readGoMap(text, from);

const readerAfter = (bracket: string | undefined) => (bracket === "map[" ? readAfterGoBracket : readInBraces);

function readWithoutBracket(text: string, from: number, isData: boolean): MapValues {
  const members = isData ? readYamlMap(text, from) : [];
  return members.length > 0 ? { members, mayRunOn: false } : { members: readPairs(text, from).members, mayRunOn: true };
}

function readMapAt(text: string, opening: RegExpExecArray, readWrapped: ReturnType<typeof acrossBreaks>): MapValues {
  const { data, note, bracket } = opening.groups ?? {};
  const from = opening.index + opening[0].length;
  const prefixed = prefixedLines(text, opening.index, from);
  if (note || bracket) {
    const read = note ? readCompared : readerAfter(bracket);
    const members = prefixed === "" ? readWrapped(read, from).members : shifted(read(prefixed, 0).members, from);
    return { members, mayRunOn: false };
  }
  if (prefixed === "") return readWithoutBracket(text, from, data !== undefined);
  const { members, mayRunOn } = readWithoutBracket(prefixed, 0, data !== undefined);
  return { members: shifted(members, from), mayRunOn };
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
  let endsAround: number[] = [];
  const readWrapped = acrossBreaks(text);
  for (const opening of matchesAtKeywords(MAP, context)) {
    const { groups: { data: isData, note } = {}, index } = opening;
    endsAround = endsAround.filter((end) => end > index);
    if (endsAround.length >= DEEPEST) continue;
    const { members, mayRunOn } = readMapAt(text, opening, readWrapped);
    const end = members.reduce((last, { end }) => Math.max(last, end), index + opening[0].length);
    endsAround.push(end);
    if (isData && end === text.length) context.toBeContinued();
    if (isData && whole) namesSecret ??= SECRET_OBJECT.test(whole);
    const isSecret = isData && members.length > 0 && (namesSecret || isOfSecret(text, index, end));
    // A note does not say whose `data` it is.
    const mayBePlainSecret = !isData || note;
    for (const member of members) {
      if (isLiteral(member.value)) continue;
      const isPlain = looksPlain(member.value);
      if (isSecret && !(mayRunOn && isPlain))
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
