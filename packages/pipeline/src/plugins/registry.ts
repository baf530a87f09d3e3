import { type Analyzer, type Exporter, type Parser, TftraceError, type Transform } from "@tftrace/core";
import { assertPlugin } from "./shape.ts";

export interface PluginSource {
  plugin: unknown;
  /** Where it came from, as the user would name it: a path, a package or `built-in`. */
  origin: string;
  builtIn?: boolean;
}

export interface Registered<T> {
  entry: T;
  plugin: string;
  origin: string;
  builtIn: boolean;
}

/** Every stage's entries, in order of registration. An override stands in the place of what it replaced. */
export interface Registry {
  parsers: readonly Registered<Parser>[];
  analyzers: readonly Registered<Analyzer>[];
  transforms: readonly Registered<Transform>[];
  exporters: readonly Registered<Exporter>[];
}

export type Stage = "parser" | "analyzer" | "transform" | "exporter";

export function createRegistry(plugins: readonly PluginSource[]): Registry {
  const parsers = new Map<string, Registered<Parser>>();
  const analyzers = new Map<string, Registered<Analyzer>>();
  const transforms = new Map<string, Registered<Transform>>();
  const exporters = new Map<string, Registered<Exporter>>();

  for (const { plugin, origin, builtIn = false } of plugins) {
    assertPlugin(plugin, origin);
    const owner = { plugin: plugin.name, origin, builtIn };
    for (const entry of plugin.parsers ?? []) register(parsers, "parser", { entry, ...owner });
    for (const entry of plugin.analyzers ?? []) register(analyzers, "analyzer", { entry, ...owner });
    for (const entry of plugin.transforms ?? []) {
      register(transforms, "transform", { entry: inPlaceOf(transforms.get(entry.name)?.entry, entry), ...owner });
    }
    for (const entry of plugin.exporters ?? []) register(exporters, "exporter", { entry, ...owner });
  }
  return {
    parsers: [...parsers.values()],
    analyzers: [...analyzers.values()],
    transforms: [...transforms.values()],
    exporters: [...exporters.values()],
  };
}

/** What replaces an automatic transform is automatic too, unless it says otherwise. */
function inPlaceOf(replaced: Transform | undefined, added: Transform): Transform {
  if (!replaced?.automatic) return added;
  const { name, description, override, automatic = true } = added;
  return { name, description, override, automatic, transform: (context) => added.transform(context) };
}

function register<T extends { name: string; override?: boolean }>(
  entries: Map<string, Registered<T>>,
  stage: Stage,
  added: Registered<T>,
): void {
  const { name, override } = added.entry;
  const taken = entries.get(name);
  if (taken && !override) {
    throw new TftraceError(
      "plugin",
      `Plugin "${added.plugin}" (${added.origin}) has the ${stage} "${name}", but so has "${taken.plugin}" (${taken.origin}). ` +
        "Rename it, or give it `override: true` to take the other's place.",
    );
  }
  entries.set(name, added);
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
