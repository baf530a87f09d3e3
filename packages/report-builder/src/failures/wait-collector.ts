import type { Evidence } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import type { Name, Names } from "../names.ts";
import { keep } from "../text.ts";

interface Wait {
  firstMs: number | undefined;
  evidence: Evidence;
}

/** What the walker's "waiting for" lines say of one vertex. */
interface Awaited extends Wait {
  lastMs: number | undefined;
}

export interface Waits {
  readonly awaited: ReadonlyMap<Name, Readonly<Awaited>>;
  /** When each vertex last said that it waits. */
  readonly waiters: ReadonlyMap<Name, number | undefined>;
  /** The providers that were launched and have not answered. */
  readonly handshakes: ReadonlyMap<string, Readonly<Wait>>;
}

export class WaitCollector implements Collector<Waits> {
  readonly #awaited = new Map<Name, Awaited>();
  readonly #waiters = new Map<Name, number | undefined>();
  readonly #handshakes = new Map<string, Wait>();
  readonly #cursor: Cursor;
  readonly #names: Names;

  constructor({ cursor, names }: Context) {
    this.#cursor = cursor;
    this.#names = names;
  }

  readonly on: Handlers = {
    waiting: (event) => this.#wait(event),
    vertex: ({ vertex, state }) => {
      if (this.#awaited.size > 0 && state !== "expanding") this.#awaited.delete(this.#names.of(vertex));
    },
    // Not every version logs the answer, but none does work without it.
    resource: ({ address, state }) => {
      if (this.#handshakes.size > 0) this.#handshakes.clear();
      if (this.#awaited.size > 0 && state === "succeeded") this.#awaited.delete(this.#names.of(address));
    },
    "walk-started": () => {
      for (const each of [this.#awaited, this.#waiters, this.#handshakes]) each.clear();
    },
    handshake: ({ provider, done }) => {
      // The answer does not say whose it is. With several launched at once, none can be said to lack one.
      if (done) this.#handshakes.clear();
      else if (provider)
        this.#handshakes.set(keep(provider), { firstMs: this.#cursor.now, evidence: this.#cursor.cite() });
    },
  };

  isStarting(provider: string | undefined): boolean {
    return provider !== undefined && this.#handshakes.has(provider);
  }

  facts(): Waits {
    return { awaited: this.#awaited, waiters: this.#waiters, handshakes: this.#handshakes };
  }

  #wait({ vertex, dependency }: EventOf<"waiting">): void {
    const { now } = this.#cursor;
    this.#waiters.set(this.#names.of(vertex), now);
    const first = () => ({ firstMs: now, lastMs: now, evidence: this.#cursor.cite() });
    obtain(this.#awaited, this.#names.of(dependency), first).lastMs = now;
  }
}
