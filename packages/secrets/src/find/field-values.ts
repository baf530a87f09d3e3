// Where the value after a field's name ends, and whether it is one at all.
import { BEFORE_STRING } from "../maps/notation.ts";
import { readYamlBlock } from "../maps/yaml.ts";
import { matchAt, type Stretch, stretchAt } from "../match.ts";
import { isAddress, PLAINLY_SECRET } from "../names.ts";
import { GREATER, readBare, readString, wordAt } from "../quoting.ts";
import { isComplaint, isExpression, isOrdinary, looksRandom, SAMPLE } from "../values.ts";
import { scrambledAfterColon, scrambledBeyond } from "./scrambled.ts";

/** What Go, cty, the plugin framework, go-spew and Python print between a name and its string. */
const WRAPPER = new RegExp(
  [
    BEFORE_STRING,
    String.raw`\w{1,20}\.\w{0,8}String\w{0,8}\{(?:state:0x\d, value|String):`,
    String.raw`\[\](?:string\{|(?:byte|uint8)\((?=\\*"))|\[(?=\\*")`,
    String.raw`[bu](?=\\*')`,
    String.raw`(?<=token\\*": ?)\{\s*\\*"id\\*": ?`,
    String.raw`[*&]terraform\.ResourceAttrDiff\{Old:`,
    String.raw`\(\*?string\) ?(?:\(0x[\da-f]+\)\()?\(len=\d+\) `,
  ].join("|"),
  "y",
);
const NEW_VALUE = / [-=]> |, New:/y;
const LITERAL = /null|true|false|-?\d[\d.]*/y;
const COLLECTION = /[{[]{1,4}(?:[\w-]{1,64} ?[=:]|[\s"]|\\(?!\\*u00))/y;
/** Other finders read what follows it. */
const TYPED_COLLECTION = /map\[string\][\w.[\] ]{1,30}(?:\{\\*["}]|\(nil\))|\[\](?:uint8|byte)(?:\(nil\)|\{[\d}])/y;
const HEADER_NAME = /^(?:x-|[a-z]+-(?:key|token)$)/i;
const ELEMENT_TEXT = /(\s{0,80}<!\[CDATA\[[\s|]{0,80})([^\r\n]{1,16384}?)(?=\]\]>|…|$)|([^<\r\n"]{1,16384})(?=<|…|$)/my;
/** As ODBC quotes a password that holds a semicolon. */
const BRACED = /(?<=;\w{1,20}=)\{([^{}\r\n"]{1,256})\}/y;
const YAML_VALUE = /(?<=^[ \t│|+-]{0,80}[a-z][\w-]{1,80}: {1,8})[^\s"'\\|>{[(<$][^\r\n"\\#]{0,255}(?<=\S)(?= *$| #)/my;
const BLOCK_SIGN = new RegExp(String.raw`(?:\||${GREATER})[+-]?(?=[\r\n]|\\+[rn])`, "y");
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour is reset at the end of a line
const LAST_WORD = /[ \t]*(?:$|["'\\\x1b])/my;
/** Of a line or a string, or of what a provisioner prints. */
const FIRST_WORD = /(?<=(?:^|\\n|-exec\):|["'])[ \t│|+-]{0,80})/my;
const IN_ENVIRONMENT = /(?<=(?:^|\\n|-exec\):|Output:)[ \t│|]{0,80}|(?:\[|(?<!-c\\*"), ?|-e |--env )\\*["'])/my;
/** After such a variable comes the command that it is set for, or the rest of a sentence. */
const NOT_MORE_OF_VALUE =
  `terra(?:form|grunt) tofu psql pg_\\w+ mysql\\w* make npm npx yarn node python3? (?:ba)?sh docker
  helm kubectl ansible\\S* go java sudo env is was`.split(/\s+/);
/** As `env` prints a value with spaces. A flag, a path or another variable shows that the line is a command. */
const MORE_WORDS = new RegExp(
  String.raw`(?! (?:${NOT_MORE_OF_VALUE.join("|")})\b)(?: (?![-#$(])[^\s=|;&<>"'\\/\x1b]{1,64}){1,16}(?= #|$|["'\x1b](?![\w$])|\\+[nr]|\\+"(?![\w$]))`,
  "my",
);

/** A value without quotation marks. Where its end is in doubt, either reading may be the one that recurs. */
interface Unquoted {
  word?: Stretch | undefined;
  /** With the marks or the spaces that would end a word. */
  longer?: Stretch | undefined;
  /** Of a YAML block. */
  lines?: Stretch[];
}

/** The string at `at`, and the other side of a change. The two need not be of one type, as in `null -> "new"`. */
export function readSides(text: string, at: number): { first?: Stretch; second?: Stretch; newAt?: number } {
  const first = readString(text, at + (matchAt(WRAPPER, text, at)?.[0].length ?? 0));
  const end = first?.after ?? at + (matchAt(LITERAL, text, at)?.[0].length ?? 0);
  const arrow = end > at && matchAt(NEW_VALUE, text, end)?.[0];
  if (!arrow) return { first };
  const newAt = end + arrow.length;
  return { first, second: readString(text, newAt), newAt };
}

/** A long word such as `a:1,b:2,…` is no value. Judged by its start, it is not read to its end for each name in it. */
function isRunOfFields(text: string, start: number): boolean {
  const head = readBare(text.slice(start, start + 2 * SAMPLE), 0).value.slice(0, SAMPLE);
  return head.length === SAMPLE && head.includes(":") && !looksRandom(head);
}

/** Nothing but a value follows the name of a setting, whereas a sentence may end in an error's code. */
function isSetting(text: string, from: number, { start, end }: Stretch): boolean {
  if (text[start - 1] === ":") return /[[{ ]/.test(text.charAt(from - 1)) && /[ \]}]/.test(text.charAt(end));
  return matchAt(FIRST_WORD, text, from) !== null && matchAt(LAST_WORD, text, end) !== null;
}

/** Such as `BlueHorseStaple` or `blue-horse-staple`, and not the name of a variable or of an error. */
const isPassphrase = (name: string, value: string) =>
  /(?:pass(?:word|wd|phrase)?|pwd|client_?secret)$/i.test(name) &&
  /^(?=.*[a-z])[A-Za-z][A-Za-z-]{7,}$/.test(value) &&
  !isOrdinary(value);

/** After `token: ` may come the rest of a sentence. */
function readWord(text: string, name: string, from: number, at: number): Stretch | undefined {
  const start = text[at] === "[" ? at + 1 : at;
  const stretch = readBare(text, start);
  const { value, end } = stretch;
  if (text[end] === ":" || isComplaint(value) || (isExpression(value) && !/[A-Z]/.test(value))) return undefined;
  if (isPassphrase(name, value) && isSetting(text, from, stretch)) return stretch;
  const isHeader = HEADER_NAME.test(name) && !isOrdinary(value);
  const isPassword = /^(?![(*&{]|0x)[^:=/]{6,}=*$/.test(value) && /[a-z]/i.test(value) && /[\d!@#$%^]/.test(value);
  // Not a word, nor an error's code such as `InvalidClientTokenId`.
  const isLoneWord =
    PLAINLY_SECRET.test(name) && /^[a-z]\w{11,}$/.test(value) && matchAt(LAST_WORD, text, end) !== null;
  return isHeader || isPassword || isLoneWord || looksRandom(value) ? stretch : undefined;
}

function readAfterColon(text: string, name: string, from: number, at: number): Unquoted {
  if (isAddress(name) || name.startsWith(".") || /[:/]/.test(text.charAt(from - 1))) return {};
  if (matchAt(TYPED_COLLECTION, text, at)) return {};
  const sign = matchAt(BLOCK_SIGN, text, at)?.[0];
  if (sign) return PLAINLY_SECRET.test(name) ? { lines: readYamlBlock(text, from, at + sign.length) } : {};
  const line = /pass(?:word|wd|phrase)$/i.test(name) && matchAt(YAML_VALUE, text, at)?.[0];
  if (line && !line.includes(": ")) return isComplaint(line) ? {} : { word: stretchAt(at, line) };
  if (!HEADER_NAME.test(name) && isRunOfFields(text, text[at] === "[" ? at + 1 : at)) return {};
  const word = readWord(text, name, from, at);
  return { word, longer: scrambledAfterColon(text, name, at, word) };
}

function readElement(text: string, from: number, at: number): Stretch | undefined {
  if (!/<(?:\w+:)?$/.test(text.slice(Math.max(0, from - 12), from))) return undefined;
  const [, opening = "", data, content = data] = matchAt(ELEMENT_TEXT, text, at) ?? [];
  return content?.trim() ? stretchAt(at + opening.length, content.trimEnd()) : undefined;
}

/** The password in a line of an environment, if it has several words. */
function readSpaced(text: string, name: string, from: number, { start, end }: Stretch): Stretch | undefined {
  if (text[end] !== " " || end === start || !/^[A-Z\d_]*PASS(?:WORD|WD|PHRASE)?$/.test(name)) return undefined;
  const more = matchAt(IN_ENVIRONMENT, text, from) && matchAt(MORE_WORDS, text, end)?.[0];
  return more && /^[^$*]/.test(text.charAt(start)) ? wordAt(start, text.slice(start, end) + more) : undefined;
}

export function readUnquoted(text: string, name: string, from: number, separator: string, at: number): Unquoted {
  if (isElement(separator)) return { word: readElement(text, from, at) };
  if (separator !== "=") return readAfterColon(text, name, from, at);
  const braced = matchAt(BRACED, text, at)?.[1];
  if (braced) return { word: stretchAt(at + 1, braced) };
  // The members of a map or list have names of their own.
  if (matchAt(COLLECTION, text, at)) return {};
  const inQuery = /(?:[?&]|\\u0026)$/.test(text.slice(Math.max(0, from - 6), from));
  const word = readBare(text, at, { inQuery });
  if (inQuery) return { word };
  return { word, longer: scrambledBeyond(text, name, word) ?? readSpaced(text, name, from, word) };
}

export const isElement = (separator: string): boolean => separator === ">" || separator.endsWith('">');
