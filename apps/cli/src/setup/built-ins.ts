import analyzers from "@tftrace/analyzers";
import dot from "@tftrace/exporter-dot";
import har from "@tftrace/exporter-har";
import html from "@tftrace/exporter-html";
import json from "@tftrace/exporter-json";
import markdown from "@tftrace/exporter-markdown";
import mermaid from "@tftrace/exporter-mermaid";
import otlp from "@tftrace/exporter-otlp";
import perfetto from "@tftrace/exporter-perfetto";
import sarif from "@tftrace/exporter-sarif";
import consoleParser from "@tftrace/parser-console";
import graphParser from "@tftrace/parser-graph";
import logParser from "@tftrace/parser-log";
import { createRegistry, type PluginSource, type Registry } from "@tftrace/pipeline";
import transforms from "@tftrace/transforms";

const PARSERS = [logParser, consoleParser, graphParser];
const EXPORTERS = [dot, mermaid, json, sarif, html, markdown, perfetto, otlp, har];

/** The built-in plugins, and then these. */
export const registryWith = (plugins: readonly PluginSource[]): Registry =>
  createRegistry([
    ...[...PARSERS, analyzers, transforms, ...EXPORTERS].map((plugin) => ({
      plugin,
      origin: "built-in",
      builtIn: true,
    })),
    ...plugins,
  ]);
