import { LABEL, standsAlone } from "./diagnostics/quotation.ts";
import { OUTPUT_LABEL } from "./error-meaning.ts";
import { noticeEvent, toolEvent } from "./notices.ts";
import { isProgress } from "./progress.ts";
import { isTestLine } from "./test-runs.ts";

/** A diagnostic's place is within this many lines of its label. */
const TITLE_LINES = 3;

/** A logged message, without the console output that `2>&1` may have put on the lines after it. */
export function withoutConsoleOutput(text: string): string {
  const lines = text.split("\n");
  const quotedFrom = lines.findIndex((line) => OUTPUT_LABEL.test(line));
  const isConsole = (line: string, at: number) => {
    if (!LABEL.test(line)) return /^[╷│]/.test(line) || isProgress(line) || isTestLine(line) || isNotice(line);
    // What a command printed may have such a label too.
    const isQuoted = quotedFrom >= 0 && quotedFrom < at;
    return !isQuoted || standsAlone([line.replace(LABEL, ""), ...lines.slice(at + 1, at + TITLE_LINES)]);
  };
  const end = lines.findIndex((line, at) => at > 0 && isConsole(line, at));
  return end < 0 ? text : lines.slice(0, end).join("\n");
}

const isNotice = (line: string) => (noticeEvent(line) ?? toolEvent(line)) !== undefined;
