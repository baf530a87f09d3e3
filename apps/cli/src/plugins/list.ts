import type { Analyzer, Exporter, OptionSchema, Transform } from "@tftrace/core";
import type { Registry } from "@tftrace/pipeline";
import type { Registered } from "@tftrace/pipeline/internal";
import { oneLine } from "../io/terminal.ts";

export const listPlugins = ({ parsers, analyzers, transforms, exporters }: Registry): string =>
  [
    section("Parsers", parsers, () => []),
    section("Analyzers", analyzers, ({ level = "warning" }: Analyzer) => [level]),
    section("Transforms", transforms, ({ automatic }: Transform) => (automatic ? ["automatic"] : [])),
    section("Exporters", exporters, ({ extensions = [] }: Exporter) => extensions, optionLines),
  ].join("\n");

function section<T extends { name: string; description: string }>(
  title: string,
  entries: readonly Registered<T>[],
  traitsOf: (entry: T) => readonly string[],
  detailsOf: (entry: T) => string[] = () => [],
): string {
  const width = entries.reduce((widest, { entry }) => Math.max(widest, entry.name.length), 0);
  const row = (name: string, text: string) => `  ${name.padEnd(width)}  ${oneLine(text)}\n`;
  const rows = entries.flatMap(({ entry, plugin, origin, builtIn }) => [
    row(
      entry.name,
      `${entry.description} (${[...traitsOf(entry), builtIn ? origin : `${plugin} from ${origin}`].join(", ")})`,
    ),
    ...detailsOf(entry).map((detail) => row("", detail)),
  ]);
  return `${title}\n${rows.join("")}`;
}

function optionLines({ options }: Exporter): string[] {
  return Object.entries(options?.properties ?? {}).map(([key, option]) => {
    const fallback = option.default === undefined ? "" : `(default: ${JSON.stringify(option.default)})`;
    const required = options?.required?.includes(key) ? "(required)" : "";
    return [`--option ${key}=${placeholder(option)}`, option.description, fallback || required]
      .filter(Boolean)
      .join("  ");
  });
}

function placeholder({ type, enum: members, items }: OptionSchema): string {
  if (members) return members.join("|");
  if (type === "array") return `${placeholder(items ?? {})}...`;
  return type === "boolean" ? "true|false" : `<${type ?? "value"}>`;
}
