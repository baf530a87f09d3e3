import type { LogRecord, Parser } from "@tftrace/core";
import { outsideFirst, prepare } from "../plugins/driver.ts";
import type { Registered, Registry } from "../plugins/registry.ts";

function wholeText({ message, body, json }: LogRecord): string {
  const text = body === "" ? message : `${message}\n${body}`;
  return json ? `${text}\n${JSON.stringify({ ...json, "@message": undefined })}` : text;
}

const skimsOf = (entries: readonly Registered<Pick<Parser, "name" | "skim">>[]) =>
  entries
    .filter(({ entry }) => entry.skim)
    .map((each) => prepare(each, "skim", (record: LogRecord) => each.entry.skim?.(record)));

/** Gives the part of a record that can give a secret away: all of it, unless a parser or a provider's entry knows better. */
export function textToScan({ parsers, providers, secrets }: Registry): (record: LogRecord) => string {
  const ofAny = skimsOf(parsers);
  // What is routine to the built-in finders, such as a host's name, may be just what another looks for.
  const trusted = secrets.every(({ builtIn }) => builtIn) ? providers : providers.filter(({ builtIn }) => !builtIn);
  const ofPlugins = [...ofAny, ...skimsOf(outsideFirst(trusted))];
  return (record) => {
    for (const skim of record.plugin === undefined ? ofAny : ofPlugins) {
      const text = skim(record);
      if (typeof text === "string") return text;
    }
    return wholeText(record);
  };
}
