import { type Plugin, suggestNames, TftraceError } from "@tftrace/core";
import { compileCheck } from "../schema-check.ts";
import { inCode } from "../validate.ts";
import { LISTS, type ListName } from "./lists.ts";
import type { CheckedSource, PluginSource } from "./registry.ts";

// A schema's `expected` is what the message says that a wrong value must be.
const NAME = { expected: "a name without spaces", type: "string", pattern: "^[^\\s\\p{Cc}]+$" };
const STRING = { expected: "a string", type: "string" };
const BOOLEAN = { expected: "true or false", type: "boolean" };
const FUNCTION = { expected: "a function", isFunction: true };
const LANDMARKS = {
  expected: "a list of regular expressions",
  type: "array",
  items: { type: "object", required: ["source"] },
};
const OPTIONS = {
  expected: 'a JSON Schema with type "object" and properties',
  type: "object",
  required: ["type", "properties"],
  properties: { type: { const: "object" }, properties: { type: "object", additionalProperties: { type: "object" } } },
};

const STRINGS = { expected: "a list of strings", type: "array", items: STRING };
const RECORD_FILTERS = {
  expected: "a list of filters",
  type: "array",
  items: {
    type: "object",
    additionalProperties: false,
    properties: {
      from: { type: "array", items: { enum: ["core", "plugin", "console"] } },
      providers: STRINGS,
      levels: { type: "array", items: { enum: ["trace", "debug", "info", "warn", "error"] } },
      startsWith: STRINGS,
      includes: STRINGS,
      multiline: { const: true },
    },
  },
};

/** What an entry of each list may have, besides its name, its description and its hook. */
const FIELDS: Record<ListName, object> = {
  wrappers: { last: BOOLEAN, landmarks: LANDMARKS },

  documents: { input: { enum: ["text", "folder"] }, wants: FUNCTION },

  parsers: { skim: FUNCTION, vouch: FUNCTION, vouchForError: FUNCTION, wants: RECORD_FILTERS, landmarks: LANDMARKS },

  providers: { wants: RECORD_FILTERS, diagnose: FUNCTION, skim: FUNCTION },

  secrets: {
    keywords: { expected: "a list of words", type: "array", items: { type: "string", minLength: 1 } },
    scope: { enum: ["log", "output", "redact"] },
  },

  analyzers: { watch: FUNCTION, help: STRING, level: { enum: ["error", "warning", "note"] }, options: OPTIONS },

  transforms: { automatic: BOOLEAN, options: OPTIONS },

  exporters: {
    extensions: { type: "array", items: { expected: 'an extension such as ".csv"', type: "string", pattern: "^\\.." } },
    options: OPTIONS,
  },
};

const listOf = (list: ListName) => ({
  expected: "a list of objects",
  type: "array",
  items: {
    type: "object",
    required: ["name", "description", LISTS[list].hook],
    properties: { name: NAME, description: STRING, override: BOOLEAN, [LISTS[list].hook]: FUNCTION, ...FIELDS[list] },
  },
});

const LIST_NAMES = Object.keys(LISTS).filter((key): key is ListName => key in LISTS);

let checkShape: ReturnType<typeof compileCheck> | undefined;

export function checkSource(source: PluginSource): CheckedSource {
  const { plugin, origin } = source;
  assertPlugin(plugin, origin);
  return { ...source, plugin };
}

const isFields = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function assertPlugin(plugin: unknown, origin: string): asserts plugin is Plugin {
  const fault = isFields(plugin)
    ? faultOf(plugin)
    : "its default export must be an object such as { name, apiVersion: 1, exporters }";
  if (!fault) return;
  const label = isFields(plugin) && typeof plugin.name === "string" ? `"${plugin.name}" (${origin})` : origin;
  throw new TftraceError("plugin", `Plugin ${label} cannot be loaded: ${fault}.`);
}

function faultOf(plugin: Readonly<Record<string, unknown>>): string | undefined {
  if (plugin.apiVersion !== 1) {
    return `its apiVersion is ${JSON.stringify(plugin.apiVersion) ?? "missing"}, and this tftrace takes 1`;
  }
  for (const [key, value] of Object.entries(plugin)) {
    // A plugin may carry notes of its own, such as `provider: "aws"`. Only what could be entries is a misspelling.
    const [meant = key] = key in LISTS || ![value].flat().every(isFields) ? [] : suggestNames(key, LIST_NAMES);
    if (meant !== key && !(meant in plugin)) return `"${key}" must be the list "${meant}"`;
  }
  if (LIST_NAMES.every((list) => plugin[list] === undefined))
    return `it has none of the lists ${LIST_NAMES.join(", ")}`;
  const lists = Object.fromEntries(LIST_NAMES.map((list) => [list, listOf(list)]));
  checkShape ??= compileCheck({ required: ["name"], properties: { name: NAME, ...lists } }, { validateSchema: false });
  const fault = checkShape(plugin);
  return fault && inCode(fault);
}
