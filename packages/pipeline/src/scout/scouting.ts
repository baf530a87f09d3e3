import type { LogRecord } from "@tftrace/core";
import type { RecordReader } from "../read/record-reader.ts";
import type { Sighting } from "../secrets/finders.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { type LookUp, lookUpIn, type Survey } from "./surveyor.ts";

/** In characters. */
export interface Progress {
  read: number;
  /** What plugins logged, and the reader had to search for secrets. */
  traffic: number;
}

/** Searches a log for secrets on another thread, ahead of the reader and with the same plugins. No result depends on it. */
export interface Scout {
  /** Is asked after each piece that ends in bare text, until it says yes. */
  isReady(progress: Progress): boolean;
  /** Gives what a `surveyor` makes of each further piece, or nothing once it has failed. */
  survey(text: string, firstLine: number): Promise<Survey | undefined>;
  dismiss(): void;
}

interface Piece {
  text: string;
  survey: Promise<Survey | undefined>;
}

/** In pieces. With fewer the reader often waits, and more outlive a collection. */
const LEAD = 8;

/** Keeps a reader some way behind its scout, and tells it what that found. */
export class Scouting {
  readonly #scout: Scout;
  readonly #reader: RecordReader;
  readonly #secrets: Secrets;
  #lookUp: LookUp | undefined;

  constructor(scout: Scout, reader: RecordReader, secrets: Secrets) {
    this.#scout = scout;
    this.#reader = reader;
    this.#secrets = secrets;
  }

  /** Gives the same pieces. Each must be written to the reader before the next is asked for. */
  async *through(pieces: AsyncIterable<string>): AsyncIterable<string> {
    const ahead: Piece[] = [];
    let read = 0;
    let firstLine: number | undefined;
    try {
      for await (const text of pieces) {
        if (firstLine !== undefined) ahead.push({ text, survey: this.#scout.survey(text, firstLine) });
        else yield text;
        read += text.length;
        firstLine ??= this.#handover(read);
        for (const due of ahead.splice(0, ahead.length - LEAD)) yield await this.#surveyed(due);
      }
      for (const due of ahead) yield await this.#surveyed(due);
    } finally {
      this.#scout.dismiss();
    }
  }

  /** Undefined where the scout may have seen other text. */
  sightingsIn(record: LogRecord): readonly Sighting[] | undefined {
    return this.#reader.isVerbatim(record) ? this.#lookUp?.(record) : undefined;
  }

  /** The line in which the scout joins, if it can do so now. */
  #handover(read: number): number | undefined {
    const line = this.#reader.handoverLine;
    return line !== undefined && this.#scout.isReady({ read, traffic: this.#secrets.traffic }) ? line : undefined;
  }

  async #surveyed({ text, survey }: Piece): Promise<string> {
    const found = await survey;
    this.#lookUp = found && lookUpIn(found);
    return text;
  }
}
