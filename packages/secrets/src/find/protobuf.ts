import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { matchAt, matchesAtKeywords, type Stretch, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";

/** A control character as it is, or as hclog or JSON escapes it at any depth. */
const byte = (hex: string) => String.raw`(?:\x${hex}|\\{1,16}(?:x|u00)${hex})`;

/** The magic number, the API's version and the kind. A log may have dropped a length that reads as a line break. */
const HEAD = new RegExp(
  String.raw`k8s(?<=(?:(?<quote>${QUOTE})|(?<bar>\| )|^)k8s)${byte("00")}[^]{1,400}?(?<kind>[A-Z][A-Za-z]{1,62})${byte("12")}`,
  "y",
);
/** The object's last field is empty. One that was cut short has none before the line ends or the next begins. */
const LAST_BYTE = new RegExp(String.raw`${byte("00")}(${QUOTE})(?=[\s,}\]]|\\+n|$)|[\r\n]|["']k8s${byte("00")}`, "g");
const LINE = /([^\r\n]*)(\r?\n[ \t]{1,12}\| ?)?/y;
const END_OF_TEXT = /\s{0,14}$/y;

/** hclog escapes a quote but not a backslash, so a value that ends in one seems to close the string. */
function readInString({ text, toBeContinued }: SecretContext, from: number, quote: string): Stretch {
  let last = matchAt(LAST_BYTE, text, from);
  while (last?.[1] && last[1] !== quote) last = LAST_BYTE.exec(text);
  if (!last) toBeContinued();
  const end = last?.[1] ? last.index + last[0].length - quote.length : readQuoted(text, from, quote).end;
  return stretchAt(from, text.slice(from, end));
}

/** hclog puts a bar before each line of a value that has several. */
function* readBehindBars({ text, toBeContinued }: SecretContext, from: number): Iterable<Stretch> {
  for (let line = matchAt(LINE, text, from); line; line = line[2] ? LINE.exec(text) : null) {
    if (matchAt(END_OF_TEXT, text, line.index + line[0].length)) toBeContinued();
    yield stretchAt(line.index, line[1] ?? "");
  }
}

function readRest(context: SecretContext, { 0: head, index, groups: { quote, bar } = {} }: RegExpExecArray): Stretch[] {
  const from = index + head.length;
  if (quote) return [readInString(context, from, quote)];
  return bar ? [...readBehindBars(context, from)] : [stretchAt(from, context.text.slice(from))];
}

function* find(context: SecretContext): Iterable<FoundSecret> {
  let covered = 0;
  for (const head of matchesAtKeywords(HEAD, context)) {
    // A `Status` says why a request failed.
    if (head.index < covered || head.groups?.kind === "Status") continue;
    for (const stretch of readRest(context, head)) {
      covered = stretch.end;
      yield { ...stretch, grade: "opaque" };
    }
  }
}

export const protobuf: SecretFinder = {
  name: "protobuf",
  description: "A Kubernetes object in its binary form, in which no other finder could see a secret.",
  scope: "output",
  keywords: ["k8s\\", "k8s\0"],
  find,
};
