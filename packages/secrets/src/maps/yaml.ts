import { matchAt, type Stretch, stretchAt } from "../match.ts";
import { readQuoted, readString } from "../quoting.ts";
import { KEY, type Member } from "./member.ts";

const BREAK_ESCAPE = /\\{0,8}/y;
const KEY_AND_COLON = new RegExp(
  String.raw`${KEY}:(?:[ \t]{1,60}(?:[|>][+\d-]{0,2}(?=$|\\+[rn]))?|$|(?=\\+[rn]))`,
  "my",
);
/** A comment or a template's directive. It may have any indent, and may hold an old value. */
const ASIDE = /#|\{\{|%\{/y;
const MARGIN_BEFORE = /(?<=([ |│+~-]{0,400}))/y;
const AFTER_STRING = /^\s*(?:#|$)/;

interface Lines {
  /** A break, any empty lines, and what indents the next: also a log field's bar or a plan's sign. */
  margin: RegExp;
  restAt(text: string, at: number): Stretch;
}

/** By the number of backslashes in a break, which tells how deep in strings the map is. */
const LINES: Lines[] = [];

function linesAt(backslashes: number): Lines {
  const slashes = String.raw`\\{${backslashes}}`;
  const lineBreak = backslashes === 0 ? String.raw`\r?\n` : String.raw`\r?\n|(?:${slashes}r)?${slashes}n`;
  const margin = new RegExp(`(?:(?:${lineBreak})([ |│]{0,400}(?:[+~-] {1,200})?)){1,32}`, "y");
  // Twice as many backslashes are a value's own, and begin no break.
  const rest =
    backslashes === 0
      ? /.*/y
      : new RegExp(String.raw`(?:[^\r\n"\\]+|${slashes}${slashes}|(?!${slashes}[rn])\\"?)*`, "y");
  function restAt(text: string, at: number): Stretch {
    const line = matchAt(rest, text, at)?.[0] ?? "";
    if (backslashes === 0) return stretchAt(at, line);
    const { end, value } = readQuoted(line, 0, `${"\\".repeat(backslashes - 1)}"`);
    return { start: at, end: at + end, value };
  }
  return { margin, restAt };
}

/** What is within its quotation marks, if nothing but a comment follows them. Otherwise a comment is masked with it. */
function scalarIn(text: string, rest: Stretch): Stretch {
  const string = readString(text, rest.start);
  if (string && string.end <= rest.end && AFTER_STRING.test(text.slice(string.after, rest.end))) return string;
  return { ...rest, value: rest.value.split(" #", 1)[0] ?? "" };
}

function linesAfter(text: string, from: number): Lines {
  const backslashes = matchAt(BREAK_ESCAPE, text, from)?.[0].length ?? 0;
  LINES[backslashes] ??= linesAt(backslashes);
  return LINES[backslashes];
}

/** Whether a block that begins so has names of its own, or is a template or a key in PEM. */
export const beginsDocument = (line: string): boolean =>
  /^(?:[{[]\s*(?:$|["'{\\.])|\[\w+\]$|<[?\w]+[ >]|#!|---|- |[$%]\{|\(sensitive|[\w.-]+ = )/.test(line) ||
  matchAt(KEY_AND_COLON, line, 0) !== null;

/** The lines of the block whose `|` or `>` ends at `from`, unless they are a document. */
export function readYamlBlock(text: string, nameAt: number, from: number): Stretch[] {
  const { margin, restAt } = linesAfter(text, from);
  const lines: Stretch[] = [];
  let depth = (matchAt(MARGIN_BEFORE, text, nameAt)?.[1]?.length ?? 0) + 1;
  for (let match = matchAt(margin, text, from); match && (match[1]?.length ?? 0) >= depth; ) {
    const { start, end, value } = restAt(text, match.index + match[0].length);
    if (beginsDocument(value)) break;
    depth = lines.length === 0 ? (match[1]?.length ?? 0) : depth;
    lines.push({ start, end, value: value.trimEnd() });
    match = /: [|>]/.test(value) ? null : matchAt(margin, text, end);
  }
  return lines;
}

/** The YAML map whose name ends at `from`. It goes on for as long as lines are indented as far as its first. */
export function readYamlMap(text: string, from: number, { orList = false } = {}): Member[] {
  const lines = linesAfter(text, from);
  const members: Member[] = [];
  let depth: number | undefined;
  for (let match = matchAt(lines.margin, text, from); match; ) {
    const [margin, indent = ""] = match;
    const at = match.index + margin.length;
    const isAside = matchAt(ASIDE, text, at) !== null;
    if (!isAside) depth ??= indent.length;
    const isOutside = !isAside && (depth === 0 || indent.length < (depth ?? 0));
    const isPart = isAside || indent.length !== depth;
    const ofItem = orList && indent.includes("-") ? "" : undefined;
    const key = isPart ? "" : (matchAt(KEY_AND_COLON, text, at)?.[0] ?? ofItem);
    if (isOutside || key === undefined) break;
    const rest = lines.restAt(text, at + key.length);
    const { start, end, value } = isPart ? rest : scalarIn(text, rest);
    // An empty one masks nothing, but tells how far the map has been read.
    members.push({ start, end: value.trim() === "" ? start : end, value: value.trimEnd(), isPart });
    match = matchAt(lines.margin, text, rest.end);
  }
  return members;
}

/** A line further in is a member of a nested map, whose value this gives, or else more of the member above it. */
export function scalarOfPart(text: string, member: Member): Member {
  const key =
    member.isPart && member.value !== "" ? (matchAt(KEY_AND_COLON, text, member.start)?.[0] ?? "") : undefined;
  if (key === undefined) return member;
  const rest = { start: member.start + key.length, end: member.end, value: member.value.slice(key.length) };
  return { ...scalarIn(text, rest), isPart: key !== "" };
}
