import { matchAt, stretchAt } from "../match.ts";
import { readQuoted } from "../quoting.ts";
import type { Member } from "./member.ts";

/** What opens a text of several lines in a plan, as a pattern. */
export const HEREDOC = String.raw`<<-?EOT(?= *(?:# .*)?\r?\n)`;
/** Up to the text of the next line. Its indent and that text are the groups. */
const HEREDOC_LINE = /.*(?:\r?\n[ │]*(?=\r?\n))*\r?\n([ │]{2,}(?:[+~-] +)?)(?=(.*))/y;

/** Adds the lines of the heredoc that opens just before `from`, and returns its end. */
export function readHeredoc(text: string, from: number, members: Member[]): number {
  let at = from;
  let leastIndent = Infinity;
  for (let match = matchAt(HEREDOC_LINE, text, at); match; match = matchAt(HEREDOC_LINE, text, at)) {
    const [lead, indent = "", line = ""] = match;
    at += lead.length;
    // A script may have a heredoc of its own, whose end stands no further left than the script.
    if (indent.length < leastIndent && /^EOT(?:$|[ ,])/.test(line)) return at + "EOT".length;
    leastIndent = Math.min(leastIndent, indent.length);
    members.push({ ...stretchAt(at, line), isPart: true });
  }
  return at;
}

/** Words, comments, marks, and any break but one before a line that is not indented. */
const FILLER = String.raw`\w+|# [^\r\n\\]{0,200}|\\+[nrt]|\n(?=[\s│])|[^\w\n\\"#<{}[\]()]+|[#<]`;
/** A number, or a line of a hex dump. */
const NUMBER = String.raw`[\da-f]{8}(?: +[\da-f]{2}){1,16} +\|.{1,16}\||\d[\d.]*\b`;
const TOKEN = new RegExp(String.raw`(\\{0,15}")|(${NUMBER})|(${HEREDOC})|([{[(])|([}\])])|${FILLER}`, "y");
const AFTER_KEY = / {0,250}[:=]/y;
const DEEPEST = 16;

/** What follows a value that was cut short cannot be told from it, so only the strings of its first line count. */
function ofCutValue(parts: readonly Member[], text: string, from: number, to: number): Member[] {
  const lineEnd = from + text.slice(from, to).search(/\n|$/);
  return parts.filter(({ start }) => start < lineEnd && text[start - 1] === '"');
}

/** Adds the strings and numbers within the bracket that opens just before `from`, and returns its end if it has one. */
export function readNested(text: string, from: number, members: Member[]): number | undefined {
  const parts: Member[] = [];
  let at = from;
  let depth = 1;
  while (depth > 0 && depth <= DEEPEST) {
    const match = matchAt(TOKEN, text, at);
    if (!match) break;
    const [token, quote, number, heredoc, opens, closes] = match;
    if (number) parts.push(stretchAt(at, number));
    at += token.length;
    if (opens || closes) depth += opens ? 1 : -1;
    if (heredoc) at = readHeredoc(text, at, members);
    if (!quote) continue;
    const string = readQuoted(text, at, quote);
    at = string.end + quote.length;
    if (!matchAt(AFTER_KEY, text, at)) parts.push(string);
  }
  for (const part of depth === 0 ? parts : ofCutValue(parts, text, from, at)) members.push({ ...part, isPart: true });
  return depth === 0 ? at : undefined;
}
