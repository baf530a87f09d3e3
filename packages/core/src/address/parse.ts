export type VertexKind =
  "resource" | "data" | "ephemeral" | "module" | "provider" | "variable" | "local" | "output" | "other";

/** A vertex name or an address, taken apart. */
export interface ParsedVertex {
  kind: VertexKind;
  /** The whole address in today's spelling, without suffixes. */
  address: string;
  /** The address without any instance key. */
  block: string;
  /** The module calls around it, outermost first, with their keys: `["module.net", "module.subnets[0]"]`. */
  modulePath: string[];
  /** The address within its module: `aws_subnet.a["x"]`. */
  local: string;
  /** A resource's type. */
  type?: string;
  /** The instance key as written between the brackets: `0`, `"x"` or `*`. */
  key?: string;
  /** What stands in parentheses after the address: `expand`, `destroy deposed 1a2b3c4d`. The set is open. */
  suffixes: string[];
}

const STEP = /([^\s.[\]()"]+)(?:\[(\d+|\*|"(?:[^"\\]|\\.)*")\])?/y;
const LEGACY_INDEX = /^ #(\d+)/;
const SUFFIX = /\(((?:[^()"]|"(?:[^"\\]|\\.)*")*)\)/y;

const KINDS = new Map<string, VertexKind>([
  ["var", "variable"],
  ["local", "local"],
  ["output", "output"],
  ["provider", "provider"],
  ["module", "module"],
  ["data", "data"],
  ["ephemeral", "ephemeral"],
  ["provisioner", "other"],
  ["meta", "other"],
  ["check", "other"],
  ["action", "other"],
  ["list", "other"],
]);

interface Step {
  name: string;
  key: string | undefined;
}

const spell = ({ name, key }: Step) => (key === undefined ? name : `${name}[${key}]`);

function scanSteps(name: string): { steps: Step[]; rest: string } {
  const steps: Step[] = [];
  let end = 0;
  do {
    STEP.lastIndex = steps.length === 0 ? 0 : end + 1;
    const match = STEP.exec(name);
    if (!match) break;
    steps.push({ name: match[1] ?? "", key: match[2] });
    end = STEP.lastIndex;
  } while (name[end] === ".");
  return { steps, rest: name.slice(end) };
}

/** Splits ` (a) (b)` into its parts. Words before them are part of the name: outputs up to 0.11 may hold spaces. */
function scanSuffixes(rest: string): { words: string; suffixes: string[] } {
  const first = rest.indexOf("(");
  const suffixes: string[] = [];
  for (let at = first; at >= 0 && at < rest.length; ) {
    SUFFIX.lastIndex = at;
    const match = SUFFIX.exec(rest);
    if (!match) return { words: rest, suffixes: [] };
    suffixes.push(match[1] ?? "");
    at = SUFFIX.lastIndex + (rest[SUFFIX.lastIndex] === " " ? 1 : 0);
  }
  return { words: first < 0 ? rest : rest.slice(0, first).trimEnd(), suffixes };
}

/** A number, or a string with nothing in it that could be taken for the syntax around it. */
const PLAIN_KEY = String.raw`\d+|"[\w/ -]*"`;
/** `module.a["x"].type.name[0] (expand)`, or the like for a data source, a variable, a local value or an output. */
const PLAIN_VERTEX = new RegExp(
  String.raw`^(((?:module\.[\w-]+(?:\[(?:${PLAIN_KEY})\])?\.)*)((data\.)?([\w-]+)\.[A-Za-z_][\w-]*(?:\[(${PLAIN_KEY})\])?))(?: \(([a-z ]+)\))?$`,
);
const KEY = /\[[^\]]*\]/g;
const PLAIN_KINDS = new Set<VertexKind>(["variable", "local", "output", "module"]);
const CALL = /module\.[^.]+/g;

/** Nearly every name in a log has this form, which one match takes apart in a fifth of the time. */
function parsePlainVertex(name: string): ParsedVertex | undefined {
  const match = PLAIN_VERTEX.exec(name);
  if (!match) return undefined;
  const { 1: address = "", 2: calls = "", 3: local = "", 4: data, 5: word = "", 6: key, 7: suffix } = match;
  const named = data ? undefined : KINDS.get(word);
  if (named && !PLAIN_KINDS.has(named)) return undefined;
  return {
    kind: named ?? (data ? "data" : "resource"),
    address,
    block: address.includes("[") ? address.replace(KEY, "") : address,
    modulePath: calls === "" ? [] : (calls.match(CALL) ?? []),
    local,
    type: named ? undefined : word,
    key,
    suffixes: suffix === undefined ? [] : [suffix],
  };
}

/** Reads a vertex name of any version. A name that it does not understand has the kind `other`, and is kept whole. */
export function parseVertex(name: string): ParsedVertex {
  return parsePlainVertex(name) ?? parseAnyVertex(name);
}

export function parseAnyVertex(name: string): ParsedVertex {
  const { steps, rest } = scanSteps(name);
  let depth = 0;
  while (steps[2 * depth]?.name === "module" && steps.length > 2 * depth + 2) depth++;
  const own = steps.slice(2 * depth);
  const calls = steps.slice(0, 2 * depth).filter((_, index) => index % 2 === 1);

  let kind = KINDS.get(own[0]?.name ?? "") ?? "resource";
  const typed = kind === "resource" || kind === "data" || kind === "ephemeral";
  const length = kind === "resource" ? 2 : 3;
  const legacyIndex = typed ? LEGACY_INDEX.exec(rest) : null;
  const { words, suffixes } = scanSuffixes(rest.slice(legacyIndex?.[0].length));
  const stateIndex = typed && own.length === length + 1 && /^\d+$/.test(own[length]?.name ?? "");
  const index = legacyIndex?.[1] ?? (stateIndex ? own.pop()?.name : undefined);
  const last = own.at(-1);
  if (last && index !== undefined) last.key = index;
  if (typed && (own.length !== length || words !== "")) kind = "other";

  // A provider's brackets hold its source address, which is not an instance key.
  const blockSteps = own.map((step, at) => (kind === "provider" && at === 0 ? spell(step) : step.name));
  const modulePath = calls.map((call) => `module.${spell(call)}`);
  const local = own.map(spell).join(".") + words;
  return {
    kind,
    address: [...modulePath, local].join("."),
    block: [...calls.map((call) => `module.${call.name}`), ...blockSteps].join(".") + words,
    modulePath,
    local,
    type: typed && kind !== "other" ? own[length - 2]?.name : undefined,
    key: kind === "provider" && own.length === 1 ? undefined : last?.key,
    suffixes,
  };
}

/** Whether it is a managed resource, a data source or an ephemeral resource. */
export const isResourceKind = (kind: VertexKind): boolean =>
  kind === "resource" || kind === "data" || kind === "ephemeral";

/** The address of each module around a vertex or a node, outermost first: `module.a`, `module.a.module.b`. */
export const modulesAround = ({ modulePath }: { readonly modulePath: readonly string[] }): string[] =>
  modulePath.map((_, depth) => modulePath.slice(0, depth + 1).join("."));
