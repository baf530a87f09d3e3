import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import type { Member } from "../maps/member.ts";
import { readGoMap, readPairs } from "../maps/pairs.ts";
import { readLoneMembers, relayedLines } from "../maps/relayed.ts";
import { readYamlMap } from "../maps/yaml.ts";
import { matchesAtKeywords } from "../match.ts";
import { base64Decoded, QUOTE } from "../quoting.ts";
import { isLiteral, isNameLike, isPasswordLike, isReference } from "../values.ts";

const NAME = String.raw`(?<=[\s"'[]|\\n|string_?|binary_?|env_?|environment_?|^)(?:(data)|variables|environment|app_?settings)`;
/** Go's `%#v` puts the map's type before its brace. */
const BRACKET = String.raw`(?:map\[string\][\w .]{1,20}(?:\{\})?)?\{|map\[`;
/** A comment or an anchor may follow the name of a YAML map. */
const LINE_END = String.raw`(?:[#&][^\r\n\\]{0,200})?(?=\r?\n|\\+[rn]|$)`;
const MAP = new RegExp(String.raw`${NAME}(?:${QUOTE})?[ \t]{0,60}[:=][ \t]{0,60}(?:(${BRACKET})|${LINE_END})`, "yi");

/** Near a `data` map, these say that all of it is secret: a Kubernetes Secret, or one read from Vault. */
const SECRET_OBJECT =
  /[Kk]ind\\*"? {0,60}[:=] {0,60}\\*["']?Secret(?:List)?\b|"(?:Opaque|kubernetes\.io\/(?:tls|docker|basic|ssh))|\/secrets\b|lease_duration/;
const REACH = 2000;
/** A map within others is read once for each of them. */
const DEEPEST = 4;

interface MapValues {
  members: Member[];
  /** Nothing shows where it ends, as in YAML that has lost its indentation. What follows it is told apart by its look. */
  mayRunOn: boolean;
}

function readMap(text: string, from: number, bracket: string | undefined, isData: boolean): MapValues {
  if (bracket === "map[") return { members: readGoMap(text, from), mayRunOn: false };
  if (bracket) return { members: readPairs(text, from, { inBraces: true }), mayRunOn: false };
  const members = isData ? readYamlMap(text, from) : [];
  return members.length > 0 ? { members, mayRunOn: false } : { members: readPairs(text, from), mayRunOn: true };
}

function readMapAt(text: string, { 0: opening, 1: isData, 2: bracket, index }: RegExpExecArray): MapValues {
  const from = index + opening.length;
  const relayed = relayedLines(text, index, from);
  if (relayed === "") return readMap(text, from, bracket, isData !== undefined);
  const { members, mayRunOn } = readMap(relayed, 0, bracket, isData !== undefined);
  return { members: members.map((each) => ({ ...each, start: from + each.start, end: from + each.end })), mayRunOn };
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

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text, whole } = context;
  if (context.continued) yield* findInOpenMap(context);
  // Searched once, however many maps the record has.
  let namesSecret: boolean | undefined;
  let endsAround: number[] = [];
  for (const opening of matchesAtKeywords(MAP, context)) {
    const { 1: isData, index } = opening;
    endsAround = endsAround.filter((end) => end > index);
    if (endsAround.length >= DEEPEST) continue;
    const { members, mayRunOn } = readMapAt(text, opening);
    const end = members.reduce((last, { end }) => Math.max(last, end), index + opening[0].length);
    endsAround.push(end);
    if (isData && end === text.length) context.toBeContinued();
    if (isData && whole) namesSecret ??= SECRET_OBJECT.test(whole);
    const near = text.slice(Math.max(0, index - REACH), end + REACH);
    const isSecret =
      isData &&
      (namesSecret || SECRET_OBJECT.test(near) || /string_?$/.test(text.slice(Math.max(0, index - 7), index)));
    for (const member of members) {
      if (isLiteral(member.value)) continue;
      const isPlain = looksPlain(member.value);
      if (isSecret && !(mayRunOn && isPlain))
        yield* asSecret(member, isPlain || member.isPart ? "opaque" : "credential");
      else if (!isPlain && (!isData || decodedOf(member))) yield { ...member, grade: "opaque" };
    }
  }
}

export const maps: SecretFinder = {
  name: "maps",
  description: "Members of a map whose keys the user chose: the data of a Kubernetes Secret, a function's environment.",
  keywords: ["data", "variables", "environment", "appSettings", "app_settings"],
  find,
};
