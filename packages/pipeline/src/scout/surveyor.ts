import type { LogRecord } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { RecordReader } from "../read/record-reader.ts";
import type { Sighting } from "../secrets/finders.ts";
import { NO_SIGHTINGS, RecordSearch } from "../secrets/record-search.ts";

/** What a scout made of the records that end in one piece of text, by their lines. */
export interface Survey {
  /** Of each record that it searched. */
  readonly lengths: Map<number, number>;
  /** Of those in which it found something. */
  readonly sightings: Map<number, readonly Sighting[]>;
}

const emptySurvey = (): Survey => ({ lengths: new Map(), sightings: new Map() });

const lengthOf = ({ message, body }: LogRecord) => message.length + body.length;

/** Undefined unless the scout's record ended where this one does. It begins in mid-log, and has no wrappers. */
export const lookUp = ({ lengths, sightings }: Survey, record: LogRecord): readonly Sighting[] | undefined =>
  lengths.get(record.line) === lengthOf(record) ? (sightings.get(record.line) ?? NO_SIGHTINGS) : undefined;

/** A scout's work. It takes the pieces of a log in turn, the first of which begins somewhere in that line. */
export function surveyor(registry: Registry, firstLine: number): (text: string) => Survey {
  const search = new RecordSearch(registry);
  let survey = emptySurvey();
  const record = (each: LogRecord) => {
    const sightings = each.line > firstLine && !each.flattened ? search.alone(each) : undefined;
    if (sightings) survey.lengths.set(each.line, lengthOf(each));
    if (sightings?.length) survey.sightings.set(each.line, sightings);
  };
  const reader = new RecordReader({ ...registry, wrappers: [] }, { record }, firstLine);
  return (text) => {
    survey = emptySurvey();
    reader.write(text);
    return survey;
  };
}
