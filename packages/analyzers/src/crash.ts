import type { Crash } from "@tftrace/core";
import { atClock, type Facts, prose, sentence } from "./wording.ts";

const lastSegment = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const followsInterrupt = ({ interrupt }: Facts, { evidence: { line, column } }: Crash): boolean =>
  interrupt !== undefined && (line - interrupt.evidence.line || column - interrupt.evidence.column) > 0;

export function describeCrash(run: Facts, who: string, crash: Crash): string {
  const { message, frame, atMs } = crash;
  const when = `${atClock(run, atMs)}${followsInterrupt(run, crash) ? ", after the interrupt" : ""}`;
  return prose(
    `${who} crashed${when}${message ? `: ${sentence(message)}` : "."}`,
    frame ? `It was in ${lastSegment(frame.function)}, at ${lastSegment(frame.location)}.` : "The log has no stack.",
  );
}
