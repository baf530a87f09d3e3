import type { LogRecord, ParsedEvent, Parser, Place, ProviderReader } from "@tftrace/core";
import { writerOf } from "@tftrace/report-builder";
import { authorOf, Dispatch, passes } from "./parse/dispatch.ts";
import { diagnosed, Providers } from "./parse/providers.ts";
import { type Outlet, type Reader, readersOf, recordHook, startReader } from "./parse/reader.ts";
import { call, outsideFirst } from "./plugins/driver.ts";
import type { Registry } from "./plugins/registry.ts";

export { placeEvent } from "./parse/reader.ts";

export type EventSink = (event: ParsedEvent, record: LogRecord, place: Place | undefined) => void;

/** What is costly to read, and not always wanted. */
export interface Detail {
  buildSteps?: boolean | undefined;
  /** Default: true. */
  httpContent?: boolean | undefined;
}

interface Readers {
  parsers: readonly Reader<Parser>[];
  providers: readonly Reader<ProviderReader>[];
}

interface Unit {
  outlet: Outlet;
  parsers: Dispatch<(record: LogRecord) => void>;
  providers: Providers;
  end(): void;
}

/** Shows each record to the parsers that want it and then to the providers' entries, with a set of both for each unit and sender. */
export class Parsers {
  readonly #readers: Readers;
  readonly #sink: EventSink;
  readonly #detail: Detail;
  readonly #units = new Map<string | undefined, Unit>();

  private constructor(readers: Readers, sink: EventSink, detail: Detail) {
    this.#readers = readers;
    this.#sink = sink;
    this.#detail = detail;
  }

  static async create({ parsers, providers }: Registry, sink: EventSink, detail: Detail = {}): Promise<Parsers> {
    const readers = { parsers: await readersOf(parsers), providers: await readersOf(outsideFirst(providers)) };
    return new Parsers(readers, sink, detail);
  }

  read(record: LogRecord): void {
    const unit = this.#units.get(writerOf(record)) ?? this.#start(record);
    unit.outlet.record = record;
    const author = authorOf(record);
    for (const route of unit.parsers.routes(author, record)) if (passes(route, record)) route.target(record);
    unit.providers.read(author, record);
  }

  end(): void {
    for (const unit of this.#units.values()) unit.end();
  }

  #start(record: LogRecord): Unit {
    const outlet: Outlet = {
      record,
      emit: (event, place) => {
        if (event.kind === "run-started") providers.endRun();
        this.#sink(event.kind === "error" ? diagnosed(this.#readers.providers, event) : event, outlet.record, place);
      },
    };
    const { buildSteps = false, httpContent = true } = this.#detail;
    const providers = new Providers(this.#readers.providers, outlet, { skipHeaders: !httpContent });
    const parsers = this.#readers.parsers.map((reader) => {
      const { callee } = reader;
      const handler = startReader(reader, outlet, (emit) => callee.entry.start({ emit, buildSteps }));
      return {
        target: recordHook(reader, "record", handler.record.bind(handler)),
        filters: callee.entry.wants,
        end: () => call(callee, "end", () => handler.end?.()),
      };
    });
    const end = () => {
      providers.endRun();
      for (const parser of parsers) parser.end();
    };
    const unit = { outlet, parsers: new Dispatch(parsers), providers, end };
    this.#units.set(writerOf(record), unit);
    return unit;
  }
}
