import type { Run } from "@tftrace/core";
import { obtain } from "./collections.ts";

/** A place outside memory for plain data. */
export interface Store {
  /** It is not used until the runs in memory hold more resources, vertices and requests than this. */
  readonly threshold: number;
  /** Returns the way to get an exact copy back, or undefined if there is no room. */
  put<Value>(value: Value): (() => Value) | undefined;
}

/** The parts that grow with a run. The rest is what runs are listed, sorted and grouped by. */
const BULK = [
  "resources",
  "actions",
  "plan",
  "blocks",
  "dependencies",
  "configuration",
  "schedule",
  "walks",
  "calls",
  "http",
  "retries",
  "locks",
  "findings",
] as const satisfies readonly (keyof Run)[];

/** A run is compared with one other at a time. */
const MOST_OPEN = 2;

const itemsIn = ({ resources, configuration, walks, calls, http }: Run) =>
  resources.length +
  configuration.vertices.length +
  calls.length +
  (http?.exchanges.length ?? 0) +
  walks.reduce((sum, { vertices }) => sum + vertices.length, 0);

const isBulky = (part: unknown) => part !== undefined && !(Array.isArray(part) && part.length === 0);

const membersOf = Object.getOwnPropertyDescriptors;

type Fetch = () => unknown;

/** All the versions of one run. They share the parts that a revision left as they were. */
class Slot {
  readonly #store: Store;
  /** The slots that were read last, of which this may be one. */
  readonly #open: Set<Slot>;
  readonly #fetched = new Map<Fetch, unknown>();

  constructor(store: Store, open: Set<Slot>) {
    this.#store = store;
    this.#open = open;
  }

  /** A run of these members, whose bulk is read from the store when it is asked for. */
  stow(members: PropertyDescriptorMap): Run {
    for (const name of BULK) {
      const part: unknown = members[name]?.value;
      const fetch = isBulky(part) && (this.#originOf(part) ?? this.#store.put(part));
      if (fetch) members[name] = this.#member(fetch);
    }
    const run = Object.defineProperties({} as Run, members);
    slots.set(run, this);
    // The pass is done with this run, and what outlives a garbage collection costs a copy.
    this.#close();
    return run;
  }

  #member(fetch: Fetch): PropertyDescriptor {
    return { enumerable: true, configurable: true, get: () => this.#read(fetch) };
  }

  #originOf(part: unknown): Fetch | undefined {
    return [...this.#fetched].find(([, fetched]) => fetched === part)?.[0];
  }

  #read(fetch: Fetch): unknown {
    this.#open.delete(this);
    const [oldest] = this.#open.add(this);
    if (oldest && this.#open.size > MOST_OPEN) oldest.#close();
    return obtain(this.#fetched, fetch, fetch);
  }

  #close(): void {
    this.#open.delete(this);
    this.#fetched.clear();
  }
}

const slots = new WeakMap<Run, Slot>();

/** Keeps the memory for a log of many runs from growing with their number. */
export class Shelf {
  readonly #store: Store;
  readonly #open = new Set<Slot>();
  readonly #held: { run: Run }[] = [];
  #items = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Once those before it are many, each holder's run is replaced by one that reads the same, but whose bulk cannot be set. */
  add(holder: { run: Run }): void {
    this.#held.push(holder);
    if (this.#items <= this.#store.threshold) {
      this.#items += itemsIn(holder.run);
      return;
    }
    for (const each of this.#held.splice(0)) each.run = new Slot(this.#store, this.#open).stow(membersOf(each.run));
  }
}

export const isShelved = (run: Run): boolean => slots.has(run);

/** The run with these changes. A spread would give the same, but would take a shelved run back into memory for good. */
export const reviseRun = (run: Run, changes: Partial<Run>): Run =>
  slots.get(run)?.stow({ ...membersOf(run), ...membersOf(changes) }) ?? { ...run, ...changes };
