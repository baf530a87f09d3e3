import type { ParsedEvent } from "@tftrace/core";
import {
  builderOf,
  byStart,
  claimantOf,
  isSettingOut,
  markTwins,
  mayBeWaiting,
  takesOver,
  workInHand,
} from "./nesting.ts";
import type { RunCollector } from "./run-collector.ts";

/** Each holds all its facts. Killed runs never go on, so the oldest gives way. */
const MAX_WAITING = 16;

/** `isInOrder`: no run that ended after it has been retired. */
export type Retire = (run: RunCollector, isInOrder: boolean) => void;

/** The runs of one writer that events may still reach. */
export class Stream {
  current: RunCollector;
  /** A parser may finish with it only when it sees the next begin. */
  previous: RunCollector | undefined;
  /** The runs that were not over when another took the word, in the order in which they began. */
  #waiting: RunCollector[] = [];
  #retiredUpTo = 0;
  readonly #retire: Retire;

  constructor(first: RunCollector, retire: Retire) {
    this.current = first;
    this.#retire = retire;
  }

  get runs(): RunCollector[] {
    return [...new Set([...this.#waiting, this.previous ?? this.current, this.current])];
  }

  /** `hasBanner`: a log's banner begins it, so a command of the current one may have started it. */
  begin(next: RunCollector, hasBanner: boolean): void {
    const { current } = this;
    current.collectors.extent.yieldToNext();
    // Those that began while the first was waiting may be its provisioners', which work side by side.
    const mayGoOn = (run: RunCollector, at: number) => at > 0 || run.hasOverlap || !takesOver(current, run);
    const waiting = [...this.#waiting.filter(mayGoOn), current];
    const first = hasBanner ? waiting.findIndex(mayBeWaiting) : -1;
    const kept = first < 0 ? [] : waiting.slice(first).filter((run) => mayBeWaiting(run) || isSettingOut(run));
    this.#turnTo(next, kept.slice(-MAX_WAITING));
    next.collectors.extent.beginsDuring(this.#waiting.flatMap((run) => workInHand(run).slice(-1)));
  }

  /** The run that wrote an event, which is the current one unless runs overlap. */
  route(event: ParsedEvent): RunCollector {
    const { current } = this;
    if (this.#waiting.length === 0) return current;
    const builder = current.hasOverlap ? builderOf(event, [...this.#waiting, current].sort(byStart)) : undefined;
    const run = builder ?? claimantOf(event, current, this.#waiting) ?? current;
    if (run === current) return run;
    if (!current.hasOverlap) markTwins([...this.#waiting, current].sort(byStart).slice(1));
    const [outer, inner] = byStart(run, current) < 0 ? [run, current] : [current, run];
    for (const each of this.runs) {
      if (byStart(each, outer) >= 0) each.collectors.extent.overlaps(inner.collectors.extent.start);
    }
    // The walker's reminders say nothing of who writes the lines around them. Whose provider has ended is a guess.
    if (event.kind !== "waiting" && !(event.kind === "provider" && run === inner)) {
      run.collectors.extent.takeOverFrom(current.collectors.extent);
      this.#turnTo(run, [...this.#waiting.filter((each) => each !== run), current].sort(byStart));
    }
    return run;
  }

  #turnTo(next: RunCollector, waiting: RunCollector[]): void {
    const { runs } = this;
    this.previous = this.current;
    this.current = next;
    this.#waiting = waiting;
    const kept = this.runs;
    for (const run of runs.filter((each) => !kept.includes(each))) {
      const { line } = run.collectors.extent.facts().end;
      this.#retire(run, line >= this.#retiredUpTo);
      this.#retiredUpTo = Math.max(this.#retiredUpTo, line);
    }
  }
}
