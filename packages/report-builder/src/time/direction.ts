import { type Action, type LogRecord, type ParsedEvent, type ResourceEvent, TftraceError } from "@tftrace/core";
import { obtain } from "../collections.ts";
import { keep } from "../text.ts";
import { writerOf } from "../writer.ts";

/** Stamps step back now and then, but far less often than forwards. */
const STEPS_BACK = 5;
const STEPS_FORWARDS = 3;
/** One end before its start is also what the tail of two applies of one module shows. */
const ENOUGH_SIGNS = 2;
const MOST_CHANGES = 1000;
const CHANGES = new Set<Action | undefined>(["create", "update", "delete"]);

/** Each has a clock and an order of its own. */
class Writer {
  lastTime: number | undefined;
  stepsBack = 0;
  /** Of lines that came before what Terraform prints ahead of them. */
  signs = 0;
  /** The changes that have begun, and those that have ended, since the last result or error. */
  readonly #begun = new Set<string>();
  readonly #ended = new Set<string>();
  /** What the lines just before were. `listed`: a plan's changes, below its totals. */
  #last: "arguments" | "totals" | "listed" | "applied" | "ended" | undefined;
  #hasBanner = false;

  /** Returns whether the event shows that the lines are in order. */
  follow(event: ParsedEvent): boolean {
    const last = this.#last;
    if (event.kind === "resource" && event.console) return this.#followResource(event);
    if (event.kind === "command") {
      // The arguments above the banner were the run's before.
      if (this.#hasBanner) this.signs = 0;
      this.#last = "arguments";
    } else if (event.kind === "run-started" && event.form === undefined) {
      if (last === "arguments" && !this.#hasBanner) this.signs += ENOUGH_SIGNS;
      this.#hasBanner = true;
      // Whole runs may be put together in any order.
      this.stepsBack = 0;
      this.#last = undefined;
    } else if (event.kind === "run-result") {
      this.#forgetWork();
      this.#last = event.command === "plan" ? "totals" : "applied";
      return last === "ended";
    } else if (event.kind === "form" && event.form === "console" && event.tool) {
      if (last === "listed") this.signs += ENOUGH_SIGNS;
      this.#forgetWork();
    } else if (event.kind === "error" || event.kind === "run-started") this.#forgetWork();
    else if (last === "arguments" && event.kind !== "form") this.#last = undefined;
    return false;
  }

  #followResource({ state, action, address }: ResourceEvent): boolean {
    const last = this.#last;
    this.#last = undefined;
    if (state === "planned") {
      if (last === "totals" || last === "listed") this.#last = "listed";
      return this.#last === undefined;
    }
    if (!CHANGES.has(action)) return false;
    const change = `${action} ${address}`;
    if (state === "started") {
      if (this.#ended.has(change)) this.signs++;
      remember(this.#begun, change);
      return false;
    }
    if (state === "succeeded") {
      if (last === "applied") this.signs++;
      remember(this.#ended, change);
      this.#last = "ended";
    }
    return this.#begun.has(change);
  }

  #forgetWork(): void {
    this.#begun.clear();
    this.#ended.clear();
    this.#last = undefined;
  }
}

function remember(changes: Set<string>, change: string): void {
  if (changes.size < MOST_CHANGES) changes.add(keep(change));
}

function refuse(): never {
  throw new TftraceError("input", "its lines are newest first; save them oldest first, or turn them round with `tac`");
}

/** Refuses a log that begins with its newest line, as log services list them. It would read as other runs, with other outcomes. */
export class Direction {
  readonly #writers = new Map<string | undefined, Writer>();
  #forwards = 0;

  /** Whether this record's time, with those before it, settles that the log is in order. */
  isForwards(record: LogRecord): boolean {
    const { time } = record;
    if (time === undefined) return false;
    const writer = this.#writerOf(record);
    const step = time - (writer.lastTime ?? time);
    writer.lastTime = time;
    if (step > 0) this.#forwards++;
    else if (step < 0 && ++writer.stepsBack >= STEPS_BACK * (this.#forwards + 1)) refuse();
    return this.#forwards >= STEPS_FORWARDS;
  }

  /** The same by the order of events, for a log without a clock or within a second of one. */
  isInOrder(event: ParsedEvent, record: LogRecord): boolean {
    return this.#writerOf(record).follow(event);
  }

  /** The log has ended unsettled. An excerpt may begin as if reversed, so the order of events counts only now. */
  end(): void {
    for (const { signs } of this.#writers.values()) if (signs >= ENOUGH_SIGNS) refuse();
  }

  #writerOf(record: LogRecord): Writer {
    return obtain(this.#writers, writerOf(record), () => new Writer());
  }
}
