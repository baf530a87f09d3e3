import { TftraceError } from "@tftrace/core";

/** Stamps step back now and then, but far less often than forwards. */
const STEPS_BACK = 5;
const STEPS_FORWARDS = 3;

/** Refuses a log that begins with its newest line, as log services list them. It would read as other runs, with other outcomes. */
export class Direction {
  #last: number | undefined;
  #back = 0;
  #forwards = 0;

  /** Whether this time, with those before it, settles that the log is in order. */
  isForwards(time: number | undefined): boolean {
    if (time === undefined) return false;
    const step = time - (this.#last ?? time);
    this.#last = time;
    if (step > 0) this.#forwards++;
    else if (step < 0 && ++this.#back >= STEPS_BACK * (this.#forwards + 1)) {
      throw new TftraceError(
        "input",
        "its lines are newest first; save them oldest first, or turn them round with `tac`",
      );
    }
    return this.#forwards >= STEPS_FORWARDS;
  }
}
