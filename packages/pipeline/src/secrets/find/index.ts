import type { Finder, Sighting } from "../sighting.ts";
import { isStandIn } from "../values.ts";
import { findArguments } from "./arguments.ts";
import { findFields } from "./fields.ts";
import { findHeaders } from "./headers.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { findComparedValues, findRandomIds, findSensitiveDiffs } from "./resources.ts";
import { findBySurroundings, findTokens } from "./shapes.ts";

/** The more specific come first: where two see the same value, the first names its kind. */
const FINDERS: Finder[] = [
  findArguments,
  findHeaders,
  findPrivateKeys,
  findTokens,
  findBySurroundings,
  findRandomIds,
  findFields,
  findSensitiveDiffs,
  findComparedValues,
];

/** Most texts of a report are addresses, where there is no place that could give a secret away. */
const ONE_WORD = /^[\w.[\]-]{0,512}(?: \([a-z, ]{1,40}\))?$/;

/** Every secret that its shape or its place gives away. They may overlap. */
export function findSecrets(text: string): Sighting[] {
  const sightings: Sighting[] = [];
  for (const find of ONE_WORD.test(text) ? [findTokens] : FINDERS) {
    for (const sighting of find(text)) if (!isStandIn(sighting.value)) sightings.push(sighting);
  }
  return sightings;
}
