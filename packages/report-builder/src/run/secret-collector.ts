import type { Place, SecretSighting } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Collector, Handlers } from "../collector.ts";

const MAX_PLACES = 3;

/** Counts the credentials that the pipeline finds in records. No event tells of one. */
export class SecretCollector implements Collector<SecretSighting[]> {
  readonly on: Handlers = {};
  readonly #sightings = new Map<string, SecretSighting>();

  add(kind: string, { line, column }: Place): void {
    const sighting = obtain(this.#sightings, kind, () => ({ kind, count: 0, evidence: [] }));
    if (++sighting.count <= MAX_PLACES) sighting.evidence.push({ line, column });
  }

  facts(): SecretSighting[] {
    return [...this.#sightings.values()];
  }
}
