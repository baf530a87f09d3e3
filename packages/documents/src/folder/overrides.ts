import { type Block, blocksOf } from "../hcl/syntax.ts";

const kindOf = ({ type, labels }: Block) => (type === "dynamic" ? (labels[0] ?? type) : type);

/**
 * An override's arguments replace those of the same name, and its nested blocks all those of the same kind.
 * Of `lifecycle` it changes only `ignore_changes`, and switches that refer to nothing.
 */
export function applyOverride(base: Block, override: Block): Block {
  const blocks = override.blocks.filter(({ type }) => type !== "lifecycle");
  const replaced = new Set([...override.attributes.map(({ name }) => name), ...blocks.map(kindOf)]);
  return {
    ...base,
    attributes: [...base.attributes.filter(({ name }) => !replaced.has(name)), ...override.attributes],
    blocks: [...ignoringIn(override), ...base.blocks.filter((block) => !replaced.has(kindOf(block))), ...blocks],
  };
}

/** Its `lifecycle` with nothing but `ignore_changes`, of which the first counts. An empty list overrides nothing. */
const ignoringIn = (override: Block): Block[] =>
  blocksOf(override, "lifecycle").map((lifecycle) => ({
    ...lifecycle,
    attributes: lifecycle.attributes.filter(
      ({ name, value }) => name === "ignore_changes" && (value.kind !== "tuple" || value.items.length > 0),
    ),
    blocks: [],
  }));
