import type { Analyzer, Exporter, Parser, Plugin, Transform } from "./contract.ts";
import type { OptionsSchema } from "./options.ts";

// These only give types: a plain object of the same shape is as good a plugin.

export const definePlugin = (plugin: Plugin): Plugin => plugin;

export const defineParser = (parser: Parser): Parser => parser;

/** Infers the type of `watched` from what `watch` returns. */
export const defineAnalyzer = <Watched = never>(analyzer: Analyzer<Watched>): Analyzer<Watched> => analyzer;

export const defineTransform = (transform: Transform): Transform => transform;

/** Infers the type of `options` from the option schema. */
export const defineExporter = <const Schema extends OptionsSchema>(exporter: Exporter<Schema>): Exporter<Schema> =>
  exporter;
