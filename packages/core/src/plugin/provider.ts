import type { ParsedEvent, Place } from "../model/event.ts";
import type { Refusal } from "../model/provider.ts";
import type { LogRecord } from "../model/record.ts";
import type { Entry, Overriding } from "./entry.ts";
import type { RecordFilter } from "./parser.ts";

/**
 * What one provider or SDK logs of its requests, retries and waits, as events.
 * A record is offered to one entry after another until one claims it. Outside entries are asked before the built-in ones.
 */
export interface ProviderReader extends Entry {
  /** It is offered the records that pass any of these. Without it, all. */
  wants?: readonly RecordFilter[];
  /** Called once for each run that has a record for it. */
  start(context: ProviderContext): ProviderHandler;
  /** Recognises an error of its API, from the error's text on one line. The first entry to answer counts. */
  diagnose?(text: string): Refusal | undefined;
  /** Any record of a plugin, wanted or not, less what is routine. It is searched only if that part shows a secret. */
  skim?(record: LogRecord): string | undefined;
}

export interface ProviderContext extends Overriding<ProviderReader> {
  /** The event is placed at the current record, unless `place` says otherwise. */
  emit(event: ParsedEvent, place?: Place): void;
  /** No header will be kept, as in a summary, so the events may leave them out. */
  skipHeaders?: boolean;
}

export interface ProviderHandler {
  /** Returns true to claim the record. Parsers see it all the same. */
  record(record: LogRecord): boolean | undefined;
  /**
   * For text that was logged as one record for each line. After a claim, it gets the same writer's next records,
   * wanted or not, for as long as it claims them. The first that it does not claim is offered as usual.
   */
  follow?(record: LogRecord): boolean | undefined;
  /** The run is over. */
  end?(): void;
}
