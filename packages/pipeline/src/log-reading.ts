import type { LogRecord } from "@tftrace/core";
import { type Detail, type EventSink, Parsers } from "./parsers.ts";
import type { Registry } from "./plugins/registry.ts";
import { RecordReader } from "./read/record-reader.ts";
import { type Scout, Scouting } from "./scout/scouting.ts";
import type { Secrets } from "./secrets/secrets.ts";

/** Takes what is read of a log. */
export interface LogSink {
  event: EventSink;
  /** A record has been read, and its events given. `secrets` are the kinds of credential in it. */
  record(record: LogRecord, secrets: readonly string[] | undefined): void;
}

export interface LogOptions extends Detail {
  registry: Registry;
  /** The number of the text's first line. Default: 1. */
  firstLine?: number;
  scout?: Scout | undefined;
}

/** A log's text to records, and those to events. */
export interface LogReading extends Pick<RecordReader, "gaps"> {
  /** With a scout, the pieces of the text must come this way before they are written. */
  through: Scouting["through"] | undefined;
  write(text: string): void;
  /** The last record is whole, though the parsers may hear more. */
  flush(): void;
  end(): void;
}

export async function startLog(options: LogOptions, secrets: Secrets, sink: LogSink): Promise<LogReading> {
  const { registry, firstLine, scout } = options;
  const parsers = await Parsers.create(registry, sink.event.bind(sink), options);
  const record = (each: LogRecord) => {
    const kinds = secrets.observe(each, scouting?.sightingsIn(each));
    parsers.read(each);
    sink.record(each, kinds);
  };
  const reader = new RecordReader(registry, { record }, firstLine);
  const scouting: Scouting | undefined = scout && new Scouting(scout, reader, secrets);
  return {
    gaps: reader.gaps,
    through: scouting?.through.bind(scouting),
    write: (text) => reader.write(text),
    flush: () => reader.end(),
    end() {
      reader.end();
      parsers.end();
    },
  };
}
