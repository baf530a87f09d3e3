import { stripVTControlCharacters } from "node:util";

export interface TerminalStyle {
  width: number;
  color: boolean;
}

/** How to lay out text for standard output, or another stream. Anything but a terminal gets the same bytes everywhere. */
export const terminalStyle = (stream: NodeJS.WriteStream = process.stdout): TerminalStyle =>
  stream.isTTY ? { width: stream.columns || 80, color: stream.hasColors() } : { width: 80, color: false };

/** Messages quote file names, log text and plugins' errors, none of which may steer the terminal. */
export const oneLine = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+ */gu, " ")
    .trim();

/** One line on standard error. */
export function notice(message: string): void {
  process.stderr.write(`tftrace: ${oneLine(message)}\n`);
}
