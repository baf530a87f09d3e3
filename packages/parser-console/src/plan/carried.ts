// A value that is made from another one shows the change of that one within its own.
import { type AttributeChange, groupBy } from "@tftrace/core";
import type { Leaf } from "./leaves.ts";
import { BETWEEN_WORDS, partFinder } from "./parts.ts";

/** An attribute of one change, with the leaves that it stands for. */
export interface Gathered {
  address: string;
  attribute: AttributeChange;
  leaves: Leaf[];
}

/** Of the changes that get one value, and of the values in one attribute. */
const MAX_COMPARED = 20;
const WORD = /[\p{L}\p{N}]+/gu;

const wordsOf = (value = "") => value.toLowerCase().match(WORD) ?? [];
const sum = (counts: Iterable<number>) => [...counts].reduce((a, b) => a + b, 0);

/** What each attribute carries of the others. That it has the very value of one, its digest already tells. */
export function findCarried(all: readonly Gathered[]): Map<AttributeChange, AttributeChange["carries"]> {
  const byNew = groupBy(
    all.filter(({ leaves }) => leaves.length === 1),
    ({ leaves }) => leaves[0]?.after,
  );
  for (const same of byNew.values()) same.splice(MAX_COMPARED);
  const partsOf = partFinder(byNew);
  const found = new Map<AttributeChange, AttributeChange["carries"]>();
  for (const { address, attribute, leaves } of all) {
    const parts = newPartsOf(leaves, byNew, partsOf);
    // Most often it finds only its own value, which it does not carry.
    const isAlone = parts.size === 1 && leaves.length === 1 && parts.has(leaves[0]?.after ?? "");
    if (isAlone || parts.size > MAX_COMPARED) continue;
    const isTaken = (source: Gathered) =>
      source.address !== address && leaves.some(({ before = "" }) => before.includes(source.leaves[0]?.before ?? ""));
    const sources = [...parts]
      .flatMap((part) => byNew.get(part)?.find(isTaken) ?? [])
      .filter((source) => source.attribute.digest !== attribute.digest);
    if (sources.length === 0) continue;
    const words = changedWords(leaves);
    const total = sum(words.values());
    const carries = sources.flatMap(({ attribute: { digest = 0 }, leaves: taken }) => {
      const value = taken[0]?.after?.toLowerCase() ?? "";
      const times = sum(leaves.map(({ after = "" }) => after.toLowerCase().split(value).length - 1));
      const shared = countShared(words, taken, times);
      return shared > 0 ? { digest, percent: Math.ceil((100 * shared) / total) } : [];
    });
    if (carries.length > 0) found.set(attribute, carries);
  }
  return found;
}

/** A word may also be made of the source's own letters, as by `substr` or `replace(name, "-", "")`. */
function countShared(words: ReadonlyMap<string, number>, source: readonly Leaf[], times: number): number {
  const ofSource = changedWords(source);
  const letters = source.flatMap(({ before, after }) => [before, after]).map((value) => wordsOf(value).join(""));
  const isMade = (word: string) => !ofSource.has(word) && letters.some((each) => each.includes(word));
  return sum([...words].map(([word, n]) => (isMade(word) ? n : Math.min(n, times * (ofSource.get(word) ?? 0)))));
}

/** The wanted parts of the new values: a whole one, or some of a word that the old one did not have. */
function newPartsOf(
  leaves: readonly Leaf[],
  wanted: ReadonlyMap<unknown, unknown>,
  partsOf: (word: string) => string[],
): Set<string> {
  const found = new Set<string>();
  for (const { before = "", after = "" } of leaves) {
    if (wanted.has(after)) found.add(after);
    const seen = new Set(before.split(BETWEEN_WORDS));
    for (const word of after.split(BETWEEN_WORDS)) {
      if (seen.has(word)) continue;
      seen.add(word);
      for (const part of partsOf(word)) found.add(part);
    }
  }
  return found;
}

/** How many times more or fewer it has each word than before. */
function changedWords(leaves: readonly Leaf[]): Map<string, number> {
  const counts = new Map<string, number>();
  const count = (value: string | undefined, by = 1) => {
    for (const word of wordsOf(value)) counts.set(word, (counts.get(word) ?? 0) + by);
  };
  for (const { before, after } of leaves) {
    count(before, -1);
    count(after);
  }
  return new Map([...counts].map(([word, net]) => [word, Math.abs(net)]));
}
