import { keep } from "../text.ts";

/** Entries go many at a time: the way to the oldest leads past every one that has been deleted. */
const SLACK = 1.1;

/** A map that forgets its oldest entries once it has too many, and keeps its own copy of each key. */
export class RecentMap<Value> extends Map<string, Value> {
  readonly #limit: number;

  constructor(limit: number) {
    super();
    this.#limit = limit;
  }

  override set(key: string, value: Value): this {
    super.set(this.has(key) ? key : keep(key, Infinity), value);
    if (this.size > this.#limit * SLACK) this.#trim();
    return this;
  }

  #trim(): void {
    for (const key of this.keys()) {
      if (this.size <= this.#limit) return;
      this.delete(key);
    }
  }
}
