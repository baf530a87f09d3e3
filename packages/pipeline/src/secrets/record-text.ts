import type { LogRecord, Parser } from "@tftrace/core";
import { outsideFirst, prepare } from "../plugins/driver.ts";
import type { Registered, Registry } from "../plugins/registry.ts";

function wholeText({ message, body, json }: LogRecord): string {
  const text = body === "" ? message : `${message}\n${body}`;
  return json ? `${text}\n${JSON.stringify({ ...json, "@message": undefined })}` : text;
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

/** Gives the part of a record that can give a secret away: all of it, unless a parser knows better. */
export function textToScan({ parsers }: Registry): (record: LogRecord) => string {
  const skim = firstSkim(parsers);
  return (record) => skim(record) ?? wholeText(record);
}

/** Gives the part of a plugin's record that tells whether it is worth a search, if a provider's entry knows one. */
export function textToGlanceAt({ providers, secrets }: Registry): Skim {
  // What is routine to the built-in finders, such as a host's name, may be just what another looks for.
  const trusted = secrets.every(({ builtIn }) => builtIn) ? providers : providers.filter(({ builtIn }) => !builtIn);
  const skim = firstSkim(outsideFirst(trusted));
  return (record) => (record.plugin === undefined ? undefined : skim(record));
}
