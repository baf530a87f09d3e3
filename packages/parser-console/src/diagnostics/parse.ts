import { type ParsedVertex, parseVertex, type Source } from "@tftrace/core";
import { ADDRESS } from "../lines.ts";

/** An error or a warning. */
export interface Diagnostic {
  summary: string;
  detail?: string;
  vertex?: string;
  relative?: boolean;
  source?: Source;
  /** The block around its source line, as written: `check "health"`. */
  context?: string;
}

const WITH = new RegExp(`^with (${ADDRESS}|(?:module\\.\\S+)?provider\\[.*?),?$`, "u");
const ON = /^on (.+?) line (\d+)(?:, in (.*))?/;
const BLOCK = /^(resource|data) "([^"]+)" "([^"]+)"/;
const SNIPPET = /^(?:\d+: |\d+:$|[├│]|\|-{3}|\|(?: |$)|\(source code not available\))/;
const CODE = /[{[(]$|^[\w-]+\s+= /;
/** What a forum makes of quotes outside a code block. */
const CURLY_QUOTES = /[“”]/g;
const LIST_HEADING = /(?:^|\s)\d+ error(?:s|\(s\))? occurred:/;
/** Up to 0.11 these stand above all of a run's errors, and say nothing themselves. */
const COLLECTIVE =
  /^(?:Errors?(?: (?:applying|running|creating) plan| refreshing state| configuring| validating| asking for user input)?:\s+(?:\* )?)?\d+ error(?:s|\(s\))? occurred:/;
const OWNED = new RegExp(String.raw`^(${ADDRESS})(?: \([a-z #\d]+\))?: (.*)`, "su");
const NAMED_IN_TEXT = new RegExp(
  `(?:When (?:applying changes to|expanding the plan for) |import an existing object to ")(${ADDRESS})`,
  "u",
);
const PROTECTED = new RegExp(String.raw`^Resource\s+(?:instance\s+)?(${ADDRESS})\s+has\s+\S*prevent_destroy\s`, "u");
const UNTITLED = "An error with no text";
const ADVICE = /Terraform does not automatically rollback.*/s;

/** Whether the line tells where the diagnostic is, and not what is wrong. */
export const isPlacing = (line: string): boolean => [WITH, ON, SNIPPET].some((pattern) => pattern.test(line.trim()));

/** Takes apart the lines of one diagnostic. Up to 0.11 it may be a list of many. */
export function parseDiagnostics(lines: readonly string[]): Diagnostic[] {
  const whole = lines.join("\n").replace(ADVICE, "").trim();
  // A provider may give an error no title at all.
  const diagnostic = parseOne((isPlacing(whole.split("\n", 1)[0] ?? "") ? `${UNTITLED}\n${whole}` : whole).split("\n"));
  if (diagnostic.source) return [diagnostic];
  if (COLLECTIVE.test(whole) || whole.startsWith("* ")) {
    const causes = [...listedCauses(whole.split(/(?:^|\s)\* /).slice(1))];
    if (causes.length > 0) return causes;
  }
  return [diagnostic];
}

function parseOne([first = "", ...lines]: readonly string[]): Diagnostic {
  const diagnostic: Diagnostic = { summary: first.trim() };
  const detail: string[] = [];
  let inSnippet = false;
  let awaitsCode = false;
  for (const line of lines) {
    const text = line.trim().replace(CURLY_QUOTES, '"');
    // HCP Terraform's page shows the line of code without its number.
    const isCode = awaitsCode && CODE.test(text);
    awaitsCode = false;
    const [, address] = WITH.exec(text) ?? [];
    const [, file, number, context] = ON.exec(text) ?? [];
    if (address && !diagnostic.source) diagnostic.vertex = address;
    else if (file && !diagnostic.source) {
      diagnostic.source = { file, line: Number(number) };
      diagnostic.context = context?.replace(/(?<="):.*/, "");
      inSnippet = awaitsCode = true;
    } else if (!inSnippet || !(isCode || SNIPPET.test(text))) {
      inSnippet &&= text === "";
      detail.push(line);
    }
  }
  diagnostic.detail = detail.join("\n").trim() || undefined;
  diagnostic.vertex ??= NAMED_IN_TEXT.exec([first, ...lines].join(" "))?.[1];
  return withBlock(diagnostic);
}

/** Where a diagnostic names no instance, the block around its source line is the next best thing. */
export function withBlock(diagnostic: Diagnostic): Diagnostic {
  const [, guarded] = PROTECTED.exec(diagnostic.detail ?? "") ?? [];
  if (guarded && !diagnostic.vertex) return { ...diagnostic, vertex: guarded };
  const [, mode, type, name] = BLOCK.exec(diagnostic.context ?? "") ?? [];
  if (diagnostic.vertex || !mode) return diagnostic;
  return { ...diagnostic, vertex: `${mode === "data" ? "data." : ""}${type}.${name}`, relative: true };
}

/** A cause names its resource without the module, which only the heading above it has. */
function* listedCauses(items: readonly string[]): Iterable<Diagnostic> {
  let heading: ParsedVertex | undefined;
  for (const item of items) {
    const cause = listItem(item);
    const named = cause.vertex === undefined ? undefined : parseVertex(cause.vertex);
    if (LIST_HEADING.test(item)) heading = named;
    else if (heading && named?.modulePath.length === 0 && heading.block.endsWith(`.${named.block}`)) {
      yield { ...cause, vertex: [...heading.modulePath, cause.vertex].join(".") };
    } else yield cause;
  }
}

function listItem(item: string): Diagnostic {
  const [, vertex, cause = item] = OWNED.exec(item) ?? [];
  const [summary = "", ...rest] = cause.trim().split("\n");
  return { summary, detail: rest.join("\n").trim() || undefined, vertex };
}
