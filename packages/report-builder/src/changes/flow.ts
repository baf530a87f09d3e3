import {
  type Cause,
  groupBy,
  neighbours,
  parseVertex,
  type Reference,
  type Run,
  reachable,
  type Vertex,
} from "@tftrace/core";
import { obtain } from "../collections.ts";
import { unreadIn } from "../join/standing.ts";
import { KEYS_ALONE, type Keys, type Part, type Passage, pass, SIZE_ALONE } from "./passage.ts";
import { holds, isPosition, type Path, stepsOf } from "./paths.ts";
import type { Subject } from "./subjects.ts";

/** A way from an expression to a resource block that it reads. */
export interface Lead {
  block: string;
  keys: Keys;
  reads: Path;
  /** The references that were followed, nearest first. The last names `block`. */
  references: readonly Reference[];
  /** It passes a data source that was read while planning, whose result may or may not follow its arguments. */
  isLoose?: boolean;
  /** Only a part of some value on the way is taken, and this may be in another part. */
  isVague?: boolean;
  /** Something else may take its place on the way: a later operand of `merge`, a conditional's other result, or whatever a plan's JSON does not show. */
  isContested?: boolean;
  /** There are other ways to the same end, and each may make something else of the value. */
  isRepeated?: boolean;
  /** The instance is read as an item of all of them, so it may come or go. */
  isItem?: boolean;
}

export interface Leads {
  leads: readonly Lead[];
  /** Some way ends at something that the input does not show, such as a local in a plan's JSON. */
  isOpen: boolean;
  /** Some way ends at a variable of the root module, and the input does not show what is made of it. */
  readsInput?: boolean;
  /** They differ from one instance to the next by more than their keys. */
  isKeyed?: boolean;
}

/** Locals and variables are not nested as deep as this, unless they form a cycle. */
const MAX_DEPTH = 200;
const OPEN: Leads = { leads: [], isOpen: true };
const NONE: Leads = { leads: [], isOpen: false };
const KEYED: Leads = { ...NONE, isKeyed: true };
const WHOLE: Part = { path: [], chosen: 0 };
const CLOSE = " (close)";

/** Follows values back through the configuration's references, to the blocks that are of interest. */
export class Flow {
  readonly #leaving: ReadonlyMap<string, readonly Reference[]>;
  readonly #vertices: ReadonlyMap<string, Vertex>;
  readonly #needs: ReturnType<typeof neighbours>;
  readonly #isUnread: (name: string) => boolean;
  readonly #isWanted: (block: string) => boolean;
  readonly #known = new Map<string, Leads>();
  readonly #ofBlocks = new Map<string, Map<Path, Leads>>();
  readonly #ignored = new Map<string, Path[]>();
  readonly #outputs = new Map<string, string[]>();

  constructor(run: Run, isWanted: (block: string) => boolean) {
    const { references, vertices, edges } = run.configuration;
    this.#leaving = groupBy(references ?? [], ({ from }) => from);
    this.#vertices = new Map(references ? vertices.map((vertex) => [vertex.name, vertex]) : []);
    this.#needs = neighbours(references ? edges : []);
    this.#isUnread = unreadIn(run);
    this.#isWanted = isWanted;
  }

  /** The arguments that a block sets, if its configuration was read. */
  argumentsOf(block: string): readonly string[] | undefined {
    return this.#vertices.get(block)?.attributes;
  }

  /** Whether `ignore_changes` takes in a changed attribute, whose path has no positions, in some item of its list. */
  ignores(block: string, path: Path): boolean {
    const inAnyItem = (ignored: Path) => ignored.filter((step, at) => !isPosition(step) || at === ignored.length - 1);
    return this.#ignoredBy(block).some((ignored) => holds(inAnyItem(ignored), path));
  }

  #ignoredBy(block: string): readonly Path[] {
    return obtain(this.#ignored, block, () => this.#vertices.get(block)?.ignored?.map(stepsOf) ?? []);
  }

  /** Its own file was read, so nothing of it is missing, as `lifecycle` and dynamic blocks are from a plan's JSON. */
  isWhole(vertex: string): boolean {
    return this.#vertices.get(vertex)?.source !== undefined;
  }

  referencesOf(vertex: string, role?: Reference["role"]): readonly Reference[] {
    return (this.#leaving.get(vertex) ?? []).filter((reference) => role === undefined || reference.role === role);
  }

  /** What the part of an instance at `path` is made from. */
  valueOf(subject: Subject, path: Path): Leads {
    const byPath = obtain(this.#ofBlocks, subject.block, () => new Map<Path, Leads>());
    const trace = (keys: Keys) => this.#valueOf(subject.block, { path, chosen: 0 }, keys, 0);
    const leads = obtain(byPath, path, () => trace(anyInstance(subject)));
    return leads.isKeyed ? trace(subject.keys) : leads;
  }

  /** What its arguments in one role read, such as its `count`, or those of the module call that is `level` deep. */
  inRole(subject: Subject, role: Reference["role"], vertex = subject.block, level = subject.modulePath.length): Leads {
    const trace = (keys: Keys) =>
      together(
        this.referencesOf(vertex, role).map((reference) => {
          const path = reference.attribute[0] === "for_each" ? ["for_each", KEYS_ALONE] : [];
          return this.#through(reference, { path, chosen: 0 }, keys.slice(0, level + 1), 0);
        }),
      );
    const leads = obtain(this.#known, `${role} of ${vertex}`, () => trace(anyInstance(subject)));
    return leads.isKeyed ? trace(subject.keys) : leads;
  }

  /** The blocks that `depends_on` waits for by naming `vertex`: a resource itself, or all that anything else needs. */
  awaitedThrough(vertex: string): string[] {
    const isResource = parseVertex(vertex).type !== undefined;
    return (isResource ? [vertex] : [...reachable(this.#needs, [vertex]).keys()]).filter(this.#isWanted);
  }

  /** `keys` are those of the modules in which the vertex is evaluated, and then the one that `each.key` gives there. */
  #valueOf(vertex: string, part: Part, keys: Keys, depth: number): Leads {
    const id = JSON.stringify([vertex, part, keys]);
    const known = this.#known.get(id);
    if (known || depth > MAX_DEPTH) return known ?? OPEN;
    this.#known.set(id, OPEN);
    const heeded = this.referencesOf(vertex, "value").filter(
      ({ attribute }) => !this.#ignoredBy(vertex).some((ignored) => holds(ignored, attribute)),
    );
    const leads = together(heeded.map((each) => this.#through(each, part, keys, depth)));
    this.#known.set(id, leads);
    return leads;
  }

  #through(reference: Reference, part: Part, keys: Keys, depth: number): Leads {
    const passage = pass(reference, part, keys.at(-1));
    if (passage === "keyed") return KEYED;
    if (!passage) return NONE;
    const found = this.#follow(reference, passage, keys.slice(0, -1), depth);
    const isContested = passage.isContested || reference.source === undefined;
    if (!passage.isVague && !isContested) return found;
    const doubted = (lead: Lead) => ({
      ...lead,
      isVague: lead.isVague || passage.isVague,
      isContested: lead.isContested || isContested,
    });
    return { ...found, leads: found.leads.map(doubted) };
  }

  #follow(reference: Reference, passage: Passage, modules: Keys, depth: number): Leads {
    const { to } = reference;
    const { key, part } = passage;
    const keys = [...modules, key];
    if (this.#isWanted(to)) {
      // Of an attribute, any change may be one of its keys. Of a block, only an instance that comes or goes is.
      const reads = part.path
        .map((step) => (step === SIZE_ALONE ? KEYS_ALONE : step))
        .filter((step, at) => step !== KEYS_ALONE || at === 0);
      return { leads: [{ block: to, keys, reads, references: [reference], isItem: passage.isItem }], isOpen: false };
    }
    const { kind } = parseVertex(to);
    if (to.endsWith(CLOSE) && !this.#isUnread(to.slice(0, -CLOSE.length)))
      return this.#outputsOf(reference, passage, modules, depth);
    const isHidden = (kind === "local" && !this.isWhole(to)) || kind === "module" || !this.#vertices.has(to);
    if (kind === "resource" || kind === "ephemeral") return NONE;
    if (isHidden) return OPEN;
    if (kind === "variable" && modules.length === 0) return { ...NONE, readsInput: !this.isWhole(to) };
    const isLoose = kind === "data";
    // A module's arguments are evaluated in its caller, with the key of the call.
    const scope = kind === "variable" ? modules : kind === "output" ? [...keys, undefined] : keys;
    const found = this.#valueOf(to, isLoose ? WHOLE : part, scope, depth + 1);
    const longer = (lead: Lead) => ({
      ...lead,
      references: [reference, ...lead.references],
      isLoose: lead.isLoose || isLoose,
    });
    return { ...found, leads: found.leads.map(longer) };
  }

  /** A whole module is an object of its outputs. */
  #outputsOf(reference: Reference, passage: Passage, modules: Keys, depth: number): Leads {
    const prefix = `${reference.to.slice(0, -CLOSE.length)}.output.`;
    const outputs = obtain(this.#outputs, prefix, () =>
      [...this.#vertices.keys()].filter((name) => name.startsWith(prefix)),
    );
    const { path, chosen } = passage.part;
    const named = outputs.filter((name) => name === prefix + path[0]);
    const part = named.length > 0 ? { path: path.slice(1), chosen: Math.max(chosen - 1, 0) } : WHOLE;
    const follow = (to: string) => this.#follow({ ...reference, to }, { ...passage, part }, modules, depth);
    return together((named.length > 0 ? named : outputs).map(follow));
  }
}

const anyInstance = ({ keys }: Subject): Keys => keys.map((_, at) => at);

/** Of several ways to one attribute of one instance, the surest and then the shortest. */
function together(parts: readonly Leads[]): Leads {
  const leads = new Map<string, Lead>();
  const cost = (lead: Lead) => lead.references.length + MAX_DEPTH * (lead.isVague ? 2 : lead.isContested ? 1 : 0);
  for (const lead of parts.flatMap((part) => part.leads)) {
    const id = JSON.stringify([lead.block, lead.keys, lead.reads]);
    const other = leads.get(id);
    leads.set(id, other ? { ...(cost(lead) < cost(other) ? lead : other), isRepeated: true } : lead);
  }
  return {
    leads: [...leads.values()],
    isOpen: parts.some(({ isOpen }) => isOpen),
    readsInput: parts.some(({ readsInput }) => readsInput),
    isKeyed: parts.some(({ isKeyed }) => isKeyed),
  };
}

/** Where a lead begins, and what it passes. */
export function wayOf({ references: [first, ...rest] }: Lead): Pick<Cause, "source" | "through"> {
  const through = rest.map(({ from, source }) => ({ vertex: from, source }));
  return { source: first?.source, through: through.length > 0 ? through : undefined };
}
