import { existsSync, readFileSync } from "node:fs";
import { debuglog } from "node:util";
import type { Worker } from "node:worker_threads";
import type { Registry } from "@tftrace/pipeline";
import type { Progress, Scout, Survey } from "@tftrace/pipeline/internal";
import { sizeOfLog } from "./input.ts";

/** Where less of the text is traffic, a scout would spend most of its time on cutting it into records. */
const LEAST_SHARE = 1 / 2;
/** How far the traffic must have run ahead of that share. A few large answers are no sign of more. */
const SURE_SIGN = 512 * 1024;
/** With less to come, the thread's start takes more from V8's compiler than it gives back. */
const LEAST_LEFT = 16 * 1024 * 1024;
/** Of the process. Past this it gives up the thread, whose heap is about 20 MB. */
const MOST_MEMORY = 174 * 1024 * 1024;
/** In pieces. Asking for the size of the process is a system call. */
const WEIGH_EVERY = 48;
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

/** A scout for the log, if it would find the same: its thread loads only the built-in plugins. */
export const scoutFor = (log: string, { parsers, providers, secrets }: Registry): Scout | undefined =>
  [...parsers, ...providers, ...secrets].every(({ builtIn }) => builtIn) ? new ScoutThread(log) : undefined;

/** Starts only in a long stretch of providers' traffic, where the search is a third of the reader's work. */
class ScoutThread implements Scout {
  readonly #log: string;
  readonly #waiting: ((survey: Survey | undefined) => void)[] = [];
  #state: "unneeded" | "starting" | "ready" | "gone" = "unneeded";
  #thread: Worker | undefined;
  #size: number | undefined;
  #pieces = 0;
  /** Traffic is counted from where it was furthest behind its share, as after a long graph. */
  #lowestExcess = 0;

  constructor(log: string) {
    this.#log = log;
  }

  isReady(progress: Progress): boolean {
    if (this.#state === "unneeded" && this.#pays(progress)) this.#start();
    return this.#state === "ready";
  }

  survey(text: string, firstLine: number): Promise<Survey | undefined> {
    if (this.#state === "ready" && this.#pieces++ % WEIGH_EVERY === 0 && process.memoryUsage.rss() > MOST_MEMORY) {
      debug("the second thread is given up, to save memory");
      this.dismiss();
    }
    if (this.#state === "gone") return Promise.resolve(undefined);
    this.#thread?.postMessage([text, firstLine]);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  dismiss(): void {
    this.#state = "gone";
    for (const answer of this.#waiting.splice(0)) answer(undefined);
    void this.#thread?.terminate();
  }

  #pays({ read, traffic }: Progress): boolean {
    const excess = traffic - read * LEAST_SHARE;
    this.#lowestExcess = Math.min(this.#lowestExcess, excess);
    if (excess - this.#lowestExcess < SURE_SIGN) return false;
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
      this.#thread = new Worker(new URL("./scout.cjs", import.meta.url), OPTIONS)
        .on("message", (message) => this.#hear(message))
        .on("error", noteFailure)
        .on("exit", () => this.dismiss());
      this.#state = "starting";
      hasHadThread = true;
    } catch (error) {
      // Node's permission model may forbid threads.
      noteFailure(error);
    }
  }

  #hear(message: Survey | "ready"): void {
    if (message !== "ready") this.#waiting.shift()?.(message);
    else if (this.#state === "starting") {
      debug("a second thread searches for secrets");
      this.#state = "ready";
    }
  }
}
