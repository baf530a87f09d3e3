import type { LogEvent } from "@tftrace/core";
import type { ReadRecord } from "../read-log.ts";
import { comparePlaces, isFailure } from "./entries.ts";

/** More lines than a diagnostic has. */
const MOST_HELD = 200;
const NEXT_DIAGNOSTIC = /^(?:╷|Error: |Warning: )/;

const isConsoleLine = ({ record }: ReadRecord) => record.time === undefined && record.level === undefined;

function join(first: ReadRecord, rest: readonly ReadRecord[]): ReadRecord {
  const lines = [first.record.body, ...rest.map(({ record }) => record.message)].slice(first.record.body ? 0 : 1);
  const events = [first, ...rest].flatMap((entry) => entry.events);
  return { record: { ...first.record, body: lines.join("\n") }, events };
}

const beginsDiagnostic = ({ record, events }: ReadRecord) =>
  NEXT_DIAGNOSTIC.test(record.message) && events.some((event) => isFailure(event) || event.kind === "warning");

/** The records to which a parser may yet hand an event. */
class Held {
  readonly #entries: ReadRecord[] = [];
  /** By the first line of a failure, the last that it can have. */
  readonly #ends = new WeakMap<ReadRecord, ReadRecord>();

  /** Returns those that need be held no longer. */
  add(entry: ReadRecord): ReadRecord[] {
    const entries = this.#entries;
    const ownerOf = (event: LogEvent) => entries.findLast(({ record }) => comparePlaces(record, event) <= 0);
    const late = entry.events.filter((event) => comparePlaces(event, entry.record) < 0 && ownerOf(event));
    if (late.length > 0) entry.events = entry.events.filter((event) => !late.includes(event));
    for (const event of late) {
      const owner = ownerOf(event);
      owner?.events.push(event);
      const last = isConsoleLine(entry) && !NEXT_DIAGNOSTIC.test(entry.record.message) ? entry : entries.at(-1);
      if (owner && last && isFailure(event) && isConsoleLine(owner)) this.#ends.set(owner, last);
    }
    const ready = isConsoleLine(entry) ? [] : this.release(0);
    entries.push(entry);
    return entries.length > MOST_HELD ? this.release(MOST_HELD) : ready;
  }

  /** All but the latest so many, with the lines of each failure as one. */
  release(kept: number): ReadRecord[] {
    const entries = this.#entries;
    const ready: ReadRecord[] = [];
    while (entries.length > kept) {
      const [first, ...rest] = entries.splice(0, this.#linesOfFirst());
      if (first) ready.push(rest.length === 0 ? first : join(first, rest));
    }
    return ready;
  }

  /** A parser may have had to read into the next diagnostic to know that this one was over. */
  #linesOfFirst(): number {
    const [first] = this.#entries;
    const last = first && this.#ends.get(first);
    if (!last) return 1;
    const lines = this.#entries.slice(0, this.#entries.indexOf(last) + 1);
    if (lines.some(({ record }) => record.unit !== first.record.unit)) return 1;
    const next = lines.findIndex((entry, at) => at > 0 && beginsDiagnostic(entry));
    return next < 0 ? lines.length : next;
  }
}

/**
 * A parser tells of a diagnostic only once it has ended. This hands such an event back to the record where it began,
 * and makes one record of its lines where console output has come as a record for each.
 */
export async function* regroup(batches: AsyncIterable<ReadRecord[]>): AsyncIterable<ReadRecord[]> {
  const held = new Held();
  for await (const batch of batches) yield batch.flatMap((entry) => held.add(entry));
  yield held.release(0);
}
