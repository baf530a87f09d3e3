import { type Action, type LogRecord, type ParsedEvent, TftraceError } from "@tftrace/core";
import { obtain } from "../collections.ts";
import { keep } from "../text.ts";
import { writerOf } from "../writer.ts";

/** Stamps step back now and then, but far less often than forwards. */
const STEPS_BACK = 5;
const STEPS_FORWARDS = 3;
const MOST_CHANGES = 1000;
const CHANGES = new Set<Action | undefined>(["create", "update", "delete"]);

interface Writer {
  lastTime?: number;
  back: number;
  readonly begun: Set<string>;
  /** The changes that have ended since the last result or error. */
  readonly ended: Set<string>;
  /** How far a plan or a log's first lines have been seen from their end. */
  seen?: "totals" | "changes" | "arguments" | undefined;
  hasBanner?: boolean;
}

function refuse(): never {
  throw new TftraceError("input", "its lines are newest first; save them oldest first, or turn them round with `tac`");
}

/** Returns whether the change has ended after its start. */
function followChange({ begun, ended }: Writer, change: string, state: string): boolean {
  if (state === "started" && ended.has(change)) refuse();
  if (state === "succeeded" && begun.has(change)) return true;
  const known = state === "started" ? begun : state === "succeeded" ? ended : undefined;
  if (known && known.size < MOST_CHANGES) known.add(keep(change));
  return false;
}

/**
 * Refuses a log that begins with its newest line, as log services list them. It would read as other runs, with other outcomes.
 * Each writer has a clock of its own.
 */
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
    else if (step < 0 && ++writer.back >= STEPS_BACK * (this.#forwards + 1)) refuse();
    return this.#forwards >= STEPS_FORWARDS;
  }

  /** Without a clock, or within a second of one, it shows by ends that come before their starts. Returns as above. */
  isInOrder(event: ParsedEvent, record: LogRecord): boolean {
    const writer = this.#writerOf(record);
    const { seen, ended } = writer;
    if (event.kind === "run-started" && event.form === undefined) {
      if (seen === "arguments" && !writer.hasBanner && this.#forwards === 0) refuse();
      // Whole runs may be put together in any order.
      Object.assign(writer, { hasBanner: true, back: 0, seen: undefined });
    } else if (event.kind === "command") writer.seen = "arguments";
    else if (event.kind === "run-result" || event.kind === "error" || event.kind === "run-started") {
      ended.clear();
      writer.seen = event.kind === "run-result" && event.command === "plan" ? "totals" : undefined;
    } else if (event.kind === "form" && event.form === "console" && event.tool) {
      if (seen === "changes") refuse();
      ended.clear();
      writer.seen = undefined;
    } else if (event.kind === "resource" && event.console) {
      if (event.state === "planned") {
        writer.seen = seen === "totals" || seen === "changes" ? "changes" : undefined;
        return writer.seen === undefined;
      }
      writer.seen = undefined;
      return CHANGES.has(event.action) && followChange(writer, `${event.action} ${event.address}`, event.state);
    } else if (seen === "arguments" && event.kind !== "form") writer.seen = undefined;
    return false;
  }

  #writerOf(record: LogRecord): Writer {
    return obtain(this.#writers, writerOf(record), () => ({
      back: 0,
      begun: new Set<string>(),
      ended: new Set<string>(),
    }));
  }
}
