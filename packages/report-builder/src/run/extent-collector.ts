import type { Clock, Evidence, LogRecord } from "@tftrace/core";
import type { Collector, Context, Handlers } from "../collector.ts";
import { type Cursor, quote } from "../cursor.ts";
import type { Name } from "../names.ts";

/** Where and when a run begins and ends. */
export interface Extent {
  readonly start: Evidence;
  readonly end: Evidence;
  readonly clock: Clock | undefined;
  /** Where an hour was taken to be a change of the wall clock. */
  readonly clockChange: Evidence | undefined;
  /** The latest time of any record. */
  readonly lastMs: number | undefined;
  readonly lastProgressMs: number | undefined;
  /** The log's last line lacks its end. */
  readonly cutInLine: boolean;
  /** The command has begun to put things away, and has done no work since. */
  readonly closed: boolean;
  /** Another run of the same writer begins where this one ends. */
  readonly followed: boolean;
  /** Where the later of two runs begins that are known to have written to the file at once. */
  readonly overlap: Evidence | undefined;
  /** Another of those has the same resources, so that no line tells the two apart. */
  readonly hasTwin: boolean;
  /** What each earlier run had taken in hand last when this one began. */
  readonly during: readonly Name[];
}

/** Nothing that a command logs while it shuts down is this far apart. */
const PAUSE_MS = 1000;
/** How many lines a command may log before it is clear that it is a new one. */
const MAX_PREAMBLE_LINES = 5;

export class ExtentCollector implements Collector<Extent> {
  readonly start: Evidence;
  overlap: Evidence | undefined;
  hasTwin = false;
  readonly #cursor: Cursor;
  #last: LogRecord;
  #beforePause: { record: LogRecord; lastMs: number } | undefined;
  #closingSeq = 0;
  #followed = false;
  #during: readonly Name[] = [];

  constructor({ cursor }: Context, first: LogRecord) {
    this.#cursor = cursor;
    this.#last = first;
    this.start = cursor.cite();
  }

  readonly on: Handlers = {
    "run-closing": () => {
      this.#closingSeq = this.#cursor.seq;
    },
  };

  get isClosed(): boolean {
    return this.#closingSeq > this.#cursor.progressSeq;
  }

  /** Returns whether the record is one that it has not seen. */
  see(record: LogRecord): boolean {
    const last = this.#last;
    const { lastMs } = this.#cursor.clock;
    this.#cursor.see(record);
    if (lastMs !== undefined && (this.#cursor.clock.lastMs ?? 0) - lastMs >= PAUSE_MS) {
      this.#beforePause = { record: last, lastMs };
    }
    this.#last = record;
    return record !== last;
  }

  /** An event has shown that the records so far are this run's. */
  spoke(): void {
    this.#beforePause = undefined;
  }

  /** Another run has begun. Records that came after a pause and said nothing were its first, and not this one's last. */
  yieldToNext(): void {
    this.#followed = true;
    const pause = this.#beforePause;
    if (!pause || this.#last.line - pause.record.line > MAX_PREAMBLE_LINES) return;
    this.#last = pause.record;
    this.#cursor.clock.lastMs = pause.lastMs;
  }

  /** It was not over after all. */
  takeOverFrom(other: ExtentCollector): void {
    this.#followed = false;
    other.#followed = true;
  }

  overlaps(laterStart: Evidence): void {
    this.overlap ??= laterStart;
  }

  beginsDuring(work: readonly Name[]): void {
    this.#during = work;
  }

  facts(): Extent {
    const { clock, progressMs } = this.#cursor;
    const timed = clock.standsStill ? undefined : clock;
    const { line, column, unterminated, flattened } = this.#last;
    return {
      start: this.start,
      end: { line, column, text: quote(this.#last) },
      clock: timed?.publish(),
      clockChange: timed?.change,
      lastMs: timed?.lastMs,
      lastProgressMs: timed && progressMs,
      cutInLine: unterminated && !flattened,
      closed: this.isClosed,
      followed: this.#followed,
      overlap: this.overlap,
      hasTwin: this.hasTwin,
      during: this.#during,
    };
  }
}
