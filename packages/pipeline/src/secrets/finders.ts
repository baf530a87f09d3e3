import type { FoundSecret, SecretContext, SecretFinder } from "@tftrace/core";
import { Keywords, type Offsets } from "./keywords.ts";
import { isStandIn } from "./placeholders.ts";
import { DISGUISE_KEYWORDS, plainTextOf } from "./plain-text.ts";

export type Scope = NonNullable<SecretFinder["scope"]>;

export interface Sighting extends Required<Omit<FoundSecret, "lead">> {
  scope: Scope;
  /** Its `lead`, if it has one, and the value as it is spelt after that. */
  inLine?: { lead: string; spelt: string };
}

/** A finder, with the way to call it. */
export interface CallableFinder {
  entry: SecretFinder;
  find(context: SecretContext): readonly FoundSecret[];
}

/** The finders that wait for the rest of a secret, each with its memo and how many more characters it may be shown. */
export type Continuing = Map<CallableFinder, { reach: number; memo: unknown }>;

/** Room for an 8192-bit key with a prefix on each line. A secret whose end never comes is not followed for ever. */
const LONGEST_CONTINUED = 24_000;
const NOWHERE: readonly number[] = Object.freeze([]);

/** Asks the finders of some scopes, each only about texts that hold its keywords. */
export class Finders {
  readonly #finders: readonly CallableFinder[];
  readonly #keywords: Keywords;
  /** What `plainTextOf` takes out is looked for in the same pass, as the keywords of one more owner. */
  readonly #disguises: number;
  /** Whether a text without any keyword needs no finder. */
  readonly #isGated: boolean;

  constructor(finders: readonly CallableFinder[], scopes: readonly Scope[]) {
    this.#finders = finders.filter(({ entry }) => scopes.includes(entry.scope ?? "log"));
    this.#keywords = new Keywords([...this.#finders.map(({ entry }) => entry.keywords ?? []), DISGUISE_KEYWORDS]);
    this.#disguises = this.#finders.length;
    this.#isGated = this.#finders.every(({ entry }) => entry.keywords);
  }

  /** Every secret that its shape or its place gives away. They may overlap. */
  find(text: string, continuing?: Continuing, whole?: string): Sighting[] {
    const byFinder = this.#keywords.offsetsIn(text);
    const plain = byFinder?.[this.#disguises] ? plainTextOf(text) : undefined;
    if (!plain) return this.#ask(text, byFinder, continuing, whole);
    const inPlain = this.#ask(plain.text, this.#keywords.offsetsIn(plain.text), continuing, whole);
    // A code may be all that sets a secret apart from the word before it.
    return this.#ask(text, byFinder, undefined, whole).concat(plain.inOriginal(inPlain));
  }

  #ask(text: string, byFinder: Offsets | undefined, continuing?: Continuing, whole?: string): Sighting[] {
    const sightings: Sighting[] = [];
    if (!byFinder && !continuing?.size && this.#isGated) return sightings;
    let index = 0;
    for (const finder of this.#finders) {
      const offsets = byFinder?.[index++];
      const waiting = continuing?.size ? continuing.get(finder) : undefined;
      const reach = waiting?.reach ?? 0;
      if (finder.entry.keywords && !offsets && reach <= 0) continue;
      if (continuing?.size) continuing.delete(finder);
      const toBeContinued = continuer(
        continuing,
        finder,
        offsets || reach <= 0 ? LONGEST_CONTINUED : reach - text.length,
      );
      const continued = reach > 0;
      const memo = continued ? waiting?.memo : undefined;
      const context = { text, whole, offsets: offsets ?? NOWHERE, continued, memo, toBeContinued };
      const { name, scope = "log" } = finder.entry;
      for (const found of finder.find(context)) {
        const { start, end, value = text.slice(start, end), kind = name, grade = "credential", lead } = found;
        if (end <= start || isStandIn(value)) continue;
        const sighting = { start, end, value, kind, grade, scope };
        sightings.push(lead ? { ...sighting, inLine: { lead, spelt: text.slice(start, end) } } : sighting);
      }
    }
    return sightings;
  }
}

/** Written in the loop, it would have V8 allocate a closure context for every finder, also one that is not asked. */
const continuer = (continuing: Continuing | undefined, finder: CallableFinder, reach: number) => (memo: unknown) =>
  void continuing?.set(finder, { reach, memo });
