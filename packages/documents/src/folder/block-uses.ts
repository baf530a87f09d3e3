import { type Attribute, attributeOf, type Block, type Body, blocksOf, keywordOf, stringOf } from "../hcl/syntax.ts";
import { throughEach, usesInBody, usesInList } from "./body-uses.ts";
import { spell } from "./steps.ts";
import { placeAt, type Use, usesIn } from "./uses.ts";

const REPETITION = ["count", "for_each"];
const META_ARGUMENTS = [...REPETITION, "depends_on", "provider"];
const META_BLOCKS = ["lifecycle", "connection", "provisioner"];
const CALL_ARGUMENTS = [...REPETITION, "depends_on", "providers", "source", "version"];

/** What a declaration refers to. That of a module call leaves out its arguments, which belong to the variables. */
export function usesOf(block: Block): Use[] {
  switch (block.type) {
    case "local":
    case "output": {
      const value = attributeOf(block, "value");
      return [...(value ? usesIn(value, placeAt("value")) : []), ...metaUses(block), ...conditionUses(block)];
    }
    case "variable":
    case "check":
      return conditionUses(block);
    case "module":
      return metaUses(block);
    case "provider":
      return usesInBody(block, placeAt("value"));
    default: {
      const values = throughEach(usesInBody(ownBody(block), placeAt("value")), attributeOf(block, "for_each"));
      return [...metaUses(block), ...values, ...provisioningUses(block)];
    }
  }
}

export const argumentsOf = (call: Block): Attribute[] =>
  call.attributes.filter(({ name }) => !CALL_ARGUMENTS.includes(name));

export const argumentUses = (call: Block, { value }: Attribute, ...attribute: string[]): Use[] =>
  throughEach(usesIn(value, placeAt("value", ...attribute)), attributeOf(call, "for_each"));

/** The part of a resource that its provider reads. */
const ownBody = ({ attributes, blocks }: Body): Body => ({
  attributes: attributes.filter(({ name }) => !META_ARGUMENTS.includes(name)),
  blocks: blocks.filter(({ type }) => !META_BLOCKS.includes(type)),
});

export function attributesSetBy(resource: Block): string[] {
  const { attributes, blocks } = ownBody(resource);
  const nested = blocks.map(({ type, labels }) => (type === "dynamic" ? (labels[0] ?? type) : type));
  return [...new Set([...attributes.map(({ name }) => name), ...nested])].sort();
}

function metaUses(block: Block): Use[] {
  const own = block.attributes.flatMap((attribute) => {
    const { name, value } = attribute;
    if (REPETITION.includes(name)) return usesIn(value, { ...placeAt("count", name), computed: name === "count" });
    return name === "depends_on" ? usesInList(attribute, name) : [];
  });
  return [...own, ...blocksOf(block, "lifecycle").flatMap(lifecycleUses)];
}

function lifecycleUses(lifecycle: Block): Use[] {
  const own = lifecycle.attributes.flatMap((attribute) => {
    const { name, value } = attribute;
    if (name === "replace_triggered_by") return usesInList(attribute, name, "lifecycle");
    // OpenTofu's switch for a single instance.
    return name === "enabled" ? usesIn(value, { ...placeAt("count", "lifecycle", name), computed: true }) : [];
  });
  return [...own, ...conditionUses(lifecycle, "lifecycle")];
}

const CONDITIONS = ["precondition", "postcondition", "validation", "assert"];

const conditionUses = ({ blocks }: Body, ...around: string[]): Use[] =>
  blocks
    .filter(({ type }) => CONDITIONS.includes(type))
    .flatMap((condition) => usesInBody(condition, placeAt("order", ...around, condition.type)));

/** A provisioner that runs on destroy orders nothing. */
const provisioningUses = ({ blocks }: Body): Use[] =>
  blocks
    .filter(({ type }) => type === "connection" || type === "provisioner")
    .filter((block) => keywordOf(attributeOf(block, "when")) !== "destroy")
    .flatMap((block) => usesInBody(block, placeAt("order", block.type)));

export function ignoredBy(block: Block): { ignored: string[] } | undefined {
  const [list] = blocksOf(block, "lifecycle").flatMap((lifecycle) => attributeOf(lifecycle, "ignore_changes") ?? []);
  if (!list) return undefined;
  const paths = (list.kind === "tuple" ? list.items : []).flatMap((item) =>
    item.kind === "traversal" ? spell(item) : (stringOf(item) ?? []),
  );
  // Up to 0.11 `all` was written ["*"].
  return { ignored: list.kind !== "tuple" || paths.includes("*") ? attributesSetBy(block) : paths };
}
