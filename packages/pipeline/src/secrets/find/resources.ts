import { classifyName } from "../names.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { allMatches, matchAt, type Sighting, stretchAt } from "../sighting.ts";
import { isLiteral } from "../values.ts";

const RANDOM_RESOURCE = /random_([a-z\d]{2,12})\.[\w-]{1,128}(?:\.\d{1,6}|\[[^\]\n]{1,200}\])?/g;
const PROGRESS = /(?: \([\w ]{1,40}\))?: [A-Z][\w .]{1,50}(?:\[id=|\(ID: )/y;
/** The id may hold any punctuation, brackets included, so it runs to the last bracket of its word. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour is reset at the end of a line
const ID = /[^\s"\x1b]{1,1024}(?=, \w+ elapsed)|[^\s"\x1b]{1,1024}(?=[\])](?:[\s"\x1b\\]|$))|[^\s"\x1b]{1,1024}(?=…)/y;
const STATE = new RegExp(String.raw`${QUOTE}: ?&terraform\.ResourceState\{.{0,2000}?\{ID:(${QUOTE})`, "y");
const TEXT_STATE = /:\s{1,8}ID = (?=(\S{1,1024}))/y;

function readId(text: string, at: number) {
  const state = matchAt(STATE, text, at);
  if (state) return readQuoted(text, at + state[0].length, state[1] ?? '"');
  const listed = matchAt(TEXT_STATE, text, at);
  if (listed) return stretchAt(at + listed[0].length, listed[1] ?? "");
  const progress = matchAt(PROGRESS, text, at)?.[0];
  const id = progress && matchAt(ID, text, at + progress.length);
  if (!id) return undefined;
  // In a line of JSON, Go writes `<`, `>` and `&` as escapes.
  return { ...stretchAt(id.index, id[0]), value: readQuoted(id[0], 0, '"').value };
}

/** The id of a `random_*` resource is the value that it generated. */
export function* findRandomIds(text: string): Iterable<Sighting> {
  for (const { 0: address, 1: type, index } of allMatches(RANDOM_RESOURCE, text)) {
    const id = readId(text, index + address.length);
    if (!id || isLiteral(id.value)) continue;
    // Short strings, pets and numbers are suffixes that make a name unique.
    const isPassword = (type === "string" || type === "password") && id.value.length >= 12;
    const certainty = isPassword ? "credential" : type === "integer" ? "opaque" : "suspect";
    yield { ...id, kind: "generated password", certainty };
  }
}

const ATTRIBUTE_DIFF = new RegExp(String.raw`ResourceAttrDiff\{Old:(${QUOTE})`, "g");
const NEW = new RegExp(`${QUOTE}, New:${QUOTE}`, "y");
const SENSITIVE = /[^{]{0,100}(?:\{\}[^{]{0,100})?Sensitive:true/y;

/** To 0.11, a diff prints old and new values even where it marks them as sensitive. */
export function* findSensitiveDiffs(text: string): Iterable<Sighting> {
  if (!text.includes("Sensitive:true")) return;
  for (const { 0: opening, 1: quote = '"', index } of allMatches(ATTRIBUTE_DIFF, text)) {
    const before = readQuoted(text, index + opening.length, quote);
    const between = matchAt(NEW, text, before.end)?.[0];
    if (!between) continue;
    const after = readQuoted(text, before.end + between.length, quote);
    if (!matchAt(SENSITIVE, text, after.end)) continue;
    for (const stretch of [before, after]) yield { ...stretch, kind: "sensitive attribute", certainty: "credential" };
  }
}

const ATTRIBUTE_NOTE = /\.([\w-]{1,80})(?:\[[^\]\n]{1,80}\])?:\s{1,8}(?:planned value|was)/g;
const COMPARED = new RegExp(
  String.raw`(?:\)?[\sa-z,│]|cty\.\w{1,10}\((?:cty\.String)?\)){1,100}cty\.StringVal\((${QUOTE})`,
  "y",
);

/** Core quotes both values when a provider is inconsistent: `.password: was cty.StringVal("a"), but now cty.StringVal("b")`. */
export function* findComparedValues(text: string): Iterable<Sighting> {
  if (!text.includes("cty.StringVal(")) return;
  for (const { 0: opening, 1: name = "", index } of allMatches(ATTRIBUTE_NOTE, text)) {
    const named = classifyName(name);
    if (named !== "secret" && named !== "payload") continue;
    for (
      let at = index + opening.length, next = matchAt(COMPARED, text, at);
      next;
      next = matchAt(COMPARED, text, at)
    ) {
      const quote = next[1] ?? '"';
      const stretch = readQuoted(text, at + next[0].length, quote);
      yield { ...stretch, kind: "sensitive attribute", certainty: named === "secret" ? "credential" : "opaque" };
      at = stretch.end + quote.length;
    }
  }
}
