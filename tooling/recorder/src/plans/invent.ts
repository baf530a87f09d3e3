/** One independent edit, which can be planned alone. */
export interface Edit {
  /** The block that it is made in, without keys. */
  block: string;
  kind: "replace" | "update" | "resize" | "request";
}

export interface Invention {
  edits: Edit[];
  /** The configuration with some of its edits made, by path. */
  files(made: readonly Edit[]): Record<string, string>;
}

type Template = (isMade: (block: string, kind: Edit["kind"]) => boolean) => string;

const EDITS = 4;

/** A seeded configuration of Terraform's own resources, which passes values on in as many ways as it can. */
export function invent(seed: number): Invention {
  const inventor = new Inventor(seed);
  inventor.module("", ".", [], 9);
  const edits = new Map<string, Edit>();
  while (edits.size < EDITS) {
    const edit = inventor.pick(inventor.possible);
    edits.set(edit.block, edit);
  }
  return {
    edits: [...edits.values()],
    files(made) {
      const isMade = (block: string, kind: Edit["kind"]) =>
        made.some((edit) => edit.block === block && edit.kind === kind);
      return Object.fromEntries(
        [...inventor.files].map(([path, templates]) => [
          path,
          templates.map((template) => template(isMade)).join("\n\n"),
        ]),
      );
    },
  };
}

interface Scope {
  prefix: string;
  folder: string;
  /** Expressions that give a string. */
  values: string[];
  /** What `depends_on` and `replace_triggered_by` may name. */
  resources: string[];
  /** Those whose instances come and go, each as the `count` or `for_each` of a block that follows it. */
  followed: string[];
  templates: Template[];
}

class Inventor {
  readonly files = new Map<string, Template[]>();
  readonly possible: Edit[] = [];
  #state: number;
  #names = 0;

  constructor(seed: number) {
    this.#state = seed * 7919;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.#random() * items.length)] as Item;
  }

  module(prefix: string, folder: string, inputs: string[], size: number): Scope {
    const values = ['"fixed"', ...inputs];
    const scope: Scope = { prefix, folder, values, resources: [], followed: [], templates: [] };
    this.files.set(`${folder}/main.tf`, scope.templates);
    for (let made = 0; made < size; made++) {
      this.#resource(scope);
      if (this.#chance(0.25)) this.#optional(scope);
      if (this.#chance(0.3)) this.#local(scope);
      if (this.#chance(0.15)) this.#data(scope);
      if (prefix.split("module.").length < 3 && this.#chance(0.2)) this.#call(scope);
    }
    return scope;
  }

  #resource(scope: Scope): void {
    const name = `r${this.#names++}`;
    const self = `terraform_data.${name}`;
    const block = scope.prefix + self;
    const shape = this.pick(["one", "one", "one", "count", "each"] as const);
    const argument = (chance: number) => (this.#chance(chance) ? this.#value(scope) : '"fixed"');
    const [forcing, plain, other] = [argument(0.6), argument(0.7), argument(0.3)];
    const order = this.#order(scope, 0.25);
    const trigger = scope.resources.length > 0 && this.#chance(0.12) ? this.pick(scope.resources) : undefined;
    const lifecycle = trigger
      ? `replace_triggered_by = [${trigger}]`
      : this.#chance(0.1)
        ? "ignore_changes = [input]"
        : "";
    scope.templates.push((isMade) => {
      const rev = (kind: Edit["kind"]) => `"${name}-${kind}-${isMade(block, kind) ? 2 : 1}"`;
      const isResized = isMade(block, "resize");
      const repetition = {
        one: "",
        count: `count = ${isResized ? 2 : 3}`,
        each: `for_each = toset(["a", "b"${isResized ? ', "c"' : ""}])`,
      };
      return `resource "terraform_data" "${name}" {
  ${repetition[shape]}
  triggers_replace = { rev = ${rev("replace")}, a = ${forcing} }
  input = { rev = ${rev("update")}, a = ${plain}, b = ${other} }
  ${order}
  lifecycle {
    ${lifecycle}
  }
}`;
    });
    const one = { one: self, count: `${self}[1]`, each: `${self}["a"]` }[shape];
    const reads = ["id", "id", "output.rev", "input.rev", "input.a", "triggers_replace.rev"];
    scope.values.push(`${one}.${this.pick(reads)}`, `${one}.${this.pick(reads)}`);
    if (shape === "count") scope.values.push(this.pick([`join(",", ${self}[*].id)`, `element(${self}[*].id, 0)`]));
    if (shape !== "one") scope.followed.push(shape === "count" ? `count = length(${self})` : `for_each = ${self}`);
    if (shape === "each") scope.values.push(`try(${self}["c"].${this.pick(reads)}, "none")`);
    if (shape === "each") scope.values.push(`join(",", values(${self})[*].id)`);
    if (shape === "each") scope.values.push(`join(",", [for each in ${self} : each.${this.pick(reads)}])`);
    scope.resources.push(self);
    const isAddressable = shape === "one" && scope.prefix === "";
    const kinds = [
      "replace",
      "update",
      shape === "one" ? "update" : "resize",
      isAddressable ? "request" : "replace",
    ] as const;
    this.possible.push(...kinds.map((kind) => ({ block, kind })));
  }

  /** A block that may have no instance, with the idioms by which modules read one. */
  #optional(scope: Scope): void {
    const name = `o${this.#names++}`;
    const self = `terraform_data.${name}`;
    const block = scope.prefix + self;
    const following = scope.followed.length > 0 && this.#chance(0.4) ? this.pick(scope.followed) : undefined;
    const wasOn = this.#chance(0.5);
    scope.templates.push(
      (isMade) => `resource "terraform_data" "${name}" {
  ${following ?? `count = ${wasOn === isMade(block, "resize") ? 0 : 1}`}
  input = "${name}-input"
}`,
    );
    if (following?.startsWith("for_each")) return;
    const read = this.pick(["id", "input"]);
    const idioms = [
      `try(${self}[0].${read}, "none")`,
      `join("", ${self}[*].${read})`,
      `element(concat(${self}[*].${read}, ["none"]), 0)`,
      `coalescelist(${self}[*].${read}, ["none"])[0]`,
      `(length(${self}) > 0 ? ${self}[0].${read} : "none")`,
    ];
    scope.values.push(this.pick(idioms), this.pick(idioms));
    scope.followed.push(`count = length(${self})`);
    if (!following) this.possible.push({ block, kind: "resize" }, { block, kind: "resize" });
  }

  #local(scope: Scope): void {
    const name = `l${this.#names++}`;
    const [x, y] = [`x = ${this.#value(scope)}`, `y = "n-\${${this.#value(scope)}}"`];
    const value = this.pick([
      `{ ${x}, ${y} }`,
      `merge({ ${x} }, { ${y} })`,
      `true ? { ${x}, ${y} } : { x = "", y = "" }`,
      `{ for key, item in { ${x}, ${y} } : key => item }`,
    ]);
    scope.templates.push(() => `locals {\n  ${name} = ${value}\n}`);
    scope.values.push(
      this.pick([`local.${name}.x`, `lookup(local.${name}, "x", "")`, `try(local.${name}.x, "")`]),
      this.pick([`local.${name}["y"]`, `jsonencode(local.${name})`]),
    );
  }

  #data(scope: Scope): void {
    const name = `d${this.#names++}`;
    const text = `data "terraform_remote_state" "${name}" {
  backend = "local"
  config = { path = "empty.tfstate" }
  defaults = { x = ${this.#chance(0.5) ? this.#value(scope) : '"fixed"'} }
  ${this.#order(scope, 0.4)}
}`;
    scope.templates.push(() => text);
    scope.values.push(`data.terraform_remote_state.${name}.outputs.x`);
  }

  #call(scope: Scope): void {
    const name = `m${this.#names++}`;
    const isRepeated = this.#chance(0.4);
    const text = `module "${name}" {
  source = "./${name}"
  ${isRepeated ? `for_each = { p = { v = ${this.#value(scope)} }, q = { v = ${this.#value(scope)} } }` : ""}
  one = ${isRepeated ? "each.value.v" : this.#value(scope)}
  pair = { x = ${this.#value(scope)}, y = ${this.#value(scope)} }
  ${this.#order(scope, 0.3)}
}`;
    scope.templates.push(() => text);
    const inner = this.module(
      `${scope.prefix}module.${name}.`,
      `${scope.folder}/${name}`,
      ["var.one", "var.pair.x", "var.pair.y"],
      3,
    );
    const outputs = ["first", "second"].map((output) => `output "${output}" {\n  value = ${this.#value(inner)}\n}`);
    inner.templates.push(() => ['variable "one" {}', 'variable "pair" {}', ...outputs].join("\n\n"));
    const instance = `module.${name}${isRepeated ? '["p"]' : ""}`;
    scope.values.push(`${instance}.first`, `${instance}.second`);
  }

  #order({ resources }: Scope, chance: number): string {
    return resources.length > 0 && this.#chance(chance) ? `depends_on = [${this.pick(resources)}]` : "";
  }

  /** Recent values make long chains. */
  #value({ values }: Scope): string {
    return this.pick(values.slice(-7));
  }

  #chance(probability: number): boolean {
    return this.#random() < probability;
  }

  #random(): number {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }
}
