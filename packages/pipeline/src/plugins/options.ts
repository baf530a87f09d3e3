import { type Exporter, type OptionSchema, type OptionsSchema, TftraceError } from "@tftrace/core";
import { pluginFailure } from "./guard.ts";
import type { Registered } from "./registry.ts";

export type OptionValues = Readonly<Record<string, unknown>>;

/** The given options, converted to the types that the exporter's schema states, with its defaults for the rest. */
export async function resolveOptions(exporter: Registered<Exporter>, given: OptionValues = {}): Promise<OptionValues> {
  const { name, options: schema = { type: "object", properties: {} } } = exporter.entry;
  const known = Object.keys(schema.properties);
  const refusal = (fault: string) =>
    new TftraceError(
      "usage",
      `${fault}. The format "${name}" has ${known.length > 0 ? `the options: ${known.join(", ")}` : "no options"}.`,
    );

  const stated = Object.entries(given).filter(([, value]) => value !== undefined);
  const unknown = stated.find(([key]) => !known.includes(key));
  if (unknown && schema.additionalProperties !== true) throw refusal(`There is no option "${unknown[0]}"`);

  const defaults = Object.entries(schema.properties)
    .filter(([, option]) => option.default !== undefined)
    .map(([key, option]) => [key, option.default]);
  const values: OptionValues = structuredClone(Object.fromEntries([...defaults, ...stated]));
  if (exporter.builtIn && stated.length === 0 && !schema.required?.length) return values;

  const { compileCheck } = await import("../schema-check.ts");
  let fault: string | undefined;
  try {
    const wrongDefault = compileCheck({ ...schema, required: [] })(Object.fromEntries(defaults));
    if (wrongDefault) throw new Error(`the default of ${wrongDefault}`);
    fault = compileCheck(withTypes(schema), { coerceTypes: "array" })(values);
  } catch (cause) {
    throw pluginFailure(exporter, "exporter", cause);
  }
  if (fault) throw refusal(`Wrong option: ${fault}`);
  return values;
}

/** Text is converted only to a stated type, which a choice of numbers implies. */
function withTypes(schema: OptionsSchema): OptionsSchema {
  const typed = (option: OptionSchema): OptionSchema => ({
    ...(option.enum?.every((value) => typeof value === "number") && { type: "number" }),
    ...option,
    ...(option.items && { items: typed(option.items) }),
  });
  const properties = Object.entries(schema.properties).map(([key, option]) => [key, typed(option)]);
  return { ...schema, properties: Object.fromEntries(properties) };
}
