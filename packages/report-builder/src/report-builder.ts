import type { LogRecord, ParsedEvent, Place } from "@tftrace/core";
import { beginsAnother, isExcerpt, isForeign, isRun } from "./boundaries.ts";
import type { BuildOptions } from "./collector.ts";
import { type BuiltRun, EndedRun } from "./ended-run.ts";
import { enforce } from "./limits.ts";
import { isSubgraph } from "./nesting.ts";
import { RepeatedRuns } from "./repeated-runs.ts";
import { joinPartedStreams } from "./run/parted-streams.ts";
import { borrowConfigurations } from "./run/saved-plan.ts";
import { RunCollector } from "./run-collector.ts";
import { reviseRun, Shelf } from "./shelf.ts";
import { judgeStacks } from "./stack/judge-stack.ts";
import { StackCollector } from "./stack/stack-collector.ts";
import { Stream } from "./stream.ts";
import { Direction } from "./time/direction.ts";
import { verdictOn } from "./verdict.ts";
import { withoutSoleSender, writerOf } from "./writer.ts";

const MAX_EARLY_SECRETS = 100;

/** Sorts events into runs. */
export class ReportBuilder {
  readonly #streams = new Map<string | undefined, Stream>();
  /** The runs that no event can reach any more. */
  readonly #ended: EndedRun[] = [];
  readonly #repeated: RepeatedRuns | undefined;
  readonly #shelf: Shelf | undefined;
  readonly #stacks = new StackCollector();
  readonly #options: BuildOptions;
  /** The latest that were seen before their writer's first event, which may yet prove to have begun above them. */
  readonly #earlySecrets: { kind: string; writer: string | undefined; place: Place }[] = [];
  #runs = 0;
  #direction: Direction | undefined = new Direction();

  constructor(options: BuildOptions = {}) {
    this.#options = options;
    this.#repeated = options.beforeOutline && new RepeatedRuns(options.beforeOutline);
    this.#shelf = options.store && new Shelf(options.store);
  }

  /** Returns the run that the event belongs to, if any. */
  add(event: ParsedEvent, record: LogRecord, place: Place | undefined): RunCollector | undefined {
    if (event.kind === "unit") {
      this.#stacks.add(event, record);
      return undefined;
    }
    if (this.#direction?.isInOrder(event, record)) this.#direction = undefined;
    const stream = this.#streams.get(writerOf(record));
    const isLate = place && stream?.previous && isBefore(place, stream.current.collectors.extent.start);
    const run = isLate && stream.previous ? stream.previous : this.#current(stream, event, record, place);
    if (isForeign(run, event) || (run.hasOverlap && isSubgraph(event, run))) return run;
    if (!isLate && !record.external) run.seeBefore(event, record, place);
    run.add(event, record, place);
    return run;
  }

  /** A record has been read. Even one that says nothing shows that its run went on until then. */
  pass(record: LogRecord, secrets?: readonly string[]): void {
    if (this.#direction?.isForwards(record)) this.#direction = undefined;
    const run = this.#streams.get(writerOf(record))?.current;
    if (record.time !== undefined && !record.external && !record.timeBorrowed) run?.pass(record);
    if (secrets) for (const kind of secrets) this.#secret(run, kind, record);
  }

  #secret(run: RunCollector | undefined, kind: string, record: LogRecord): void {
    const place = { line: record.line, column: record.column };
    if (run) run.secret(kind, place);
    else if (this.#earlySecrets.push({ kind, writer: writerOf(record), place }) > MAX_EARLY_SECRETS)
      this.#earlySecrets.shift();
  }

  /** The runs so far. They are the caller's to change, and more events may follow. */
  snapshot(): BuiltRun[] {
    return this.#build().map(({ run, watched }) => ({
      run: structuredClone(run),
      watched: new Map([...watched].map(([rule, kept]) => [rule, [...kept]])),
    }));
  }

  /** The runs, without the cost of a copy. They share parts with the facts, so this is the builder's last use. */
  finish(): BuiltRun[] {
    this.#direction?.end();
    const built = this.#build();
    // The facts are as large as the report, and would stay while that is masked.
    this.#streams.clear();
    return built;
  }

  #build(): BuiltRun[] {
    const open = [...this.#streams.values()].flatMap(({ runs }) => runs);
    const own = [...this.#ended.map((run) => run.conclude()), ...open.flatMap((run) => conclude(run))];
    if (own.length === 0) own.push(...open.flatMap((run) => conclude(run, isExcerpt)));
    const built = judgeStacks(joinPartedStreams(own.sort(byEnd)), this.#stacks.stacks).sort(byEnd);
    const runs = borrowConfigurations(withoutSoleSender(built.map(({ run }) => run)));
    return built.map(({ run, watched }, index) => ({
      run: reviseRun(runs[index] ?? run, { number: index + 1 }),
      watched,
    }));
  }

  #current(stream: Stream | undefined, event: ParsedEvent, record: LogRecord, place: Place | undefined): RunCollector {
    if (stream && !beginsAnother(stream.current, event)) return stream.route(event);
    enforce("runs in a file", ++this.#runs);
    const current = new RunCollector(record, place, this.#options, stream?.current.names.forNextRun());
    if (stream) stream.begin(current, event.kind === "run-started" && event.form === undefined);
    else this.#streams.set(writerOf(record), new Stream(current, (run, isInOrder) => this.#retire(run, isInOrder)));
    for (const early of stream || !place ? [] : this.#earlySecrets) {
      if (early.writer === writerOf(record) && !isBefore(early.place, current.collectors.extent.start))
        current.secret(early.kind, early.place);
    }
    return current;
  }

  #retire(collector: RunCollector, isInOrder: boolean): void {
    const verdict = verdictIfRun(collector);
    if (!verdict) return;
    const run = new EndedRun(verdict, collector.watched);
    this.#ended.push(run);
    // The runs of several writers, or of a stack, are judged by one another in more ways.
    const isPlain = isInOrder && this.#streams.size === 1 && this.#stacks.stacks.length === 0;
    if (isPlain && this.#repeated && !this.#repeated.isFull) this.#repeated.add(run, verdict);
    else if (this.#shelf) this.#shelf.add(run.conclude());
    else run.conclude();
  }
}

function verdictIfRun(collector: RunCollector, isWorthy = isRun) {
  const facts = collector.facts();
  return collector.watched.size > 0 || isWorthy(facts) ? verdictOn(facts) : undefined;
}

function conclude(collector: RunCollector, isWorthy?: typeof isRun): BuiltRun[] {
  const verdict = verdictIfRun(collector, isWorthy);
  return verdict ? [new EndedRun(verdict, collector.watched).conclude()] : [];
}

const isBefore = (a: Place, b: Place) => a.line < b.line || (a.line === b.line && a.column < b.column);

const byEnd = (a: BuiltRun, b: BuiltRun) =>
  Number(isBefore(b.run.end, a.run.end)) - Number(isBefore(a.run.end, b.run.end));
