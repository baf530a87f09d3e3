// A value that is "known after apply" used to be whatever it refers to, so old values hint at references.
import { type AttributeChange, groupBy } from "@tftrace/core";
import { isWithin, type Leaf } from "./leaves.ts";
import { BETWEEN_WORDS, partFinder } from "./parts.ts";
import type { Planned } from "./planned.ts";

export type Echoes = ReadonlyMap<Leaf, AttributeChange["echoes"]>;

interface Holder {
  entry: Planned;
  leaf: Leaf;
}

/** Shorter values, such as a port or a version, are alike by chance. */
const MIN_LENGTH = 6;
/** Of the changes that had one value. */
const MAX_COMPARED = 20;
const REFERRING_NAME = /_(?:ids?|arns?)$/;

export function findEchoes(entries: readonly Planned[], deleted: readonly Planned[]): Echoes {
  const holders = new Map<string, Holder[]>();
  for (const entry of entries) {
    for (const leaf of entry.leaves ?? []) {
      const key = keyOf(leaf);
      if (key === undefined) continue;
      const same = holders.get(key);
      if (same) same.push({ entry, leaf });
      else holders.set(key, [{ entry, leaf }]);
    }
  }
  const ownerOf = (key: string) => {
    const same = holders.get(key);
    return same && (same.length === 1 ? same.find(mayOwn) : ownerAmong(same));
  };
  const echoes = new Map<Leaf, AttributeChange["echoes"]>();
  const owners = new Map<string, Holder | undefined>();
  const owner = (key: string) => (owners.has(key) ? owners : owners.set(key, ownerOf(key))).get(key);
  const partsOf = partFinder(holders);
  const shorterIn = (key: string) => partsOf(key).filter(({ length }) => length < key.length);
  for (const [key, same] of holders) {
    for (const holder of same) {
      const { entry, leaf } = holder;
      const whole = same.length > 1 ? owner(key) : undefined;
      const isText = !whole && leaf.becomes === "unknown" && !(mayOwn(holder) && entry.action === "replace");
      const found = isText ? ownerOfPart(shorterIn(key), entry, owner) : whole;
      if (found && found.entry !== entry) echoes.set(leaf, { address: found.entry.address, path: found.leaf.path });
    }
  }
  return new Map([...echoes, ...knownEchoes(entries), ...lostIdentities(entries, deleted)]);
}

/** The values that lose the id of an object that is destroyed, as a list of ids does. */
function lostIdentities(entries: readonly Planned[], deleted: readonly Planned[]): Echoes {
  const isIdentity = (leaf: Leaf) =>
    (leaf.path === "id" || leaf.path === "arn") && (leaf.before ?? "").length >= MIN_LENGTH;
  const identities = new Map(
    deleted.flatMap(({ address, leaves = [] }) =>
      leaves.filter(isIdentity).map(({ before, path }) => [before, { address, path }]),
    ),
  );
  if (identities.size === 0) return new Map();
  const known = entries.flatMap(({ leaves = [] }) => leaves.filter(({ becomes }) => becomes !== "unknown"));
  return new Map(
    known.flatMap((leaf) => {
      const lost = leaf.before
        ?.split(BETWEEN_WORDS)
        .find((word) => identities.has(word) && !leaf.after?.includes(word));
      return lost === undefined ? [] : [[leaf, identities.get(lost)]];
    }),
  );
}

/**
 * The known values that change just as an attribute of another name does, in another block, or that hold such a value.
 * The same name in many blocks is a variable at work, as with tags.
 */
function knownEchoes(entries: readonly Planned[]): Echoes {
  const revised = entries.flatMap((entry) =>
    (entry.leaves ?? [])
      .filter(({ before = "", after }) => after && before.length >= MIN_LENGTH)
      .map((leaf) => ({ entry, leaf })),
  );
  const byOld = groupBy(revised, ({ leaf }) => leaf.before);
  for (const same of byOld.values()) same.splice(MAX_COMPARED);
  const partsOf = partFinder(byOld);
  const echoes = new Map<Leaf, AttributeChange["echoes"]>();
  for (const { entry, leaf } of revised) {
    const isSource = (other: Holder) =>
      other.leaf.path !== leaf.path &&
      other.entry.block !== entry.block &&
      leaf.after?.includes(other.leaf.after ?? "");
    let found = byOld.get(leaf.before)?.find(isSource);
    for (const part of found ? [] : partsOf(leaf.before ?? "")) {
      if (part !== leaf.before) found ??= byOld.get(part)?.find(isSource);
    }
    if (found) echoes.set(leaf, { address: found.entry.address, path: found.leaf.path });
  }
  return echoes;
}

function keyOf({ becomes, before }: Leaf): string | undefined {
  return becomes === "unknown" && before !== undefined && before.length >= MIN_LENGTH ? before : undefined;
}

const isForced = ({ entry, leaf }: Holder) => entry.stated.forcedBy?.some((path) => isWithin(leaf.path, path));

/** Whether it looks like a value that the provider computes, rather than an argument. */
const mayOwn = (holder: Holder) =>
  holder.leaf.partial !== true &&
  !/[.[]/.test(holder.leaf.path) &&
  !REFERRING_NAME.test(holder.leaf.path) &&
  !isForced(holder);

/** Nobody, unless exactly one change can be where the value comes from. */
function ownerAmong(same: readonly Holder[]): Holder | undefined {
  // A bucket's policy has the bucket's name for its id, and also as an argument that forces it.
  const borrowers = new Set(same.filter(isForced).map(({ entry }) => entry));
  const candidates = same.filter((holder) => mayOwn(holder) && !borrowers.has(holder.entry));
  const named = candidates.filter(({ leaf }) => leaf.path === "id" || leaf.path === "arn");
  const replaced = candidates.filter(({ entry }) => entry.action === "replace");
  const best = [named, replaced, candidates].find(({ length }) => length > 0) ?? [];
  const [first] = best;
  return best.every(({ entry }) => entry === first?.entry) ? first : undefined;
}

/** The owner of the first that has one. */
function ownerOfPart(parts: readonly string[], self: Planned, owner: (part: string) => Holder | undefined) {
  for (const part of parts) {
    const found = owner(part);
    if (found) return found.entry === self ? undefined : found;
  }
  return undefined;
}
