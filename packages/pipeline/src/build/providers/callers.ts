import type { Attribution } from "@tftrace/core";
import { obtain } from "../collections.ts";
import { isTypeOf } from "../names.ts";
import type { Work } from "../work.ts";

const isAtWork = ({ endedAt, status }: Work) => endedAt === undefined && status !== "failed";

/** The resources at work, among which the caller behind a provider's line must be. */
export class Callers {
  readonly #byType = new Map<string, Set<Work>>();
  /** Changes that were handed to a provider and not yet paired with its call, oldest first. */
  readonly #awaitingCall = new Map<string, Work[]>();

  hold(work: Work): void {
    obtain(this.#byType, work.name.type ?? "", () => new Set()).add(work);
  }

  start(work: Work): void {
    obtain(this.#awaitingCall, work.name.type ?? "", () => []).push(work);
  }

  /** A new walk begins. */
  clear(): void {
    this.#byType.clear();
    this.#awaitingCall.clear();
  }

  /** Certain when only one resource could be the caller. */
  identify(provider: string | undefined, type: string | undefined, isApply = false): Attribution {
    const next = isApply && type ? this.#nextAwaiting(type) : undefined;
    const types = type ? [type] : [...this.#byType.keys()].filter((each) => provider && isTypeOf(provider, each));
    const addresses = new Set<string>();
    for (const work of types.flatMap((each) => firstAtWork(this.#byType.get(each)))) addresses.add(work.name.address);
    if (addresses.size === 1) return { provider, address: [...addresses][0] };
    return next ? { provider, address: next.name.address, inferred: true } : { provider };
  }

  #nextAwaiting(type: string): Work | undefined {
    const queue = this.#awaitingCall.get(type) ?? [];
    while (queue[0] && !isAtWork(queue[0])) queue.shift();
    return queue.shift();
  }
}

/** Three are enough to tell whether there is more than one address: a replacement has two halves. */
function firstAtWork(all: Set<Work> | undefined): Work[] {
  const found: Work[] = [];
  for (const work of all ?? []) {
    if (!isAtWork(work)) all?.delete(work);
    else if (found.push(work) === 3) break;
  }
  return found;
}
