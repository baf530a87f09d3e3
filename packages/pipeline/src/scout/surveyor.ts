import type { LogRecord } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { RecordReader } from "../read/record-reader.ts";
import type { Sighting } from "../secrets/finders.ts";
import { NO_SIGHTINGS, RecordSearch } from "../secrets/record-search.ts";

/** What a scout made of the records that end in one piece of text. */
export interface Survey {
  /** The line and then the length of each that it searched. A map would cross between threads entry by entry. */
  readonly searched: Float64Array;
  /** By line, of those in which it found something. */
  readonly sightings: Map<number, readonly Sighting[]>;
}

/** Undefined unless the scout's record ended where this one does. It begins in mid-log, and has no wrappers. */
export type LookUp = (record: LogRecord) => readonly Sighting[] | undefined;

const lengthOf = ({ message, body }: LogRecord) => message.length + body.length;

/** Takes the records in the order of their lines. */
export function lookUpIn({ searched, sightings }: Survey): LookUp {
  let at = 0;
  return (record) => {
    while (at < searched.length && (searched[at] ?? 0) < record.line) at += 2;
    if (searched[at] !== record.line || searched[at + 1] !== lengthOf(record)) return undefined;
    return sightings.get(record.line) ?? NO_SIGHTINGS;
  };
}

/** A scout's work. It takes the pieces of a log in turn, the first of which begins somewhere in that line. */
export function surveyor(registry: Registry, firstLine: number): (text: string) => Survey {
  const search = new RecordSearch(registry);
  const searched: number[] = [];
  let sightings: Survey["sightings"];
  const record = (each: LogRecord) => {
    const found = each.line > firstLine && !each.flattened ? search.alone(each) : undefined;
    if (found) searched.push(each.line, lengthOf(each));
    if (found?.length) sightings.set(each.line, found);
  };
  const reader = new RecordReader({ ...registry, wrappers: [] }, { record }, firstLine);
  return (text) => {
    sightings = new Map();
    reader.write(text);
    return { searched: new Float64Array(searched.splice(0)), sightings };
  };
}
