import { obtain } from "@tftrace/report-builder";
import type { Masker } from "./masker.ts";

/** Fields that hold tftrace's own words, which must not be mistaken for a secret that is spelt alike. */
const OWN_WORDS = new Set("action activity form kind level origin outcome reporter rule state status tool".split(" "));
const OWN_WORD = /^[a-z_-]{1,40}$/;

/** The same value with other strings. Whatever does not change is shared, and nothing is written to. */
export function mapStrings<T>(value: T, map: (text: string, key: string) => string, key = ""): T {
  if (typeof value === "string") return (OWN_WORDS.has(key) && OWN_WORD.test(value) ? value : map(value, key)) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    let items: unknown[] = value;
    for (let index = 0; index < value.length; index++) {
      const item = mapStrings(value[index], map, key);
      if (item === value[index]) continue;
      if (items === value) items = value.slice();
      items[index] = item;
    }
    return items as T;
  }
  let fields: T = value;
  for (const name in value) {
    const field = value[name];
    if (typeof field !== "object" && typeof field !== "string") continue;
    const mapped = mapStrings(field, map, name);
    if (mapped !== field) fields = { ...fields, [name]: mapped };
  }
  return fields;
}

/** The distinct strings that `mapStrings` asks about, in its order. */
function stringsOf(value: unknown): Set<string> {
  const found = new Set<string>();
  mapStrings(value, (text) => {
    found.add(text);
    return text;
  });
  return found;
}

/** Runs of one configuration share most of their texts. This gives those of each that the one before it had not. */
export function newStringsInTurn(): (value: unknown) => string[] {
  let latest: ReadonlySet<string> = new Set();
  return (value) => {
    const previous = latest;
    latest = stringsOf(value);
    return [...latest].filter((text) => !previous.has(text));
  };
}

/**
 * Every string is masked, so that a new field is covered from the start. All are studied first: what one gives away,
 * another may quote.
 */
export function maskStrings<T>(root: T, masker: Masker): T {
  const texts = [...stringsOf(root)];
  const sightings = texts.map((text) => masker.study(text));
  const changed = new Map<string, string>();
  texts.forEach((text, index) => {
    const masked = masker.mask(text, sightings[index]);
    if (masked !== text) changed.set(text, masked);
  });
  return changed.size === 0 ? root : mapStrings(root, (text) => changed.get(text) ?? text);
}

/** The same of a list whose strings would not all fit in memory. An item shares most with the one before it. */
export function maskInTurn<T>(items: readonly T[], masker: Masker, replace: (item: T, masked: T) => T): T[] {
  const newStringsOf = newStringsInTurn();
  for (const item of items) for (const text of newStringsOf(item)) masker.study(text);
  let latest = new Map<string, string>();
  return items.map((item) => {
    const previous = latest;
    latest = new Map();
    const masked = mapStrings(item, (text) => obtain(latest, text, () => previous.get(text) ?? masker.mask(text)));
    return masked === item ? item : replace(item, masked);
  });
}
