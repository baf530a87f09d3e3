import type { Reference } from "@tftrace/core";
import { below, isPosition, overlaps, type Path, unquoted } from "./paths.ts";

/** `*` is any. A number stands for that one of the keys of whichever instance asks, so that they all share one answer. */
export type Key = string | number | undefined;
export type Keys = readonly Key[];

/** The part of a value that is asked for. */
export interface Part {
  path: Path;
  /** How many of its steps a reference has taken. The others only say where in the changed attribute it ends up. */
  chosen: number;
}

/** What a reference hands on of a part. */
export interface Passage {
  key: Key;
  part: Part;
  isVague: boolean;
  isItem: boolean;
  /** Something else may take its place. */
  isContested?: boolean;
}

/** A step that is no key of anything. It asks what decides a collection's keys, and leaves out their values. */
export const KEYS_ALONE = "\0";

/** The same question, of what may be a list. A reference spells it `#`. */
export const SIZE_ALONE = "\0#";

const ANY = "*";
const SAME_KEY = "for.key";
const isOwnKey = (step: string | undefined) => step === "count.index" || step === "each.key";
const partAt = (path: Path): Part => ({ path, chosen: path.length - Number(path.at(-1) === SIZE_ALONE) });
const liesUnder = (key: Path, path: Path) => key.at(-1) !== ANY && below(key.slice(0, -1), path)?.[0] === key.at(-1);

/** Undefined where the reference has no share in the part, and `keyed` where that depends on what `own` stands for. */
export function pass(reference: Reference, { path, chosen }: Part, own: Key): Passage | "keyed" | undefined {
  const { attribute, instance, verbatim, uncertain = false, overridden = [] } = reference;
  const itemAt = attribute.indexOf(ANY);
  // A changed attribute's path has no positions, so only a chosen step can name an item.
  const isCut = itemAt >= chosen;
  const rest = below(isCut ? attribute.slice(0, itemAt) : attribute, path);
  if (!rest || overridden.some((key) => liesUnder(key, attribute) || liesUnder(key, path))) return undefined;
  // An item that is written out is there whatever its value.
  if (path.at(-1) === SIZE_ALONE && (attribute[path.length - 1] ?? ANY) !== ANY) return undefined;
  if (typeof own === "number" && (instance !== undefined || reference.reads.some(isOwnKey))) return "keyed";
  if (instance !== undefined && own !== instance && own !== ANY) return undefined;

  const item = (itemAt >= 0 && !isCut && path[itemAt]) || ANY;
  const resolved = (step: string) => (isOwnKey(step) ? (own ?? ANY) : step === SAME_KEY ? item : step);
  const reads = reference.reads.map((step) => (step === "#" ? SIZE_ALONE : String(resolved(step))));
  const key = reference.key === undefined ? undefined : resolved(unquoted(reference.key));
  const asked = path[itemAt];
  if (asked === KEYS_ALONE || asked === SIZE_ALONE) {
    // Among lists that are joined, what stands for an item may be a list of them.
    const mayBeList = asked === SIZE_ALONE && !verbatim && itemAt === attribute.length - 1;
    if (mayBeList) return { key, part: partAt(reads), isVague: true, isItem: true };
    // The keys are those of the collection whose items it takes, whatever it makes of them.
    const end = key === ANY ? 0 : reads.indexOf(ANY);
    const part = { path: [...reads.slice(0, end), asked], chosen: end };
    return end < 0 ? undefined : { key, part, isVague: uncertain, isItem: true };
  }
  const chosenLeft = Math.max(chosen - (path.length - rest.length), 0);
  const isKept = verbatim === true && !isCut;
  const isPartLost = !isKept && chosenLeft > 0;
  const isSame = reference.key === SAME_KEY || reference.reads.includes(SAME_KEY);
  const isItemLost = item !== ANY && !isSame && (isPosition(item) || key === ANY || reads.includes(ANY));
  return {
    key,
    part: isKept ? { path: [...reads, ...rest], chosen: reads.length + chosenLeft } : partAt(reads),
    isVague: uncertain || isPartLost || isItemLost,
    isItem: reference.key === SAME_KEY,
    isContested: reference.conditional || overridden.some((key) => overlaps(key, attribute) && overlaps(key, path)),
  };
}
