import { type LogRecord, type ParsedEvent, type Place, TftraceError } from "@tftrace/core";
import { type BuildOptions, type BuiltRun, ReportBuilder } from "@tftrace/report-builder";
import type { Analyzers } from "./analyzers.ts";
import type { LogSink } from "./log-reading.ts";
import { placeEvent } from "./parsers.ts";
import type { ReadingGap } from "./read/record-reader.ts";

/** Builds runs of what is read, and shows the analyzers each event. */
export class Runs implements LogSink {
  readonly #builder: ReportBuilder;
  readonly #analyzers: Analyzers;
  readonly #isWatched: boolean;

  constructor(analyzers: Analyzers, options: BuildOptions) {
    this.#builder = new ReportBuilder(options);
    this.#analyzers = analyzers;
    this.#isWatched = analyzers.watchEvents;
  }

  event(event: ParsedEvent, record: LogRecord, place: Place | undefined): void {
    const run = this.#builder.add(event, record, place);
    if (this.#isWatched && run) this.#analyzers.watch(placeEvent(event, record, place), run.watched);
  }

  record(record: LogRecord, secrets: readonly string[] | undefined): void {
    this.#builder.pass(record, secrets);
  }

  /** The runs so far. More may be read. */
  snapshot(gaps: readonly ReadingGap[]): BuiltRun[] {
    return withGaps(this.#builder.snapshot(), structuredClone(gaps));
  }

  finish(gaps: readonly ReadingGap[]): BuiltRun[] {
    const built = this.#builder.finish();
    const [first] = gaps;
    if (first && first.sender === undefined && built.length === 0) {
      throw new TftraceError(first.kind === "limit" ? "limit" : "input", first.message);
    }
    return withGaps(built, gaps);
  }
}

function withGaps(built: BuiltRun[], gaps: readonly ReadingGap[]): BuiltRun[] {
  for (const { sender, ...gap } of gaps) {
    const own = built.filter(
      ({ run }) => run.sender === undefined || sender === undefined || run.sender.startsWith(sender),
    );
    const later = own.filter(({ run }) => run.end.line >= gap.evidence.line);
    // A limit costs one line, while what a wrapper cannot undo goes on.
    const owners = later.length === 0 ? own.slice(-1) : gap.kind === "limit" ? later.slice(0, 1) : later;
    for (const { run } of owners) run.gaps = [...run.gaps, { ...gap }];
  }
  return built;
}
