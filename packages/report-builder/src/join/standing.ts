import { type Form, type Gap, type Run, showsConsole } from "@tftrace/core";

const MOST_TELLING_FIRST: readonly Form[] = ["trace", "debug", "info", "console-json", "console", "provider"];

/** How much a run tells of what happened. Lower is more. */
export function vagueness({ forms, resources }: Run): number {
  const rank = MOST_TELLING_FIRST.findIndex((form) => forms.includes(form));
  if (rank >= 0) return rank;
  return MOST_TELLING_FIRST.length + (resources.some(({ action }) => action) ? 0 : resources.length > 0 ? 1 : 2);
}

/** It was read from the configuration's own files. */
export const hasSources = ({ configuration }: Run): boolean => configuration.vertices.some(({ source }) => source);

export const hasWholeGraph = ({ configuration, gaps }: Run): boolean =>
  configuration.vertices.length > 0 && !gaps.some(({ kind }) => kind === "graph");

/** Both tell of one execution of a command, unlike a plan and its apply, or a folder and anything. */
export const isSameCommand = (a: Run, b: Run): boolean =>
  [a, b].every(({ forms }) => forms.some((form) => form !== "graph")) &&
  (a.command === undefined || b.command === undefined || a.command === b.command);

/** It failed only in saving or unlocking the state, which comes after all that the other, a log alone, is judged by. */
export const failsAfter = ({ outcome, errors }: Run, other: Run): boolean =>
  outcome === "failed" && errors.length > 0 && errors.every(({ state }) => state) && !showsConsole(other);

/** Whether the gap is the run's doubt about its removals, and `planned` has each of those without that doubt. */
export function isSettledBy(planned: Run, run: Run, { about }: Gap): boolean {
  if (about !== "removals" || !planned.plan || planned.gaps.some((gap) => gap.about === about)) return false;
  const removed = ({ resources }: Run) => resources.filter(({ action }) => action === "delete");
  const told = new Set(removed(planned).map(({ address }) => address));
  return removed(run).every(({ address }) => told.has(address));
}

/** Whether an address lies in a module whose files were not read. */
export function unreadIn({ blocks }: Run): (address: string) => boolean {
  const unread = blocks.filter(({ moduleSource }) => moduleSource !== undefined);
  return (name) => unread.some(({ address }) => name === address || name.startsWith(`${address}.`));
}
