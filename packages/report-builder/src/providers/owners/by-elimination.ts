import { obtain } from "../../collections.ts";
import type { Errand } from "../errand.ts";
import type { Suspect } from "./suspects.ts";

/**
 * Matches calls and suspects, where each suspect made at most one. A call with one suspect left is that one's.
 * So is the only call left for a suspect that `mustHaveCalled`, which is how the order of their ends tells.
 * It takes from `open` the suspects that are ruled out.
 */
export function eliminate(
  open: Map<Errand, readonly Suspect[]>,
  mustHaveCalled: (suspect: Suspect) => boolean,
): Map<Errand, Suspect> {
  const errandsOf = new Map<Suspect, Set<Errand>>();
  for (const [errand, suspects] of open) {
    for (const suspect of suspects) obtain(errandsOf, suspect, () => new Set()).add(errand);
  }
  const matches = new Map<Errand, Suspect>();
  // Sets that are added to while they are walked serve as queues.
  const errandsToTry = new Set(open.keys());
  const suspectsToTry = new Set(errandsOf.keys());

  function match(errand: Errand, suspect: Suspect): void {
    matches.set(errand, suspect);
    for (const other of errandsOf.get(suspect) ?? []) {
      const left = open.get(other)?.filter((each) => each !== suspect) ?? [];
      open.set(other, left);
      errandsToTry.add(other);
    }
    for (const other of open.get(errand) ?? []) if (errandsOf.get(other)?.delete(errand)) suspectsToTry.add(other);
    errandsOf.delete(suspect);
  }

  while (errandsToTry.size + suspectsToTry.size > 0) {
    for (const errand of errandsToTry) {
      errandsToTry.delete(errand);
      const [suspect, another] = open.get(errand) ?? [];
      if (suspect && !another && !matches.has(errand)) match(errand, suspect);
    }
    for (const suspect of suspectsToTry) {
      suspectsToTry.delete(suspect);
      const [errand, another] = errandsOf.get(suspect) ?? [];
      if (errand && !another && mustHaveCalled(suspect)) match(errand, suspect);
    }
  }
  return matches;
}
