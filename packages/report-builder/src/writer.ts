import type { Run } from "@tftrace/core";
import { reviseRun } from "./shelf.ts";

/** Tells apart the programs whose lines share a file. Undefined for lines that name none. */
export const writerOf = ({ unit, sender }: { unit?: string; sender?: string }): string | undefined =>
  sender === undefined ? unit : `${sender}\n${unit ?? ""}`;

/** A name that every run has tells nothing. */
export function withoutSoleSender(runs: readonly Run[]): readonly Run[] {
  const isSole = runs.every(({ sender }) => sender === runs[0]?.sender);
  return isSole ? runs.map(withoutSender) : runs;
}

function withoutSender(run: Run): Run {
  const copy = reviseRun(run, {});
  delete copy.sender;
  return copy;
}
