import type { LogRecord, ParsedEvent, Place } from "@tftrace/core";
import type { EventSink } from "../parsers.ts";
import type { Sighting } from "../secrets/finders.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Survey, Texts } from "./surveyor.ts";

/** In characters. */
export interface Progress {
  read: number;
  /** What plugins logged, and was to be searched for secrets. */
  traffic: number;
}

/** Searches records for secrets on another thread, with the same finders. No result depends on it. */
export interface Scout {
  /** Whether it takes the next batch. While it does not, it is asked after each piece of the log. */
  isWilling(progress: Progress): boolean;
  /** Gives what a `surveyor` makes of them, or nothing once it has failed. */
  survey(texts: Texts): Promise<Survey | undefined>;
  dismiss(): void;
}

/** Takes each record after its events, with what a scout has found in it. */
export interface ScoutedSink {
  event: EventSink;
  record(record: LogRecord, scouted?: readonly Sighting[]): void;
}

/** A call of the sink: for an event or, without one, for the record. */
interface Call {
  event: ParsedEvent | undefined;
  record: LogRecord;
  place: Place | undefined;
}

interface Batch {
  calls: Call[];
  texts: Texts;
  /** How much of the log had been read before it. */
  from: number;
}

interface Sent {
  calls: Call[];
  survey: Promise<Survey | undefined>;
  isAnswered: boolean;
}

/** In characters of the log. Each batch wakes the other thread, which takes a system call. */
const BATCH_LENGTH = 256 * 1024;
/** In batches. That is enough to read on while the scout's thread starts, and more would outlive a collection. */
const MOST_AHEAD = 4;

const batchFrom = (from: number): Batch => ({ calls: [], texts: { wholes: [], glances: [] }, from });

/** While a scout is willing, holds back what is read until that has searched it. */
export class Scouting implements ScoutedSink {
  readonly #scout: Scout;
  readonly #secrets: Secrets;
  readonly #sink: ScoutedSink;
  readonly #sent: Sent[] = [];
  #open: Batch | undefined;

  constructor(scout: Scout, secrets: Secrets, sink: ScoutedSink) {
    this.#scout = scout;
    this.#secrets = secrets;
    this.#sink = sink;
  }

  event(event: ParsedEvent, record: LogRecord, place: Place | undefined): void {
    if (this.#open) this.#open.calls.push({ event, record, place });
    else this.#sink.event(event, record, place);
  }

  record(record: LogRecord): void {
    if (!this.#open) {
      this.#sink.record(record);
      return;
    }
    const { calls, texts } = this.#open;
    const { whole, glance } = this.#secrets.textOf(record);
    calls.push({ event: undefined, record, place: undefined });
    texts.wholes.push(whole);
    texts.glances.push(glance);
  }

  /** Gives the same pieces. Each must be read before the next is asked for. */
  async *through(pieces: AsyncIterable<string>): AsyncIterable<string> {
    let read = 0;
    try {
      for await (const text of pieces) {
        yield text;
        read += text.length;
        if (this.#open && read - this.#open.from < BATCH_LENGTH) continue;
        const isWilling = this.#scout.isWilling({ read, traffic: this.#secrets.traffic });
        if (this.#open) await this.#send(this.#open, isWilling ? MOST_AHEAD : 0);
        this.#open = isWilling ? batchFrom(read) : undefined;
      }
      if (this.#open) await this.#send(this.#open, 0);
      this.#open = undefined;
    } finally {
      this.#scout.dismiss();
    }
  }

  /** Then passes on the batches that have their answers, and waits for more while too many have not. */
  async #send({ calls, texts }: Batch, mostAhead: number): Promise<void> {
    const sent = { calls, survey: this.#scout.survey(texts), isAnswered: false };
    void sent.survey.then(() => Object.assign(sent, { isAnswered: true }));
    const queue = this.#sent;
    for (queue.push(sent); queue[0] && (queue[0].isAnswered || queue.length > mostAhead); queue.shift()) {
      this.#passOn(queue[0].calls, await queue[0].survey);
    }
  }

  #passOn(calls: readonly Call[], survey: Survey = []): void {
    let records = 0;
    for (const { event, record, place } of calls) {
      if (event) this.#sink.event(event, record, place);
      else this.#sink.record(record, survey[records++]);
    }
  }
}
