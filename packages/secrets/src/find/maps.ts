import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { matchAt, matchesAtKeywords, type Stretch, stretchAt } from "../match.ts";
import { base64Decoded, QUOTE, readQuoted } from "../quoting.ts";
import { isLiteral, isNameLike, isReference } from "../values.ts";
import { readYamlMap, type YamlValue } from "./yaml-map.ts";

const MAP = new RegExp(
  String.raw`(?<=[\s"']|\\n|string_?|binary_?|env_?|environment_?)(?:(data)|variables|environment|app_?settings)(?:${QUOTE})?[ \t]{0,60}[:=][ \t]?(?:(\{)|(?=\r?\n|\\+n))`,
  "yi",
);
/** Commas, line breaks at any depth of quoting, and what a plan or a log field puts before each line. */
const GAP = String.raw`(?:[\s,|│+~-]|\\+[nrt]){0,200}`;
const MEMBER = new RegExp(
  String.raw`${GAP}(?:${QUOTE})?[\w./-]{1,253}(?:${QUOTE})?[ \t]{0,60}[:=][ \t]?(?:(${QUOTE})|([^\s"'\\,{}[\]]{1,16384}))`,
  "y",
);

/** Near a `data` map, these say that all of it is secret: a Kubernetes Secret, or one read from Vault. */
const SECRET_OBJECT =
  /kind\\*"?: ?\\*"?Secret(?:List)?\b|"(?:Opaque|kubernetes\.io\/(?:tls|docker|basic|ssh))|\/secrets\b|lease_duration/;
const REACH = 2000;

function* readMembers(text: string, from: number): Iterable<Stretch> {
  for (let at = from, member = matchAt(MEMBER, text, at); member; member = matchAt(MEMBER, text, at)) {
    const [lead, quote, bare = ""] = member;
    at += lead.length;
    const stretch = quote ? readQuoted(text, at, quote) : stretchAt(at - bare.length, bare);
    at = stretch.end + (quote?.length ?? 0);
    if (!isLiteral(stretch.value)) yield stretch;
  }
}

const looksPlain = (value: string) => isNameLike(value) || isReference(value);

const asSecret = ({ isPart, ...stretch }: YamlValue): FoundSecret => ({
  ...stretch,
  kind: "secret value",
  grade: isPart || looksPlain(stretch.value) ? "opaque" : "credential",
});

function* find(context: SecretContext): Iterable<FoundSecret> {
  const { text, whole } = context;
  // Searched once, however many maps the record has.
  let namesSecret: boolean | undefined;
  let yamlEnd = 0;
  for (const { 0: opening, 1: isData, 2: brace, index } of matchesAtKeywords(MAP, context)) {
    const members = [...readMembers(text, index + opening.length)];
    const near = text.slice(Math.max(0, index - REACH), (members.at(-1)?.end ?? index) + REACH);
    if (isData && whole) namesSecret ??= SECRET_OBJECT.test(whole);
    const isSecret =
      isData &&
      (namesSecret || SECRET_OBJECT.test(near) || /string_?$/.test(text.slice(Math.max(0, index - 7), index)));
    for (const member of members) {
      const decoded = isData && member.value.length % 4 === 0 ? base64Decoded(member.value) : undefined;
      // In YAML these run on past the end of the map, and what follows it is told apart by its look.
      const isPlain = looksPlain(member.value);
      if (isSecret && (brace || !isPlain)) {
        const grade = isPlain ? "opaque" : "credential";
        yield { ...member, kind: "secret value", grade };
        if (decoded) yield { ...member, value: decoded, grade: isNameLike(decoded) ? "opaque" : "suspect" };
      } else if (!isPlain && (decoded || !isData)) yield { ...member, grade: "opaque" };
    }
    if (!isSecret || brace || index < yamlEnd) continue;
    const { values, end } = readYamlMap(text, index + opening.length);
    yield* values.filter(({ value }) => !isLiteral(value)).map(asSecret);
    yamlEnd = end;
  }
}

export const maps: SecretFinder = {
  name: "maps",
  description: "Members of a map whose keys the user chose: the data of a Kubernetes Secret, a function's environment.",
  keywords: ["data", "variables", "environment", "appSettings", "app_settings"],
  find,
};
