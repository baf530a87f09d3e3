import type { Reference } from "@tftrace/core";
import type { Step, Traversal } from "../hcl/syntax.ts";
import type { Call } from "./calls.ts";
import { ANY_KEY, indexBy, nameOf, SAME_KEY, spell } from "./steps.ts";
import type { Use } from "./uses.ts";

export type Target = Omit<Reference, "from">;

/** How many names after each root make up an address. A resource's type has one. */
const ADDRESS_STEPS = new Map([
  ["data", 2],
  ["ephemeral", 2],
  ["resource", 2],
]);

/** Roots that name nothing that is declared. */
const BUILT_IN = new Set(["count", "each", "path", "self", "terraform", "tofu"]);

export const closeOf = (address: string): string => `${address} (close)`;

/** The name within its module that a traversal begins with, and the steps after it. */
export function splitTraversal({ root, steps }: Traversal): { name: string; rest: Step[] } | undefined {
  const length = ADDRESS_STEPS.get(root) ?? 1;
  const names = steps.slice(0, length).flatMap((step) => literalOf(step) ?? []);
  if (BUILT_IN.has(root) || names.length < length) return undefined;
  return { name: (root === "resource" ? names : [root, ...names]).join("."), rest: steps.slice(length) };
}

/** What a use refers to: nothing for a built-in name, and the name itself if it is not declared. */
export function resolve(use: Use, call: Call): Target[] | { undeclared: string } {
  const { name, rest } = splitTraversal(use.traversal) ?? {};
  if (name === undefined || !rest) return [];
  const block = call.module.declarations.get(name);
  if (!block) return { undeclared: name };

  const repeats = block.attributes.some(({ name }) => name === "count" || name === "for_each");
  const [first, ...afterKey] = rest;
  // A block with instances is a collection of them.
  const isCollected = repeats && !first && use.verbatim && !use.attribute.includes("*");
  const attribute = isCollected ? [...use.attribute, "*"] : use.attribute;
  const [key, reads] = repeats
    ? [keyOf(first ?? indexBy(isCollected ? SAME_KEY : ANY_KEY)), afterKey]
    : [undefined, rest];
  const carries = use.role === "value" || use.role === "count";
  const verbatim = (use.verbatim && carries && (!repeats || first !== undefined || isCollected)) || undefined;
  const optional = (use.isTried && !/^(?:var|local)\./.test(name)) || (repeats && use.isExtended) || undefined;
  const written = use.written ?? use.traversal;
  const target = (to: string, steps: readonly Step[], changes?: Partial<Target>): Target => ({
    to,
    role: use.role,
    attribute,
    instance: use.instance,
    key,
    reads: steps.map((step) => nameOf(step) ?? "*"),
    verbatim,
    uncertain: use.uncertain,
    reused: use.reused,
    conditional: use.conditional,
    optional,
    overridden: use.overridden,
    text: spell(written),
    source: written.source,
    ...changes,
  });

  const spansInstances = repeats && first?.kind === "splat";
  const child = call.children.get(name);
  if (!child) return [target(call.prefix + name, use.isMeasured ? measured(spansInstances ? [] : reads) : reads)];

  const [selector, ...ofOutput] = reads;
  const output = selector && literalOf(selector);
  const isNamed = output !== undefined && child.module.declarations.has(`output.${output}`);
  // Terraform sees an output only in `module.m.name` and `module.m[LITERAL].name`. Otherwise it waits for the whole module.
  const hasLiteralKey = first?.kind === "index" && literalOf(first) !== undefined;
  const isDirect = selector?.kind === "attribute" && (!repeats || hasLiteralKey) && !use.isExtended;
  const whole = target(closeOf(call.prefix + name), [], {
    role: use.role === "depends_on" ? use.role : "order",
    verbatim: undefined,
  });
  const taken = use.isMeasured && !spansInstances ? measured(ofOutput) : ofOutput;
  if (isNamed) return [target(`${child.prefix}output.${output}`, taken), ...(isDirect ? [] : [whole])];
  if (use.role === "depends_on" || use.role === "order") return [whole];
  const outputs = [...child.module.declarations].filter(([, { type }]) => type === "output");
  const within = (output: string) =>
    verbatim && !selector ? { attribute: [...attribute, output.slice("output.".length)] } : { verbatim: undefined };
  return [whole, ...outputs.map(([each]) => target(child.prefix + each, [], within(each)))];
}

/** The steps to the length or the keys of a value. A splat is as long as what it goes over. */
function measured(steps: readonly Step[]): Step[] {
  const splat = steps.findIndex(({ kind }) => kind === "splat");
  return [...(splat < 0 ? steps : steps.slice(0, splat)), { kind: "attribute", name: "#" }];
}

function literalOf(step: Step): string | undefined {
  const isLiteral = step.kind === "attribute" || (step.kind === "index" && step.key.kind === "literal");
  return isLiteral && !isItem(step) ? nameOf(step) : undefined;
}

const isItem = (step: Step) => step.kind === "index" && (step.key === ANY_KEY || step.key === SAME_KEY);

function keyOf(step: Step): string {
  const literal = step.kind === "index" && step.key.kind === "literal" ? step.key.value : nameOf(step);
  return literalOf(step) === undefined ? (nameOf(step) ?? "*") : JSON.stringify(literal);
}
