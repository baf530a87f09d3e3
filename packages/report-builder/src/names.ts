import { isResourceKind, type ParsedVertex, parseVertex } from "@tftrace/core";
import { enforce } from "./limits.ts";
import { keep } from "./text.ts";

/** A vertex name, and what it says of the vertex. No other file of this package reads the words in one. */
export interface Name extends ParsedVertex {
  text: string;
  isResource: boolean;
  /** It is an `action` block, or one invocation of one. */
  isAction: boolean;
  /** It is one invocation of an `action` block. */
  invokesAction: boolean;
  /** The instance whose change calls for that invocation. */
  triggeredBy: string | undefined;
  /** It is no resource, module, provider or named value, and yet stands for something in the configuration. */
  isOtherBlock: boolean;
  /** It stands for the removal of an object, which may be one half of a replacement. */
  destroys: boolean;
  /** It takes an object out of the state, and leaves it in the world. */
  forgets: boolean;
  /** Its object is no longer in the configuration. */
  isOrphan: boolean;
  /** It works out which instances a block has. */
  expands: boolean;
  /** It comes after all of a module, or shuts a provider down. */
  closes: boolean;
  /** It does a block's bookkeeping, and is none of its instances. */
  isBookkeeping: boolean;
  /** The vertex that a graph, or any subgraph, ends with. It does no work. */
  isRoot: boolean;
  /** The key of the deposed object that it stands for. */
  deposed: string | undefined;
}

const DESTROYS = /^(?:destroy|deposed|tainted|forget)/;
const DEPOSED = /deposed #?(\w+)$/;
const INVOCATION = /^(.*?) (?:triggered by (.*) \(apply|\(invoke)/;
const OTHER_BLOCK = /^(?:check|action)\./;
const BOOKKEEPING = /^(?:expand|prepare state|clean up state|close|config)/;

/** One parsed copy of each vertex name, however often it is logged. */
export class Names {
  readonly #known = new Map<string, Name>();
  /** Several collectors ask for the name in one event, and each look-up would compare it letter by letter. */
  #latest: { logged: string; name: Name } | undefined;
  #earlier: ReadonlyMap<string, Name> | undefined;

  /** The next run has most of the same names, which are then neither parsed nor held twice. */
  forNextRun(): Names {
    const next = new Names();
    next.#earlier = this.#known;
    return next;
  }

  of(logged: string): Name {
    if (this.#latest?.logged === logged) return this.#latest.name;
    const name = this.#known.get(logged) ?? this.#learn(logged);
    this.#latest = { logged, name };
    return name;
  }

  #learn(logged: string): Name {
    const name = this.#earlier?.get(logged) ?? parseName(keep(logged, Infinity));
    enforce("vertices in a graph", this.#known.size);
    enforce("module depth", name.modulePath.length);
    this.#known.set(name.text, name);
    return name;
  }

  /** A name for an invocation that only the console tells of. */
  ofInvocation(address: string, number: number): Name {
    return this.of(`${address} (invoke ${number})`);
  }
}

function parseName(text: string): Name {
  // Spelt out, because a spread makes objects that are many times slower to build and to read.
  const { kind, address, block, modulePath, local, type, key, suffixes } = parseVertex(text);
  const isAction = local.startsWith("action.");
  const invocation = isAction ? INVOCATION.exec(text) : null;
  return {
    kind,
    address: invocation?.[1] ?? address,
    block,
    modulePath,
    local,
    type,
    key,
    suffixes,
    text,
    isResource: isResourceKind(kind),
    isAction,
    invokesAction: invocation !== null,
    triggeredBy: invocation?.[2],
    isOtherBlock: OTHER_BLOCK.test(block),
    forgets: suffixes.includes("forget"),
    isOrphan: suffixes.includes("orphan"),
    expands: suffixes[0] === "expand",
    closes: suffixes.includes("close"),
    destroys: suffixes.some((suffix) => DESTROYS.test(suffix)),
    isBookkeeping: suffixes.some((suffix) => BOOKKEEPING.test(suffix)),
    isRoot: text === "root",
    deposed: DEPOSED.exec(suffixes.at(-1) ?? "")?.[1],
  };
}

/** Whether a resource type is a provider's, by the convention that Terraform itself uses to find one. */
export const isTypeOf = (provider: string, type: string | undefined): boolean =>
  type?.split("_", 1)[0] === provider.replace(/-beta$/, "");
