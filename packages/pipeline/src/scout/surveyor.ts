import type { Registry } from "../plugins/registry.ts";
import type { Sighting } from "../secrets/finders.ts";
import { RecordSearch } from "../secrets/record-search.ts";

/** The texts of some records. As a list of pairs they would take several times as long to cross between threads. */
export interface Texts {
  readonly wholes: string[];
  readonly glances: (string | undefined)[];
}

/** What is in each of those records, taken alone. Undefined for one whose secret goes on into the next. */
export type Survey = readonly (readonly Sighting[] | undefined)[];

/** A scout's work. */
export function surveyor(registry: Registry): (texts: Texts) => Survey {
  const search = new RecordSearch(registry);
  return ({ wholes, glances }) => wholes.map((whole, index) => search.alone({ whole, glance: glances[index] }));
}
