import { neighbours, type Run, topologicalOrder } from "@tftrace/core";
import { hasWholeGraph } from "../join/standing.ts";
import type { Subjects } from "./subjects.ts";

/** With more changing blocks than this before it, nothing can be said of a change by elimination. */
const MAX_SUSPECTS = 50;

/**
 * For each block, the other changing blocks that it may take values from, or undefined if they are too many.
 * A logged graph is transitively reduced, so all that a block depends on is suspect. Without a graph, everything is.
 */
export function suspectsIn(run: Run, subjects: Subjects): (block: string) => readonly string[] | undefined {
  const everything = (block: string) => allBut(block, subjects);
  if (!hasWholeGraph(run)) return everything;
  let upstream: Map<string, string[] | undefined> | undefined;
  return (block) => {
    upstream ??= changingAncestors(run, (each) => subjects.byBlock.has(each));
    return upstream.has(block) ? upstream.get(block) : everything(block);
  };
}

/** Every other changing block, or undefined if they are too many. */
export const allBut = (block: string, { byBlock }: Subjects): string[] | undefined =>
  byBlock.size > MAX_SUSPECTS ? undefined : [...byBlock.keys()].filter((other) => other !== block);

function changingAncestors({ dependencies, blocks }: Run, isChanging: (block: string) => boolean) {
  const needs = neighbours(dependencies);
  const upstream = new Map<string, string[] | undefined>();
  for (const block of topologicalOrder(
    dependencies,
    blocks.map(({ address }) => address),
  )) {
    const direct = needs.get(block) ?? [];
    const found = new Set([...direct.filter(isChanging), ...direct.flatMap((each) => upstream.get(each) ?? [])]);
    const isCrowded = found.size > MAX_SUSPECTS || direct.some((each) => upstream.get(each) === undefined);
    upstream.set(block, isCrowded ? undefined : [...found]);
  }
  return upstream;
}
