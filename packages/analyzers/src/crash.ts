import type { Crash } from "@tftrace/core";
import { atClock, type Facts, prose, sentence } from "./wording.ts";

const lastSegment = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export function describeCrash(run: Facts, who: string, { message, frame, atMs }: Crash): string {
  const afterInterrupt = run.interrupt?.atMs !== undefined && atMs !== undefined && run.interrupt.atMs <= atMs;
  const when = `${atClock(run, atMs)}${afterInterrupt ? ", after the interrupt" : ""}`;
  return prose(
    `${who} crashed${when}${message ? `: ${sentence(message)}` : "."}`,
    frame ? `It was in ${lastSegment(frame.function)}, at ${lastSegment(frame.location)}.` : "The log has no stack.",
  );
}
