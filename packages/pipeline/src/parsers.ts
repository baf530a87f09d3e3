import type { LogEvent, LogRecord, ParsedEvent, Parser, Place, RecordHandler } from "@tftrace/core";
import { TftraceError } from "@tftrace/core";
import { onBehalfOf, pluginFailure, refuseAsync } from "./plugins/guard.ts";
import type { Registered, Registry } from "./plugins/registry.ts";
import { loadValidators, type Validators } from "./validate.ts";

export type EventSink = (event: ParsedEvent, record: LogRecord, place: Place | undefined) => void;

interface Unit {
  handlers: { parser: Registered<Parser>; handler: RecordHandler }[];
  record: LogRecord;
}

export function placeEvent(event: ParsedEvent, record: LogRecord, place: Place | undefined): LogEvent {
  const { line, column, time } = place ?? record;
  return { ...event, line, column, time, unit: record.unit };
}

/** Shows every record to every parser, with a set of parsers for each Terragrunt unit. */
export class Parsers {
  readonly #parsers: Registry["parsers"];
  readonly #sink: EventSink;
  readonly #buildSteps: boolean;
  readonly #validators: Validators | undefined;
  readonly #units = new Map<string | undefined, Unit>();

  private constructor(parsers: Registry["parsers"], sink: EventSink, buildSteps: boolean, validators?: Validators) {
    this.#parsers = parsers;
    this.#sink = sink;
    this.#buildSteps = buildSteps;
    this.#validators = validators;
  }

  static async create({ parsers }: Registry, sink: EventSink, buildSteps = false): Promise<Parsers> {
    const validators = parsers.every(({ builtIn }) => builtIn) ? undefined : await loadValidators();
    return new Parsers(parsers, sink, buildSteps, validators);
  }

  read(record: LogRecord): void {
    const unit = this.#units.get(record.unit) ?? this.#start(record);
    unit.record = record;
    for (const { parser, handler } of unit.handlers) {
      try {
        handler.record(record);
      } catch (cause) {
        throw failure(parser, cause);
      }
    }
  }

  end(): void {
    for (const { parser, handler } of [...this.#units.values()].flatMap(({ handlers }) => handlers)) {
      try {
        handler.end?.();
      } catch (cause) {
        throw failure(parser, cause);
      }
    }
  }

  #start(record: LogRecord): Unit {
    const unit: Unit = { handlers: [], record };
    this.#units.set(record.unit, unit);
    for (const parser of this.#parsers) {
      const emit = parser.builtIn
        ? (event: ParsedEvent, place?: Place) => this.#sink(event, unit.record, place)
        : (event: ParsedEvent, place?: Place) => this.#emitChecked(event, unit.record, place);
      try {
        const handler = call(parser, "start", () => parser.entry.start({ emit, buildSteps: this.#buildSteps }));
        unit.handlers.push({ parser, handler: parser.builtIn ? handler : isolated(parser, handler) });
      } catch (cause) {
        throw failure(parser, cause);
      }
    }
    return unit;
  }

  #emitChecked(event: ParsedEvent, record: LogRecord, place: Place | undefined): void {
    const fault = this.#validators?.checkEvent(placeEvent(event, record, place));
    if (fault) throw new Error(`it emitted an invalid event at line ${record.line}: ${fault}`);
    this.#sink(JSON.parse(JSON.stringify(event)), record, place && { ...place });
  }
}

const call = <T>(parser: Registered<Parser>, name: string, work: () => T): T =>
  refuseAsync(name, onBehalfOf(parser, "parser", work));

/** An outside parser gets its own copy of each record. */
function isolated(parser: Registered<Parser>, handler: RecordHandler | undefined): RecordHandler {
  if (typeof handler?.record !== "function") throw new Error("start() must return { record(record) }.");
  return {
    record: (record) =>
      call(parser, "record", () => handler.record({ ...record, json: record.json && structuredClone(record.json) })),
    end: () => call(parser, "end", () => handler.end?.()),
  };
}

/** A limit is the input's doing, whichever parser's event passed it. */
const failure = (parser: Registered<Parser>, cause: unknown) =>
  cause instanceof TftraceError && cause.code === "limit" ? cause : pluginFailure(parser, "parser", cause);
