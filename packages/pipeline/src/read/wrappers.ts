// biome-ignore-all lint/suspicious/noControlCharactersInRegex: terminals and CI systems put escapes in logs

const ISO = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d`;
/** GitHub Actions and Azure DevOps. */
const ACTIONS = String.raw`\uFEFF?${ISO}\.\d{7}Z(?: |$)`;
export const CI_PREFIX = new RegExp(
  [
    ACTIONS,
    // GitLab.
    String.raw`${ISO}\.\d{6}Z [\da-f]{2}[OE](?:[ +]|$)`,
    // Jenkins.
    String.raw`\[${ISO}(?:\.\d{3})?Z\](?: |$)`,
    String.raw`\d\d:\d\d:\d\d(?: {1,2}|$)`,
    // `gh run view --log` puts the job and the step first.
    String.raw`[^\t]{1,200}\t[^\t]{0,200}\t${ACTIONS}`,
  ].join("|"),
  "y",
);

/** The length of a line's CI prefix, or 0. Every line passes here, so a look at a few characters comes first. */
export function ciPrefixLength(text: string, mayHaveJobName: boolean): number {
  const isStamp = text[10] === "T" && (text[27] === "Z" || text[26] === "Z");
  const mayHave =
    isStamp || text[2] === ":" || text[0] === "[" || text[0] === "\uFEFF" || (mayHaveJobName && text.includes("\t"));
  CI_PREFIX.lastIndex = 0;
  return mayHave && CI_PREFIX.test(text) ? CI_PREFIX.lastIndex : 0;
}

/** Jenkins' hidden notes, GitLab's section marks, then colour and cursor codes. */
const ESCAPES = /\x1b\[8mha:[^\x1b]*\x1b\[0m|section_(?:start|end):\d+:[^\r\x1b]{0,200}\r?|\x1b\[[\d;?]*[A-Za-z]/g;

export function withoutEscapes(text: string): string {
  let end = text.length;
  while (text.charCodeAt(end - 1) === 0x0d) end--;
  const line = end < text.length ? text.slice(0, end) : text;
  return line.includes("\x1b") ? line.replace(ESCAPES, "") : line;
}

const CI_COMMAND = /^(?:##\[(?!error\])\w+\]|::(?:debug|set-output|error|group|endgroup)\b|\[Pipeline\] |\[command\])/;

/** Whether a line is the CI system's own. Some of these repeat the whole output. */
export function isCiCommand(text: string): boolean {
  const first = text[0];
  return (first === "#" || first === ":" || first === "[") && CI_COMMAND.test(text);
}

/** A gist's page, copied as a table: each line of the file is a row, and whatever is not a row is the page. */
export class GistTable {
  #active = false;
  #leadingBar = false;
  #cut = false;

  /** The table's last row has one bar. GitHub cuts a large file there, in the middle of a line. */
  get ended(): boolean {
    return this.#cut;
  }

  get active(): boolean {
    return this.#active;
  }

  /** The line without its bars, or undefined for the page's own text. */
  unwrap(text: string, mayBegin: boolean): string | undefined {
    if (!this.#active) {
      if (!mayBegin || !text.endsWith(" | |") || text.startsWith("| -")) return text;
      this.#active = true;
      this.#leadingBar = text.startsWith("| ");
    }
    if (!text.endsWith("|")) {
      if (text === "" || this.#cut) return undefined;
      this.#active = false;
      return text;
    }
    this.#cut = !text.endsWith("| |");
    return text.slice(this.#leadingBar ? 2 : 0, this.#cut ? -2 : -4);
  }

  /** How many characters stand before a row's text. */
  get indent(): number {
    return this.#active && this.#leadingBar ? 2 : 0;
  }
}
