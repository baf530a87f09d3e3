import type { BuildOptions, BuiltRun } from "@tftrace/report-builder";
import type { Analyzers } from "../analyzers.ts";
import { type LogOptions, type LogReading, startLog } from "../log-reading.ts";
import { Runs } from "../runs.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { Ahead } from "./ahead.ts";
import { RecentText } from "./recent-text.ts";

/**
 * The runs of a log up to its last whole line. The main reading holds lines back until it knows what they are part of,
 * and to hurry it would change its result. So a short log is read afresh. A long one has runs of its own here, which
 * get the main reading's events, and those of its last lines from a fresh reading.
 */
export class LiveView {
  readonly text = new RecentText();
  /** For the main reading to write to. */
  readonly sink: Ahead;
  readonly #options: LogOptions & BuildOptions;
  readonly #analyzers: Analyzers;
  readonly #runs: Runs;

  constructor(options: LogOptions & BuildOptions, analyzers: Analyzers) {
    this.#options = options;
    this.#analyzers = analyzers;
    this.#runs = new Runs(analyzers, options);
    this.sink = new Ahead(this.#runs);
  }

  /** `secrets` learns those of the lines that are read afresh. */
  async runs(main: LogReading, secrets: Secrets): Promise<BuiltRun[]> {
    const { text, firstLine } = this.text.wholeLines();
    const fresh = this.text.isWhole ? new Runs(this.#analyzers, this.#options) : undefined;
    const log = await startLog({ ...this.#options, firstLine }, secrets, fresh ?? this.sink.preview());
    log.write(text);
    if (fresh) log.end();
    else log.flush();
    return fresh ? fresh.snapshot(log.gaps) : this.#runs.snapshot(main.gaps);
  }
}
