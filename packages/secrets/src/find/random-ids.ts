import type { FoundSecret, SecretContext, SecretFinder, SecretGrade } from "@tftrace/core";
import { matchAt, matchesAtKeywords, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { isLiteral } from "../values.ts";

const RANDOM_RESOURCE = /random_([a-z\d]{2,12})\.[\w-]{1,128}(?:\.\d{1,6}|\[[^\]\n]{1,200}\])?/y;
const PROGRESS = /(?: \([\w ]{1,40}\))?: [A-Z][\w .]{1,50}(?:\[id=|\(ID: )/y;
/** The id may hold any punctuation, brackets included, so it runs to the last bracket of its word. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour is reset at the end of a line
const ID = /[^\s"\x1b]{1,1024}(?=, \w+ elapsed)|[^\s"\x1b]{1,1024}(?=[\])](?:[\s"\x1b\\]|$))|[^\s"\x1b]{1,1024}(?=…)/y;
const STATE = new RegExp(String.raw`${QUOTE}: ?&terraform\.ResourceState\{.{0,2000}?\{ID:(${QUOTE})`, "y");
/** An import names it in the arguments, in a vertex, in a trace, on the console, in a plan and under `-json`. */
const IMPORTED = new RegExp(
  String.raw`(?:${QUOTE},(?<=import${QUOTE},(?:(?!":)[^\n]){1,1000}) ?(?:${QUOTE}-[a-z-]{3,20}=[^"\n]{0,400}", ?){0,8}` +
    String.raw`| (?=${QUOTE})(?<=import (?:-\S{1,200} ){0,8}\S{1,400} )| \(import id |: Importing from ID ` +
    String.raw`| [a-z -]{1,40}\r?\n {2}# \(imported from |${QUOTE},${QUOTE}implied_provider[^{}]{1,600}\}[^{}]{1,200}importing${QUOTE}:\{${QUOTE}id${QUOTE}:)(${QUOTE})`,
  "y",
);
/** A state or a plan lists the attributes of a `random_string` in this order, far from its address. */
const RESULT = new RegExp(
  String.raw`min_upper(?:${QUOTE})? {0,60}[:=] ?\d(?:(?!min_)[^{}]|[{}](?<=special[^\n]{1,80})){1,400}?[\s"]result(?:${QUOTE})? {0,60}[:=] ?(${QUOTE})`,
  "y",
);
const TEXT_STATE = /:\s{1,8}ID = (?=(\S{1,1024}))/y;

function readId(text: string, at: number) {
  const opening = matchAt(STATE, text, at) ?? matchAt(IMPORTED, text, at);
  if (opening) return readQuoted(text, at + opening[0].length, opening[1] ?? '"');
  const listed = matchAt(TEXT_STATE, text, at);
  if (listed) return stretchAt(at + listed[0].length, listed[1] ?? "");
  const progress = matchAt(PROGRESS, text, at)?.[0];
  const id = progress && matchAt(ID, text, at + progress.length);
  if (!id) return undefined;
  // In a line of JSON, Go writes `<`, `>` and `&` as escapes.
  return { ...stretchAt(id.index, id[0]), value: readQuoted(id[0], 0, '"').value };
}

/** Pets, numbers and short ids are suffixes that make a name unique. Masking those elsewhere would hide the name. */
function judgeId(type: string | undefined, id: string): SecretGrade {
  const isText = type === "string" || type === "password";
  if (isText && id.length >= 12) return "credential";
  const isSuffix = type === "pet" || type === "integer" || (id.length < 12 && (!isText || /^[a-z\d]+$/.test(id)));
  return isSuffix ? "opaque" : "suspect";
}

export const randomIds: SecretFinder = {
  name: "random-ids",
  description: "The id of a random_* resource, which is the value that it generated.",
  keywords: ["random_", "min_upper"],
  *find(context: SecretContext): Iterable<FoundSecret> {
    for (const { 0: address, 1: type, index } of matchesAtKeywords(RANDOM_RESOURCE, context)) {
      const id = readId(context.text, index + address.length);
      if (id && !isLiteral(id.value)) yield { ...id, kind: "generated password", grade: judgeId(type, id.value) };
    }
    for (const { 0: lead, 1: quote = '"', index } of matchesAtKeywords(RESULT, context)) {
      const result = readQuoted(context.text, index + lead.length, quote);
      if (judgeId("string", result.value) !== "opaque")
        yield { ...result, kind: "generated password", grade: "suspect" };
    }
  },
};
