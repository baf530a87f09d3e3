import type { LogRecord } from "@tftrace/core";
import { type Detail, type EventSink, Parsers } from "./parsers.ts";
import type { Registry } from "./plugins/registry.ts";
import { RecordReader } from "./read/record-reader.ts";
import { type Scout, type ScoutedSink, Scouting } from "./scout/scouting.ts";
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
  const observing: ScoutedSink = {
    event: sink.event.bind(sink),
    record: (each, scouted) => sink.record(each, secrets.observe(each, scouted)),
  };
  const scouting = scout && new Scouting(scout, secrets, observing);
  const next = scouting ?? observing;
  const parsers = await Parsers.create(registry, next.event.bind(next), options);
  const record = (each: LogRecord) => {
    parsers.read(each);
    next.record(each);
  };
  const reader = new RecordReader(registry, { record }, firstLine);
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
