// Without a box, nothing marks a line such as "Error: no room" that a script or a provider has put into a detail.
import { OUTPUT_LABEL } from "../error-meaning.ts";
import { hasOthersTitle, hasOwnTitle, SDK_WORDS } from "./author.ts";
import { isPlacing, parseDiagnostics } from "./parse.ts";
import type { Passage } from "./reader.ts";

export const LABEL = /^(?:Error|Warning): /;
/** Up to 0.14 a provisioner's error has no place, and no other title than this. */
const COMMAND_FAILED = /^Error running command '/;
/** Their detail is an `error_message` of the configuration, so they always have one. */
const HAS_MESSAGE = /(?:condition|assertion) failed$|^Invalid value for variable$/;
export const PLACE = /^\s*(?:with \S.*,$|on .+ line \d)/;

/** Whether a provisioner has printed this while it ran. Undefined where not all of its output was seen. */
export type WasPrinted = (line: string) => boolean | undefined;

/** What the lines of a passage have shown so far of a program's output among them. */
export interface Quotes {
  /** A command's output has begun, which nothing ends. */
  quotesOutput?: boolean;
  namesProgram?: boolean;
  /** The providers that run a program name it, and then put its errors between two labels. */
  hasOpenQuote?: boolean;
}

export function followQuotes(quotes: Quotes, line: string): void {
  if (!line.includes(":")) return;
  quotes.quotesOutput ||= OUTPUT_LABEL.test(line);
  quotes.namesProgram ||= /\b(?:Program|Command): /.test(line);
  if (/\bState: /.test(line)) quotes.hasOpenQuote = false;
  else if (/\b(?:Error Message|Command Error):/.test(line)) quotes.hasOpenQuote = quotes.namesProgram;
}

/** Whether its last line is within what a program printed. */
export const isQuoting = ({ aside, quotesOutput, hasOpenQuote }: Passage): boolean =>
  aside === "output" || quotesOutput === true || hasOpenQuote === true;

/** Whether the lines show by themselves that a diagnostic begins with them. The first is without its label. */
export const standsAlone = ([title = "", ...rest]: readonly string[]): boolean =>
  hasOwnTitle(title) || COMMAND_FAILED.test(title) || rest.some((line) => PLACE.test(line));

/**
 * Whether `next`, which began with a label right after `host`, is only more of its text.
 * `wentOn`: what follows `next` does not follow an error.
 */
export function isPartOf(host: Passage, next: Passage, wasPrinted: WasPrinted, wentOn: boolean): boolean {
  const [title = ""] = host.lines;
  const gap = blanksAtEnd(host.lines);
  const keepsBlanks = host.lines.includes("");
  const isOutput = host.quotesOutput === true;
  if (hasOthersTitle(next.lines[0]?.trim() ?? "")) return false;
  // Each diagnostic has an empty line before it, unless the copy has none at all.
  if (gap === 0 && isOutput && !host.aside && (keepsBlanks || next.lines[1] === "")) return true;
  if (standsAlone(next.lines)) return false;
  if (host.aside === "output" || host.hasOpenQuote) return true;
  if (gap === 0 && (isOutput || host.aside)) return true;
  const isOfCommand = isOutput && host.lines.some((line) => line.includes("Error running command '"));
  const isPrinted = isOfCommand ? wasPrinted(next.label + next.lines[0]) : undefined;
  if (isPrinted !== undefined) return isPrinted;
  // Up to 0.11 all errors stand in one list.
  if (title.startsWith("Error applying plan")) return isOutput;

  // Terraform sorts what it prints: warnings before errors, and of each kind those without a place first.
  const isPlaced = host.lines.some((line) => /^\s*on .+ line \d/.test(line));
  const isOutOfOrder = isPlaced && (host.severity === "error" || next.severity === "warning");
  // Up to 0.14 it leaves more than one empty line between two of them, unless a copy has closed every gap.
  if (isOutput) return isOutOfOrder || (gap === 1 && blanksAtEnd(next.lines) > 1 && !isPlaced);
  if (gap > 1) return false;
  if (host.severity === "warning" && next.severity === "error" && wentOn) return true;
  const hasDetail = parseDiagnostics(host.lines)[0]?.detail !== undefined;
  if (HAS_MESSAGE.test(title.trim()) && (isOutOfOrder || (keepsBlanks && (gap === 0 || !hasDetail)))) return true;
  if (!hasDetail || !keepsBlanks) return false;
  // After a sentence's end, the error of the job's next step is as likely.
  if (gap === 0) return !/[.!?]\s*$/.test(host.lines.at(-1) ?? "") && !isPlacing(host.lines.at(-1) ?? "");
  // People put errors of several runs together, and the two streams may be captured in any order.
  if (!host.inOutput || host.severity !== next.severity) return false;
  return isOutOfOrder && !SDK_WORDS.test(next.lines.join(" "));
}

const blanksAtEnd = (lines: readonly string[]) => lines.length - 1 - lines.findLastIndex((line) => line !== "");
