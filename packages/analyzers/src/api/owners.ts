import { type Attribution, formatCount, groupBy, type Retry } from "@tftrace/core";
import { listOf } from "../wording.ts";

export const distinct = (texts: readonly (string | undefined)[]): string[] => [
  ...new Set(texts.filter((text) => text !== undefined)),
];

/** A stored report may hold a guess, which is no owner. */
export const ownerOf = ({ address, inferred }: Attribution): string | undefined => (inferred ? undefined : address);

export const ownersOf = (items: readonly Attribution[]): string[] => distinct(items.map(ownerOf));

export const timesOf = (count: number): string =>
  count === 1 ? "once" : count === 2 ? "twice" : formatCount(count, "time");

export const repeatsIn = (series: readonly Retry[]): string =>
  `${series.some(({ approximate }) => approximate) ? "about " : ""}${timesOf(series.reduce((sum, { count }) => sum + count, 0))}`;

export const callerOf = (provider: string | undefined): string =>
  provider ? `The ${provider} provider` : "The backend";

/** As much as is known of those that have no owner: the few that they could be, or else their types. */
export function describeUnowned(items: readonly Attribution[]): string | undefined {
  const candidates = distinct(items.flatMap(({ candidates }) => candidates));
  if (items.every((item) => item.candidates)) return `one or more of ${listOf(candidates)}`;
  const types = distinct(items.map(({ resourceType }) => resourceType));
  return items.every((item) => item.resourceType) ? `resources of the type ${listOf(types)}` : undefined;
}

/** A sentence on how a total is shared among resources, so that none is blamed for all of it. */
export function describeShares<Item extends Attribution>(
  items: readonly Item[],
  countOf: (item: Item) => number,
): string | undefined {
  const sum = (some: readonly Item[]) => some.reduce((total, item) => total + countOf(item), 0);
  const byOwner = groupBy(items, ownerOf);
  const unowned = byOwner.get(undefined) ?? [];
  const others = unowned.length > 0 ? describeUnowned(unowned) : undefined;
  const shares = [...byOwner].flatMap(([address, own]) => (address ? { address, count: sum(own) } : []));
  const [first] = shares.sort((a, b) => b.count - a.count);
  if (!first) return others && `It was for ${others}.`;
  if (byOwner.size === 1) return `It was for ${first.address}.`;
  if (unowned.length === 0 && shares.every(({ count }) => count === first.count)) {
    return `It was for ${listOf(shares.map(({ address }) => address))}, ${timesOf(first.count)} each.`;
  }
  const named = listOf(shares.map(({ address, count }) => `${timesOf(count)} for ${address}`));
  const rest =
    unowned.length > 0 ? `, and ${timesOf(sum(unowned))} for ${others ?? "others that the log does not name"}` : "";
  return `That is ${named}${rest}.`;
}
