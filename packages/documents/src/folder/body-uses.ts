import {
  type Attribute,
  attributeOf,
  type Block,
  type Body,
  blocksOf,
  type Expression,
  keywordOf,
  type Step,
  stringOf,
} from "../hcl/syntax.ts";
import { indexBy } from "./steps.ts";
import { further, placeAt, type Setting, type Use, usesIn } from "./uses.ts";

export function usesInBody({ attributes, blocks }: Body, place: Setting): Use[] {
  return [
    ...attributes.flatMap(({ name, value }) => usesIn(value, further(place, name))),
    ...blocks.flatMap((block) =>
      block.type === "dynamic" ? usesInDynamic(block, place) : usesInBody(block, further(place, block.type)),
    ),
  ];
}

function usesInDynamic(block: Block, outer: Setting): Use[] {
  const [name = ""] = block.labels;
  const place = further(outer, name);
  const iterator = keywordOf(attributeOf(block, "iterator")) ?? name;
  const inner = { ...place, bound: new Map(place.bound).set(iterator, undefined) };
  const [collection, labels] = [attributeOf(block, "for_each"), attributeOf(block, "labels")];
  return [
    ...(collection ? usesIn(collection, { ...place, computed: true, reused: true }) : []),
    ...(labels ? usesIn(labels, { ...inner, computed: true }) : []),
    ...blocksOf(block, "content").flatMap((content) => usesInBody(content, inner)),
  ];
}

/** `depends_on` and `replace_triggered_by`. Up to 0.11, their items stood in quotes. */
export function usesInList({ name, value, source }: Attribute, role: Use["role"], ...around: string[]): Use[] {
  const unquoted = (item: Expression): Expression => {
    const [root, ...names] = stringOf(item)?.split(".") ?? [];
    const steps = names.map((step): Step => ({ kind: "attribute", name: step }));
    return root === undefined ? item : { kind: "traversal", root, steps, source };
  };
  const items = value.kind === "tuple" ? value.items.map(unquoted) : [value];
  return items.flatMap((item) => usesIn(item, { ...placeAt(role, ...around, name), computed: true }));
}

/** Each `each.value` stands for what `for_each` reads, so that a value can be followed through it. */
export function throughEach(uses: readonly Use[], forEach: Expression | undefined): Use[] {
  return uses.flatMap((use) => {
    const { traversal: written, verbatim, isExtended, ...position } = use;
    const [first, ...rest] = written.steps;
    const isValue = written.root === "each" && first?.kind === "attribute" && first.name === "value";
    if (!forEach || !isValue || use.role !== "value") return [use];
    const key = indexBy({ ...written, steps: [{ kind: "attribute", name: "key" }] });
    return usesIn(forEach, { ...position, bound: new Map(), computed: !verbatim }, [key, ...rest])
      .filter(({ role }) => role === "value")
      .map((origin) => ({ ...origin, written }));
  });
}
