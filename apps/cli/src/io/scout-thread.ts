import { existsSync, readFileSync } from "node:fs";
import { debuglog } from "node:util";
import type { Worker } from "node:worker_threads";
import type { Registry } from "@tftrace/pipeline";
import type { Progress, Scout, Survey, Texts } from "@tftrace/pipeline/internal";
import { sizeOfLog } from "./input.ts";

/** Where less of the text is traffic, to hand it over costs more than to search it. */
const LEAST_SHARE = 1 / 2;
/** How far the traffic must run ahead of that share to be a sign of more. */
const SURE_SIGN = 128 * 1024;
/** No more of its lead counts, so that a long graph after it is soon noticed. */
const LONGEST_LEAD = 1024 * 1024;
/** With less to come, the thread's start takes more from V8's compiler than it gives back. */
const LEAST_LEFT = 16 * 1024 * 1024;
/** Of the process. Past this it gives up the thread, whose heap is about 20 MB. */
const MOST_MEMORY = 174 * 1024 * 1024;
/** In batches. Asking for the size of the process is a system call. */
const WEIGH_EVERY = 4;
/** Its garbage is all short-lived. Piped into ours, its streams would also take over the handling of their errors. */
const OPTIONS = { resourceLimits: { maxYoungGenerationSizeMb: 6 }, stdout: true, stderr: true };
const LINUX_LIMITS = "/proc/self/limits";

const debug = debuglog("tftrace");

/** Beside the report of one long log, as in `diff`, the memory for another thread cannot be spared. */
let hasHadThread = false;

/** Under `ulimit -v`, a thread that finds no address space for its heap would abort the whole process. */
const hasRoomForThread = () =>
  !hasHadThread &&
  process.getBuiltinModule("node:os").availableParallelism() > 1 &&
  !(existsSync(LINUX_LIMITS) && /^Max address space +\d/m.test(readFileSync(LINUX_LIMITS, "utf8")));

/** A scout for the log, if it would find the same: its thread loads only the built-in finders. */
export const scoutFor = (log: string, { secrets }: Registry): Scout | undefined =>
  secrets.every(({ builtIn }) => builtIn) ? new ScoutThread(log) : undefined;

/** Works only in a stretch of providers' traffic, where the search is a third of the reader's work. */
class ScoutThread implements Scout {
  readonly #log: string;
  readonly #waiting: ((survey: Survey | undefined) => void)[] = [];
  #state: "unneeded" | "started" | "gone" = "unneeded";
  #thread: Worker | undefined;
  #size: number | undefined;
  #batches = 0;
  #progress: Progress = { read: 0, traffic: 0 };
  #lead = 0;

  constructor(log: string) {
    this.#log = log;
  }

  isWilling(progress: Progress): boolean {
    const gained = progress.traffic - this.#progress.traffic - (progress.read - this.#progress.read) * LEAST_SHARE;
    this.#progress = progress;
    this.#lead = Math.min(Math.max(this.#lead + gained, 0), LONGEST_LEAD);
    if (this.#lead < SURE_SIGN) return false;
    if (this.#state === "unneeded" && this.#hasMuchLeft(progress)) this.#start();
    return this.#state === "started";
  }

  survey(texts: Texts): Promise<Survey | undefined> {
    if (this.#state === "started" && this.#batches++ % WEIGH_EVERY === 0 && process.memoryUsage.rss() > MOST_MEMORY) {
      debug("the second thread is given up, to save memory");
      this.dismiss();
    }
    if (this.#state === "gone") return Promise.resolve(undefined);
    this.#thread?.postMessage(texts);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  dismiss(): void {
    this.#state = "gone";
    for (const answer of this.#waiting.splice(0)) answer(undefined);
    void this.#thread?.terminate();
  }

  #hasMuchLeft({ read }: Progress): boolean {
    this.#size ??= sizeOfLog(this.#log);
    // A pipe or a packed file is taken to go on for as long again.
    return (this.#size >= read ? this.#size - read : read) >= LEAST_LEFT;
  }

  #start(): void {
    const noteFailure = (error: unknown) => debug("the second thread failed: %O", error);
    this.#state = "gone";
    try {
      if (!hasRoomForThread()) return;
      const { Worker } = process.getBuiltinModule("node:worker_threads");
      this.#thread = new Worker(new URL("./scout.js", import.meta.url), OPTIONS)
        .on("message", (survey) => this.#waiting.shift()?.(survey))
        .on("error", noteFailure)
        .on("exit", () => this.dismiss());
      debug("a second thread searches for secrets");
      this.#state = "started";
      hasHadThread = true;
    } catch (error) {
      // Node's permission model may forbid threads.
      noteFailure(error);
    }
  }
}
