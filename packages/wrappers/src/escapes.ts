// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminals and CI systems put escapes in logs
import type { Line, LineHandler, WrapperContext } from "@tftrace/core";

const ESCAPE = [
  // Jenkins' hidden notes, GitLab's section marks, then Buildkite's stamps and a terminal's titles and links.
  String.raw`\x1b\[8mha:[^\x1b]*\x1b\[0m`,
  String.raw`section_(?:start|end):\d+:[^\r\x1b]{0,200}\r?`,
  String.raw`\x1b[_\]][^\x07\x1b]{0,2000}(?:\x07|\x1b\\)`,
  String.raw`\x1b\[[\d;:?]*[A-Za-z]|\x1b\(B`,
].join("|");
export const ESCAPES = new RegExp(`(?:${ESCAPE}){1,16}`, "g");

/**
 * A colour code whose first character a web page, a terminal or syslog has lost or spelled out.
 * It is not `[1m0s elapsed]`, nor a code that a string quotes.
 */
const REMNANT = /(?:[\uFFFD␛←]|\^\[|#033|(?<!\\(?:u001[bB]|x1[bB]|033|e)))\[\d{1,2}(?:;\d{1,3}){0,4}m(?!\d+s\b|\])/g;
const RESET = /\[0m(?!\d+s\b|\])/;

export function withoutEscapes(line: Line): Line {
  const { text } = line;
  if (text.includes("\x1b")) return line.replace(ESCAPES, "");
  return text.includes("[0m") && RESET.test(text) ? line.replace(REMNANT, "") : line;
}

/** Web pages and mail keep indentation with no-break spaces. Terraform escapes any of its own. */
const withPlainSpaces = (line: Line) => (line.text.includes("\xa0") ? line.replace(/\xa0/g, " ") : line);

export const escapes = ({ pass }: WrapperContext): LineHandler => ({
  line: (line) => pass(withPlainSpaces(withoutEscapes(line))),
  isIdle: () => true,
});
