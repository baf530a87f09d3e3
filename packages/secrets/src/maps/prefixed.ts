// Terraform relays a provisioner's or an old provider's output a line at a time, each under the same prefix.
import { matchAt, stretchAt } from "../match.ts";
import { KEY_NAME, type Member, MOST_BETWEEN } from "./member.ts";

const PREFIX = /(?<=^(.{0,200}\w.{0,20}[:|\]]) {1,200}(?:[+~-] *)?"?\w{0,12})/my;
const NEXT_LINE = /(\r?\n)(.*)/y;

export const shapeOf = (prefix: string) => prefix.replace(/\d/g, "0");
/** The sign of a plan or a diff is part of it. */
const indentAt = (line: string, at: number) => line.slice(at).search(/[^\s+~-]|$/);

/**
 * The lines after `from` that have the prefix of the line at `nameAt` and are indented further. Their prefixes and any
 * other lines among them are blank, so that all else keeps its place.
 */
export function prefixedLines(text: string, nameAt: number, from: number): string {
  const prefix = /^\r?\n\S/.test(text.slice(from, from + 3)) && matchAt(PREFIX, text, nameAt)?.[1];
  if (!prefix) return "";
  const shape = shapeOf(prefix);
  const depth = indentAt(text.slice(text.lastIndexOf(prefix, nameAt), nameAt), prefix.length);
  let lines = "";
  let between: string[] = [];
  for (let match = matchAt(NEXT_LINE, text, from); match; match = matchAt(NEXT_LINE, text, NEXT_LINE.lastIndex)) {
    const [, lineBreak = "", line = ""] = match;
    const own = shapeOf(line.slice(0, shape.length)) === shape ? line.slice(shape.length) : "";
    // A comment may have any indent.
    if (own.trim() === "" || (own.trimStart().startsWith("#") && indentAt(own, 0) <= depth)) {
      if (between.push(lineBreak + " ".repeat(line.length)) > MOST_BETWEEN) break;
    } else if (indentAt(own, 0) > depth) {
      lines += between.join("") + lineBreak + own.padStart(line.length);
      between = [];
    } else break;
  }
  return lines;
}

const LONE_MEMBER = new RegExp(String.raw`(?<=^|: ) +"?${KEY_NAME}"?: "?([^\s"].*?)"?,?$`, "gm");

/** The members among the lines of a record, if the record before it left a map open. */
export const readLoneMembers = (text: string): Member[] =>
  [...text.matchAll(LONE_MEMBER)].map(({ 0: line, 1: value = "", index }) =>
    stretchAt(index + line.lastIndexOf(value), value),
  );
