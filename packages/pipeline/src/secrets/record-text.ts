import { fullTextOf, type LogRecord, type Parser } from "@tftrace/core";
import { outsideFirst, prepare } from "../plugins/driver.ts";
import type { Registered, Registry } from "../plugins/registry.ts";

/** What is searched of a record. */
export interface RecordText {
  /** The part that can give a secret away: all of it, unless a parser knows better. */
  readonly whole: string;
  /** The part that tells whether that is worth a search, if a provider's entry knows one. */
  readonly glance: string | undefined;
}

const NOTHING: RecordText = { whole: "", glance: undefined };

function wholeText(record: LogRecord): string {
  const text = fullTextOf(record);
  return record.json ? `${text}\n${JSON.stringify({ ...record.json, "@message": undefined })}` : text;
}

type Skim = (record: LogRecord) => string | undefined;

/** Asks the entries that have a `skim`, until one answers. */
function firstSkim(entries: readonly Registered<Pick<Parser, "name" | "skim">>[]): Skim {
  const hooks = entries
    .filter(({ entry }) => entry.skim)
    .map((each) => prepare(each, "skim", (record: LogRecord) => each.entry.skim?.(record)));
  return (record) => {
    for (const skim of hooks) {
      const text = skim(record);
      if (typeof text === "string") return text;
    }
    return undefined;
  };
}

export function textsFor({ parsers, providers, secrets }: Registry): (record: LogRecord) => RecordText {
  // What is routine to the built-in finders, such as a host's name, may be just what another looks for.
  const trusted = secrets.every(({ builtIn }) => builtIn) ? providers : providers.filter(({ builtIn }) => !builtIn);
  const skim = firstSkim(parsers);
  const glanceAt = firstSkim(outsideFirst(trusted));
  return (record) => {
    const whole = skim(record) ?? wholeText(record);
    return whole === "" ? NOTHING : { whole, glance: record.plugin === undefined ? undefined : glanceAt(record) };
  };
}
