import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { readCompared } from "../maps/compared.ts";
import { readFlatMember } from "../maps/flat.ts";
import { readGoMap } from "../maps/go.ts";
import { type MapReader, type Member, shifted } from "../maps/member.ts";
import { BEFORE_PAIRS } from "../maps/notation.ts";
import { isOfSecret, SECRET_OBJECT } from "../maps/owner.ts";
import { readInBraces, readPairs } from "../maps/pairs.ts";
import { readLoneMembers, relayedLines } from "../maps/relayed.ts";
import { acrossBreaks } from "../maps/wrapped.ts";
import { readYamlMap } from "../maps/yaml.ts";
import { matchAt, matchesAtKeywords } from "../match.ts";
import { base64Decoded, QUOTE, SPACE } from "../quoting.ts";
import { isLiteral, isNameLike, isPasswordLike, isReference } from "../values.ts";

const WORD = "(?:(?<data>data)|variables|environment|app_?settings)";
const QUALIFIER = "string_?|binary_?|env_?|environment_?";
/** In a JSON patch the name is a path, and the map its value. */
const NAME = String.raw`(?<=[\s"'[{,.]|\\n|"/|(?:^|\s)[+-]|${QUALIFIER}|^)${WORD}(?:${QUOTE}(?:,\s*${QUOTE}value${QUOTE})?)?`;
/** A console may have wrapped the line before it. */
const BRACKET = String.raw`(?:\r?\n│? ?)?(?<bracket>${BEFORE_PAIRS})`;
/** A comment or an anchor may follow the name of a YAML map. */
const LINE_END = String.raw`(?:[#&][^\r\n\\]{0,200})?(?=\r?\n|\\+[rn]|$)`;
/** Core's note on the map, or on one of its members. */
const NOTE = String.raw`(?:\.[\w.-]{1,253}|\[[^\]\n]{1,260}\])?:${SPACE}(?<note>was|planned${SPACE}value)\b`;
const MAP = new RegExp(String.raw`${NAME}(?:${NOTE}|[ \t]{0,60}[:=][ \t]{0,60}(?:${BRACKET}|${LINE_END}))`, "yi");
const FLAT_NAME = new RegExp(NAME, "yi");
const FLAT_SIZE = new RegExp(String.raw`${WORD}\.[%#]`, "yi");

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

function readWithoutBracket(text: string, from: number, isData: boolean): MapValues {
  const members = isData ? readYamlMap(text, from) : [];
  return members.length > 0 ? { members, mayRunOn: false } : { members: readPairs(text, from).members, mayRunOn: true };
}

function readMapAt(text: string, opening: RegExpExecArray, readWrapped: ReturnType<typeof acrossBreaks>): MapValues {
  const { data, note, bracket } = opening.groups ?? {};
  const from = opening.index + opening[0].length;
  const relayed = relayedLines(text, opening.index, from);
  const read = note ? readCompared : bracket === "map[" ? readAfterGoBracket : bracket && readInBraces;
  if (read) {
    const members = relayed === "" ? readWrapped(read, from).members : shifted(read(relayed, 0).members, from);
    return { members, mayRunOn: false };
  }
  if (relayed === "") return readWithoutBracket(text, from, data !== undefined);
  const { members, mayRunOn } = readWithoutBracket(relayed, 0, data !== undefined);
  return { members: shifted(members, from), mayRunOn };
}

const looksPlain = (value: string) => isNameLike(value) || isReference(value);

const decodedOf = ({ value, isPart }: Member) => (!isPart && value.length % 4 === 0 ? base64Decoded(value) : undefined);

function* asSecret(member: Member, grade: FoundSecret["grade"]): Iterable<FoundSecret> {
  const { start, end, value } = member;
  const decoded = decodedOf(member);
  yield { start, end, value, kind: "secret value", grade };
  if (decoded) yield { start, end, value: decoded, grade: isNameLike(decoded) ? "opaque" : "suspect" };
}

/** Whose map it is may be told only by a later record, so the look of each value must decide. */
function* findInOpenMap({ text, toBeContinued }: SecretContext): Iterable<FoundSecret> {
  const members = readLoneMembers(text);
  if (members.length > 0) toBeContinued();
  for (const member of members) {
    if (!looksPlain(member.value) && (decodedOf(member) || isPasswordLike(member.value)))
      yield* asSecret(member, "suspect");
  }
}

function* findInFlatMaps({ text, offsets }: SecretContext): Iterable<FoundSecret> {
  // Only its size tells a flat map from the addresses of data sources.
  if (!offsets.some((at) => matchAt(FLAT_SIZE, text, at))) return;
  // A long value puts the members after it out of their owner's reach.
  let followsSecret = false;
  let covered = 0;
  for (const at of offsets) {
    const name = at < covered ? null : matchAt(FLAT_NAME, text, at);
    if (!name) continue;
    const isData = name.groups?.data !== undefined;
    if (matchAt(FLAT_SIZE, text, at)) followsSecret = isData && isOfSecret(text, at, at);
    for (const member of readFlatMember(text, at)) {
      covered = member.end;
      const isPlain = looksPlain(member.value);
      if (isData && (followsSecret || isOfSecret(text, at, member.end)))
        yield* asSecret(member, isPlain ? "opaque" : "credential");
      else if (!isData && !isPlain) yield { ...member, grade: "opaque" };
    }
  }
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text, whole } = context;
  if (context.continued) yield* findInOpenMap(context);
  yield* findInFlatMaps(context);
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
