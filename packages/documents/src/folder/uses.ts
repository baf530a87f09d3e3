import { groupBy, type Reference } from "@tftrace/core";
import { type Expression, keywordOf, type Step, type Traversal } from "../hcl/syntax.ts";
import { ANY_KEY, indexBy, isOwnKey, keysIn, nameOf, SAME_KEY, spell } from "./steps.ts";

type Position = Pick<
  Reference,
  "role" | "attribute" | "instance" | "uncertain" | "reused" | "conditional" | "overridden"
>;

/** A name in an expression, before it is known what it names. */
export interface Use extends Position, Pick<Reference, "verbatim"> {
  traversal: Traversal;
  /** What stands there, if that is `each.value` and `traversal` is what it comes from. */
  written?: Traversal;
  /** Some of its steps are written elsewhere, as in `lookup(a, "b")`, so Terraform's graph does not see them. */
  isExtended?: boolean;
  /** Only its length or its keys are taken. */
  isMeasured?: boolean;
  /** It stands within `try` or `can`. */
  isTried?: boolean;
}

export interface Setting extends Position {
  /** The variables of the `for` expressions and `dynamic` blocks around it, with what each stands for if that is known. */
  bound: ReadonlyMap<string, Expression | undefined>;
  /** Inside an operation or a function, so that keys and positions no longer say where a value ends up. */
  computed?: boolean;
  /** Among lists that are joined into one, where `attribute` is already that of any item. */
  flattened?: boolean;
}

type Of<Kind> = Extract<Expression, { kind: Kind }>;

/** Each part of their result is that same part of one of their arguments. */
const PASSING = new Set(["tomap", "tolist", "nonsensitive"]);
const CHOOSING = new Set(["try", "coalesce", "coalescelist"]);
const TRYING = new Set(["try", "can"]);
const JOINING = new Set(["flatten", "concat", "distinct", "compact"]);
const TEMPLATING = new Set(["templatefile", "templatestring"]);
const MEASURING = new Set(["length", "keys"]);

export const placeAt = (role: Use["role"], ...attribute: string[]): Setting => ({ role, attribute, bound: new Map() });

export const further = (place: Setting, step: string): Setting =>
  place.computed ? place : { ...place, attribute: [...place.attribute, step], flattened: false };

const inside = (operands: readonly Expression[], place: Setting): Use[] =>
  operands.flatMap((operand) => usesIn(operand, { ...place, computed: true, flattened: false }));

/** Whether the items of a collection that is built here can still be told apart. One level of them can. */
const keepsItems = ({ computed, attribute }: Setting) => !computed && !attribute.includes("*");

/** The uses in an expression, of which only the part at `taken` has the place's role. */
export function usesIn(expression: Expression, place: Setting, taken: readonly Step[] = []): Use[] {
  switch (expression.kind) {
    case "literal":
      return [];
    case "traversal":
      return [...usesOfName(expression, place, taken), ...inside(keysIn(expression.steps), place)];
    case "part":
      return [
        ...usesIn(expression.of, place, [...expression.steps, ...taken]),
        ...inside(keysIn(expression.steps), place),
      ];
    case "tuple":
      return expression.items.flatMap((item, at) =>
        place.flattened ? usesIn(item, place) : usesInItem(String(at), item, place, taken),
      );
    case "object":
      return expression.entries.flatMap(({ key, value }) =>
        key.kind === "literal"
          ? usesInItem(String(key.value), value, place, taken)
          : opaque([key, value], place, taken),
      );
    case "choice":
      return usesInChoice(expression, place, taken);
    case "call":
      return usesInCall(expression, place, taken).map((use) =>
        TRYING.has(expression.name) ? { ...use, isTried: true } : use,
      );
    case "for":
      return usesInFor(expression, place, taken);
    default:
      return opaque(expression.kind === "template" ? expression.parts : expression.operands, place, taken);
  }
}

const opaque = (operands: readonly Expression[], place: Setting, taken: readonly Step[]): Use[] =>
  inside(operands, taken.length > 0 ? { ...place, uncertain: true } : place);

function usesInChoice({ operands }: Of<"choice">, place: Setting, taken: readonly Step[]): Use[] {
  const results = operands.slice(1);
  const conditional = place.conditional || !results.some(isBlank) || undefined;
  const each = results.map((result) => usesIn(result, { ...place, conditional }, taken));
  return [...inside(operands.slice(0, 1), place), ...oneOf(each)];
}

/** It has nothing that could be edited. */
const isBlank = (result: Expression) =>
  result.kind === "literal"
    ? result.value === null || result.value === ""
    : (result.kind === "tuple" && result.items.length === 0) ||
      (result.kind === "object" && result.entries.length === 0);

/** An operand of `try` or `coalesce` counts only where those before it give way. */
function usesInFirstOf(name: string, operands: readonly Expression[], place: Setting, taken: readonly Step[]): Use[] {
  const neverGivesWay = (operand: Expression) =>
    operand.kind === "literal"
      ? name === "try" || !isBlank(operand)
      : name === "try" && isInput(operand) && operand.steps.length === 1;
  const end = operands.findIndex(neverGivesWay) + 1 || operands.length;
  const each = operands.slice(0, end).map((operand, at) => {
    const conditional = place.conditional || operands.slice(0, at).some(isInput) || undefined;
    return usesIn(operand, { ...place, conditional }, taken);
  });
  return [...oneOf(each), ...inside(operands.slice(end), { ...place, role: "order" })];
}

/** A plan does not show when it is edited. */
const isInput = (operand: Expression): operand is Traversal =>
  operand.kind === "traversal" && (operand.root === "var" || operand.root === "local");

function oneOf(each: readonly Use[][]): Use[] {
  const areRivals = each.filter(({ length }) => length > 0).length > 1;
  return each.flat().map((use) => (areRivals ? { ...use, uncertain: true } : use));
}

/** Undefined for a bound variable that stands for nothing with a name. */
function substituted(traversal: Traversal, bound: Setting["bound"], taken: readonly Step[]): Traversal | undefined {
  const start = bound.has(traversal.root) ? bound.get(traversal.root) : { ...traversal, steps: [] };
  if (start?.kind !== "traversal") return undefined;
  const withKey = (step: Step) => {
    const name = step.kind === "index" && step.key.kind === "traversal" ? keywordOf(step.key) : undefined;
    const key = name === undefined ? undefined : bound.get(name);
    return key ? indexBy(key) : step;
  };
  const own = [...start.steps, ...traversal.steps.map(withKey)];
  const [first, ...rest] = taken.map(withKey);
  // An item of `a[*].id` is `a[item].id`.
  const splat = own.findIndex(({ kind }) => kind === "splat");
  return {
    ...start,
    steps: !first ? own : splat < 0 ? [...own, first, ...rest] : [...own.with(splat, first), ...rest],
  };
}

function usesOfName(name: Traversal, place: Setting, taken: readonly Step[]): Use[] {
  const traversal = substituted(name, place.bound, taken);
  if (!traversal) return [];
  const splat = traversal.steps.findIndex(({ kind }) => kind === "splat");
  if (splat >= 0 && keepsItems(place)) {
    const steps = traversal.steps.with(splat, indexBy(SAME_KEY));
    return usesOfName({ ...traversal, steps }, { ...further(place, "*"), bound: new Map() }, []);
  }
  const { role, attribute, instance, reused, conditional, overridden } = place;
  // Among flattened lists, a name may stand for an item or for a list of them.
  const computed = place.computed || place.flattened;
  const uncertain = place.uncertain || traversal.steps.some((step) => nameOf(step) === undefined) || undefined;
  const isExtended = taken.length > 0 || place.bound.has(name.root);
  const verbatim = !computed && splat < 0;
  return [{ traversal, role, attribute, instance, uncertain, reused, conditional, overridden, isExtended, verbatim }];
}

function usesInItem(key: string, value: Expression, place: Setting, [step, ...rest]: readonly Step[]): Use[] {
  if (!step) return usesIn(value, further(place, key));
  if (isOwnKey(step)) return usesIn(value, { ...place, instance: key }, rest);
  const name = step.kind === "index" && step.key === SAME_KEY ? undefined : nameOf(step);
  if (name === undefined) return usesIn(value, { ...place, uncertain: true }, rest);
  if (name === "*") return usesIn(value, { ...place, computed: true }, rest);
  // Terraform still waits for an item that is not taken.
  return name === key ? usesIn(value, place, rest) : inside([value], { ...place, role: "order" });
}

function usesInCall({ name, operands }: Of<"call">, place: Setting, taken: readonly Step[]): Use[] {
  const [collection, key, ...defaults] = operands;
  if (name === "merge")
    return operands.flatMap((operand, at) => usesIn(operand, beneath(operands.slice(at + 1), place, taken), taken));
  if (name === "sensitive") return operands.flatMap((operand) => usesIn(operand, place, taken)).map(withoutKeys);
  if (PASSING.has(name)) return operands.flatMap((operand) => usesIn(operand, place, taken));
  if (CHOOSING.has(name)) return usesInFirstOf(name, operands, place, taken);
  if (JOINING.has(name) && taken.length === 0 && (place.flattened || keepsItems(place))) {
    const items = place.flattened ? place : { ...further(place, "*"), flattened: true };
    // `concat` leaves a list that is an item as it is.
    const isShallow = name === "concat" && !place.flattened;
    return operands.flatMap((operand) =>
      isShallow && operand.kind === "tuple"
        ? operand.items.flatMap((item) => usesIn(item, { ...items, flattened: false }))
        : usesIn(operand, items),
    );
  }
  if (MEASURING.has(name) && collection?.kind === "traversal") {
    const keys = opaque(keysIn(collection.steps), place, taken);
    const named = usesOfName(collection, { ...place, computed: true, flattened: false }, []);
    return [...named.map((use) => ({ ...use, isMeasured: true })), ...keys];
  }
  if (collection && key && (name === "lookup" || name === "element")) {
    // An index past the end wraps around.
    const uncertain = place.uncertain || (name === "element" && key.kind !== "literal") || undefined;
    return [
      ...usesIn(collection, { ...place, uncertain }, [indexBy(key), ...taken]),
      ...inside([key], place),
      ...defaults.flatMap((operand) => usesIn(operand, { ...place, uncertain: true }, taken)),
    ];
  }
  if (collection && name === "one") return usesIn(collection, place, [indexBy(ANY_KEY), ...taken]);
  if (collection && name === "values" && taken[0]?.kind === "splat")
    return usesIn(collection, { ...place, computed: true }, taken);
  return opaque(operands, TEMPLATING.has(name) ? { ...place, reused: true } : place, taken);
}

/** The keys of a sensitive map may be secrets too. */
const withoutKeys = (use: Use): Use => ({ ...use, overridden: use.overridden?.map((path) => path.with(-1, "*")) });

/** The place of an operand of `merge`, whose keys give way to those of the `later` ones. */
function beneath(later: readonly Expression[], place: Setting, [step]: readonly Step[]): Setting {
  const written = later.flatMap((each) => (each.kind === "object" ? each.entries.map(({ key }) => key) : ANY_KEY));
  const keys = written.map((key) => (key.kind === "literal" ? String(key.value) : "*"));
  const name = step?.kind === "index" && step.key.kind !== "literal" ? undefined : step && nameOf(step);
  if (name !== undefined && name !== "*" && keys.includes(name)) return { ...place, role: "order" };
  if (keys.length === 0 || (name !== undefined && name !== "*" && !keys.includes("*"))) return place;
  const paths = [...new Set(step || place.computed ? ["*"] : keys)].map((key) => [...place.attribute, key]);
  return { ...place, overridden: [...(place.overridden ?? []), ...paths] };
}

/** `[for subnet in aws_subnet.a : subnet.id]` reads `aws_subnet.a[*].id`, and an object keeps each under its key. */
function usesInFor(loop: Of<"for">, outer: Setting, taken: readonly Step[]): Use[] {
  const { collection, body, isObject } = loop;
  const [step, ...rest] = taken;
  const hasItems = step ? step.kind !== "splat" : outer.flattened ? !isObject : keepsItems(outer);
  const { bound, item, keepsKeys } = bindingsOf(loop, outer.bound, hasItems && isObject ? keyFor(step) : undefined);
  const uncertain = outer.uncertain || (step !== undefined && nameOf(step) !== "*" && !keepsKeys) || undefined;
  const within = hasItems && !step && !outer.flattened ? further(outer, "*") : outer;
  const uses = body.flatMap((part, at) =>
    at === (isObject ? 1 : 0)
      ? usesIn(part, { ...within, bound, uncertain, computed: outer.computed || !hasItems }, rest)
      : inside([part], {
          ...outer,
          bound: keepsKeys && !step ? bindingsOf(loop, outer.bound).bound : bound,
          uncertain,
        }),
  );
  const alike = groupBy(uses, (use) => JSON.stringify({ ...use, traversal: spell(use.traversal) }));
  const distinct = [...alike.values()].flatMap((same) =>
    same.slice(-1).map((use) => (same.length > 1 ? { ...use, reused: true } : use)),
  );
  const readsItems = item && uses.some(({ traversal }) => traversal.source === item.source);
  const whole = readsItems && collection.kind === "traversal" ? keysIn(collection.steps) : [collection];
  return [...opaque(whole, { ...outer, reused: true }, taken), ...distinct];
}

/** What the variables of a `for` stand for while it makes the item under `key`. */
function bindingsOf({ names, collection, body: [first] }: Of<"for">, outer: Setting["bound"], key?: Expression) {
  const keyName = key && first?.kind === "traversal" ? names.find((name) => name === keywordOf(first)) : undefined;
  const itemKey = key && keyName === names[0] && names.length > 1 ? key : ANY_KEY;
  const item = collection.kind === "traversal" ? substituted(collection, outer, [indexBy(itemKey)]) : undefined;
  const bound = new Map(outer);
  for (const name of names) bound.set(name, name === keyName ? key : name === names.at(-1) ? item : undefined);
  return { bound, item, keepsKeys: keyName !== undefined };
}

const keyFor = (step: Step | undefined): Expression =>
  !step ? SAME_KEY : step.kind === "index" ? step.key : { kind: "literal", value: nameOf(step) ?? "" };
