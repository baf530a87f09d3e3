import { matchAt, type Stretch, stretchAt } from "../match.ts";
import { QUOTE, readQuoted, readString } from "../quoting.ts";

/** A break at any depth of quoting, any empty lines, and what indents the next: also a log field's bar or a plan's sign. */
const MARGIN = /(?:(?:\r?\n|\\+n)([ |│]{0,200}(?:[+~-] {1,200})?)){1,8}/y;
const KEY = new RegExp(
  String.raw`(?:${QUOTE})?[\w./-]{1,253}(?:${QUOTE})?:(?: {1,8}(?:[|>][+-]?(?=$|\\+n))?|$|(?=\\+n))`,
  "my",
);
const REST_OF_LINE = /[^\r\n]{0,16384}/y;
const REST_OF_QUOTED_LINE = /(?:[^\r\n"\\]|\\+[^\r\nn\\]){0,16384}/y;

export interface YamlValue extends Stretch {
  /** It is one line of a longer text. */
  isPart: boolean;
}

/** The backslashes of the break before it tell how deep in strings the line is. */
function restOfLine(text: string, at: number, margin: string): Stretch {
  const backslashes = margin.search(/[^\\]/);
  if (backslashes === 0) return stretchAt(at, matchAt(REST_OF_LINE, text, at)?.[0] ?? "");
  const line = matchAt(REST_OF_QUOTED_LINE, text, at)?.[0] ?? "";
  const { end, value } = readQuoted(line, 0, `${"\\".repeat(backslashes - 1)}"`);
  return { start: at, end: at + end, value };
}

/** The YAML map whose name ends at `from`. It goes on for as long as lines are indented as far as its first. */
export function readYamlMap(text: string, from: number): { values: YamlValue[]; end: number } {
  const values: YamlValue[] = [];
  let depth: number | undefined;
  let at = from;
  for (let match = matchAt(MARGIN, text, at); match; match = matchAt(MARGIN, text, at)) {
    const [margin, indent = ""] = match;
    // A comment may have any indent, and may hold an old value.
    const isComment = text[at + margin.length] === "#";
    if (!isComment) depth ??= indent.length;
    const isOutside = !isComment && (depth === 0 || indent.length < (depth ?? 0));
    const key = !isComment && indent.length === depth ? matchAt(KEY, text, at + margin.length)?.[0] : "";
    if (isOutside || key === undefined) break;
    const rest = restOfLine(text, at + margin.length + key.length, margin);
    const { start, end, value } = (key && readString(text, rest.start)) || rest;
    if (value.trim() !== "") values.push({ start, end, value: value.trimEnd(), isPart: key === "" });
    at = rest.end;
  }
  return { values, end: at };
}
