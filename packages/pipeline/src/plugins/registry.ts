import { type Plugin, type SecretFinder, TftraceError } from "@tftrace/core";
import { type EntryOf, LISTS, type ListName, type Stage } from "./lists.ts";
import { inPlaceOf } from "./override.ts";

export interface PluginSource {
  plugin: unknown;
  /** Where it came from, as the user would name it: a path, a package or `built-in`. */
  origin: string;
  builtIn?: boolean;
}

export interface CheckedSource extends PluginSource {
  plugin: Plugin;
}

export interface Registered<T> {
  entry: T;
  stage: Stage;
  plugin: string;
  origin: string;
  builtIn: boolean;
  /** Those of its registry, which mask the words of its failure. */
  finders(): readonly SecretFinder[];
}

/** Every stage's entries, in order of registration. An override stands in the place of what it replaced. */
export type Registry = { [List in ListName]: readonly Registered<EntryOf<List>>[] };

export function registerAll(sources: readonly CheckedSource[]): Registry {
  const finders = () => registry.secrets.map(({ entry }) => entry);
  const registry: Registry = {
    wrappers: register(sources, "wrappers", finders),
    documents: register(sources, "documents", finders),
    parsers: register(sources, "parsers", finders),
    providers: register(sources, "providers", finders),
    secrets: register(sources, "secrets", finders),
    analyzers: register(sources, "analyzers", finders),
    transforms: register(sources, "transforms", finders),
    exporters: register(sources, "exporters", finders),
  };
  return registry;
}

/** The built-ins, and then the others. Only those have their shape checked, so that a plain start does not load ajv. */
export async function loadRegistry(
  builtIns: readonly Plugin[],
  others: readonly PluginSource[] = [],
): Promise<Registry> {
  const checked = others.length === 0 ? [] : others.map((await import("./shape.ts")).checkSource);
  return registerAll([...builtIns.map((plugin) => ({ plugin, origin: "built-in", builtIn: true })), ...checked]);
}

/** Nobody chooses these by name, and a release that adds one must not lock out a plugin that had the name first. */
const UNCHOSEN: readonly ListName[] = ["wrappers", "providers", "secrets"];

function register<List extends ListName>(
  sources: readonly CheckedSource[],
  list: List,
  finders: Registered<unknown>["finders"],
): Registered<EntryOf<List>>[] {
  const { stage, hook } = LISTS[list];
  const entries: Registered<EntryOf<List>>[] = [];
  for (const { plugin, origin, builtIn = false } of sources) {
    const listed: readonly EntryOf<List>[] = plugin[list] ?? [];
    for (const added of listed) {
      const at = entries.findLastIndex(({ entry }) => entry.name === added.name);
      const standsBeside = UNCHOSEN.includes(list) && !builtIn && !added.override && entries[at]?.builtIn;
      const taken = standsBeside ? undefined : entries[at];
      if (taken && !added.override) {
        throw new TftraceError(
          "plugin",
          `Plugin "${plugin.name}" (${origin}) has the ${stage} "${added.name}", but so has "${taken.plugin}" (${taken.origin}). ` +
            "Rename it, or give it `override: true` to take the other's place.",
        );
      }
      const entry = taken ? inPlaceOf(taken.entry, added, hook) : added;
      entries[taken ? at : entries.length] = { entry, stage, plugin: plugin.name, origin, builtIn, finders };
    }
  }
  return entries;
}

/** The entry of that name, or an error that lists those that there are. */
export function findEntry<T extends { name: string }>(
  entries: readonly Registered<T>[],
  name: string,
  noun: string,
  namedIn?: string,
): Registered<T> {
  const found = entries.find(({ entry }) => entry.name === name);
  if (found) return found;
  const names = entries.map(({ entry }) => entry.name).join(", ");
  const where = namedIn ? `, which ${namedIn} names` : "";
  throw new TftraceError("usage", `There is no ${noun} "${name}"${where}. Choose from: ${names}.`);
}
