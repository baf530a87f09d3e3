// A plan's `configuration` lacks locals, `lifecycle`, dynamic blocks and source lines, and says only in which
// argument a reference stands.
import type { Configuration, Edge, Reference, Vertex } from "@tftrace/core";
import { isObject, type JsonObject, listOf, objectOf, textOf } from "./json-value.ts";

const STEP = /([^.[\]]+)|\[(\d+|"(?:[^"\\]|\\.)*")\]/g;
const NO_VERTEX = new Set(["each", "count", "path", "terraform", "tofu", "self"]);
/** No configuration nests modules or blocks as deep as this. */
const MAX_DEPTH = 50;

type Referrer = Pick<Reference, "from" | "role" | "attribute" | "uncertain">;

interface Scope {
  /** `module.a.`, or nothing at the root. */
  prefix: string;
  /** What `each.value` stands for. */
  forEach?: unknown;
}

export function configurationOf(configuration: JsonObject): Configuration {
  const reader = new ConfigurationReader();
  for (const [key, provider] of Object.entries(objectOf(configuration.provider_config)))
    reader.provider(key, objectOf(provider));
  reader.module(objectOf(configuration.root_module), "", 0);
  const { vertices, references, membership } = reader;
  for (const { to } of references) if (!vertices.has(to)) vertices.set(to, { name: to });
  const edges = new Map([...references, ...membership].map(({ from, to }) => [`${from}\n${to}`, { from, to }]));
  return { vertices: [...vertices.values()], edges: [...edges.values()], references };
}

class ConfigurationReader {
  readonly vertices = new Map<string, Vertex>();
  readonly references: Reference[] = [];
  readonly membership: Edge[] = [];
  /** By the key that resources know them by. */
  readonly #providers = new Map<string | undefined, { to: string; text: string }>();

  /** One whose settings refer to nothing joins no blocks, and is left out. */
  provider(key: string, provider: JsonObject): void {
    const [module, local = key, alias] = [provider.module_address, provider.name, provider.alias].map(textOf);
    const [prefix, suffix] = [module ? `${module}.` : "", alias ? `.${alias}` : ""];
    const name = `${prefix}provider[${JSON.stringify(textOf(provider.full_name) ?? local)}]${suffix}`;
    const known = this.references.length;
    this.#body(objectOf(provider.expressions), { from: name, role: "value", attribute: [] }, { prefix });
    if (this.references.length === known) return;
    this.#declare({ name }, prefix);
    this.#providers.set(key, { to: name, text: local + suffix });
  }

  module(module: JsonObject, prefix: string, depth: number): void {
    for (const name of Object.keys(objectOf(module.variables))) this.#declare({ name: `${prefix}var.${name}` }, prefix);
    for (const resource of listOf(module.resources).map(objectOf)) {
      const from = prefix + textOf(resource.address);
      const expressions = objectOf(resource.expressions);
      this.#declare({ name: from, attributes: Object.keys(expressions) }, prefix);
      this.#metaArguments(resource, from, prefix);
      const provider = this.#providers.get(textOf(resource.provider_config_key));
      if (provider) this.references.push({ from, ...provider, role: "order", attribute: ["provider"], reads: [] });
      this.#body(
        expressions,
        { from, role: "value", attribute: [] },
        { prefix, forEach: resource.for_each_expression },
      );
      for (const { expressions } of listOf(resource.provisioners).map(objectOf)) {
        this.#body(objectOf(expressions), { from, role: "order", attribute: ["provisioner"] }, { prefix });
      }
    }
    for (const [name, output] of Object.entries(objectOf(module.outputs))) {
      const from = `${prefix}output.${name}`;
      this.#declare({ name: from }, prefix);
      this.#metaArguments(objectOf(output), from, prefix);
      this.#expression(objectOf(output).expression, { from, role: "value", attribute: [] }, { prefix });
    }
    for (const [name, call] of Object.entries(objectOf(module.module_calls))) {
      if (depth < MAX_DEPTH) this.#call(objectOf(call), `${prefix}module.${name}`, prefix, depth);
    }
  }

  #call(call: JsonObject, name: string, prefix: string, depth: number): void {
    this.#declare({ name }, prefix);
    this.#declare({ name: `${name} (close)` }, prefix);
    this.membership.push({ from: `${name} (close)`, to: name });
    this.#metaArguments(call, name, prefix);
    for (const [variable, expression] of Object.entries(objectOf(call.expressions))) {
      const place: Referrer = { from: `${name}.var.${variable}`, role: "value", attribute: [] };
      this.#expression(expression, place, { prefix, forEach: call.for_each_expression });
    }
    this.module(objectOf(call.module), `${name}.`, depth + 1);
  }

  #declare(vertex: Vertex, prefix: string): void {
    this.vertices.set(vertex.name, vertex);
    if (prefix === "") return;
    const module = prefix.slice(0, -1);
    this.membership.push({ from: vertex.name, to: module }, { from: `${module} (close)`, to: vertex.name });
  }

  #metaArguments(block: JsonObject, from: string, prefix: string): void {
    this.#expression(block.count_expression, { from, role: "count", attribute: ["count"] }, { prefix });
    this.#expression(block.for_each_expression, { from, role: "count", attribute: ["for_each"] }, { prefix });
    for (const name of listOf(block.depends_on)) {
      this.#expression({ references: [name] }, { from, role: "depends_on", attribute: ["depends_on"] }, { prefix });
    }
  }

  /** An argument is an object with `references` or `constant_value`. Anything else holds nested blocks. */
  #body(body: JsonObject, place: Referrer, scope: Scope): void {
    if (place.attribute.length > MAX_DEPTH) return;
    for (const [name, value] of Object.entries(body)) {
      const inner = { ...place, attribute: [...place.attribute, name] };
      if (isObject(value) && (Array.isArray(value.references) || "constant_value" in value)) {
        this.#expression(value, inner, scope);
      } else {
        for (const block of Array.isArray(value) ? value : [value]) this.#body(objectOf(block), inner, scope);
      }
    }
  }

  #expression(expression: unknown, place: Referrer, { prefix, forEach }: Scope): void {
    const listed = listOf(objectOf(expression).references).flatMap((each) => textOf(each) ?? []);
    const ownKey = listed.find((text) => text === "count.index" || text === "each.key");
    // Each reference is followed by its own shorter forms.
    for (const text of listed.filter((each, index) => !isShorterForm(each, listed[index - 1]))) {
      const target = targetOf(text, prefix);
      // The expression may as well compute another index from its own.
      const isWhole = target?.key === undefined && target?.reads.length === 0 && !/^(?:var|local)\./.test(text);
      const presumed = isWhole && ownKey && { key: ownKey, uncertain: true };
      if (target) this.references.push({ ...place, ...target, ...presumed, text });
      else if (text.startsWith("each.value")) this.#expression(forEach, { ...place, uncertain: true }, { prefix });
    }
  }
}

const isShorterForm = (text: string, longer: string | undefined) =>
  longer !== undefined && (longer.startsWith(`${text}.`) || longer.startsWith(`${text}[`));

function targetOf(text: string, prefix: string): Pick<Reference, "to" | "key" | "reads"> | undefined {
  const steps = [...text.matchAll(STEP)].map(([, name, key]) => ({ name: name ?? unquote(key ?? ""), key }));
  const first = steps[0]?.name ?? "";
  if (NO_VERTEX.has(first)) return undefined;
  const length = first === "data" || first === "ephemeral" ? 3 : 2;
  const names = steps.map(({ name }) => name);
  const to = prefix + names.slice(0, length).join(".");
  const key = first === "var" || first === "local" ? undefined : steps[length]?.key;
  const reads = names.slice(key === undefined ? length : length + 1);
  if (first !== "module") return { to, key, reads };
  const [output, ...within] = reads;
  return output === undefined
    ? { to: `${to} (close)`, key, reads }
    : { to: `${to}.output.${output}`, key, reads: within };
}

const unquote = (key: string) => key.replace(/^"(.*)"$/s, "$1");
