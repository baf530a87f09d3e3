import { deposedChange, groupBy, type Resource } from "@tftrace/core";
import type { Name } from "../names.ts";
import type { RunFacts } from "../run-collector.ts";
import { isApply } from "../walks/walk.ts";

/** What the graphs show of an instance that an earlier replacement has left deposed objects to. */
export interface Leftovers {
  keys: string[];
  /** The apply removes another of its objects as well. Undefined where none is seen, in a log that lacks lines. */
  losesCurrent: boolean | undefined;
}

/** By address. At DEBUG no line lists a plan's changes, and only the names of vertices tell of deposed objects. */
export function leftoversIn({ walks, invocation }: RunFacts): Map<string, Leftovers> {
  const found = new Map<string, Leftovers>();
  const apply = walks.findLast((walk) => isApply(walk) && walk.state === "walked");
  if (apply?.origin !== "references") return found;
  const names = [...apply.vertices].filter((name) => name.kind === "resource" && !name.isBookkeeping && !name.forgets);
  if (!names.some(({ deposed }) => deposed)) return found;
  const isWhole = invocation.banners.has("log") && !invocation.gaps.some(({ kind }) => kind === "graph");
  const earlier = new Set(walks.flatMap((walk) => (isApply(walk) ? [] : [...walk.vertices].map(objectOf))));
  for (const [address, own] of groupBy(names, (name) => name.address)) {
    const removals = own.filter(({ destroys }) => destroys);
    // A replacement that creates first deposes the current object, under a key that the plan's graph does not have.
    const left = removals.filter(
      (name) => name.deposed && ((isWhole && removals.length === own.length) || earlier.has(objectOf(name))),
    );
    const keys = left.flatMap(({ deposed }) => deposed ?? []);
    if (keys.length === 0) continue;
    const isSeen = removals.length > left.length;
    if (isSeen || isWhole) found.set(address, { keys, losesCurrent: isSeen });
    else if (apply.name !== "destroy") found.set(address, { keys, losesCurrent: undefined });
  }
  return found;
}

const objectOf = ({ address, deposed }: Name) => `${address} ${deposed}`;

/** The instance with its leftovers, unless a plan has already named them. */
export function withLeftovers(resource: Resource, leftovers: Leftovers | undefined): Resource {
  if (!leftovers || resource.change?.deposed?.some((key) => key !== "")) return resource;
  const { keys, losesCurrent } = leftovers;
  const action = resource.action === "replace" && losesCurrent === false ? "create" : resource.action;
  return {
    ...resource,
    action,
    change: { ...resource.change, ...deposedChange(keys, losesCurrent ? action : undefined) },
  };
}
