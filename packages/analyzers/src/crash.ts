import type { Crash } from "@tftrace/core";
import { atClock, type Facts, prose, sentence } from "./wording.ts";

const lastSegment = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const followsInterrupt = ({ interrupt }: Facts, { evidence: { line, column } }: Crash): boolean =>
  interrupt !== undefined && (line - interrupt.evidence.line || column - interrupt.evidence.column) > 0;

export const MEMORY_ADVICE =
  "Give it more memory. A lower -parallelism, fewer provider configurations or a smaller state each need less.";

export const START_ADVICE =
  "Run the provider's binary by hand. It may be damaged or built for another platform, or take over a minute to start, as under emulation, a virus scanner or a lack of memory.";

export function describeCrash(run: Facts, who: string, crash: Crash): string {
  const { message, frame, atMs, cause, starting } = crash;
  const when = `${atClock(run, atMs)}${followsInterrupt(run, crash) ? ", after the interrupt" : ""}`;
  const how = message ? `: ${sentence(message)}` : ".";
  if (cause === "out-of-memory") return `${who} ran out of memory${when}.`;
  if (cause === "terminated") return `${who} was stopped by a signal${when}${how}`;
  if (starting) return `${who} never started${how}`;
  if (cause === "killed") {
    return `${who} was killed${when}${how} Most often the system does that when it is out of memory, but a time limit can too.`;
  }
  return prose(
    `${who} crashed${when}${how}`,
    frame ? `It was in ${lastSegment(frame.function)}, at ${lastSegment(frame.location)}.` : "The log has no stack.",
  );
}
