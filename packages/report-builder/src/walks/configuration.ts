import { type Configuration, contractEdges, type Dependency, type Edge, reduceEdges } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Name, Names } from "../names.ts";
import type { WalkFacts } from "./walk.ts";

/** The graphs that hold the whole configuration, best first. An apply's holds only what changes. */
const WHOLE = ["validate", "plan", "input", "graph", "eval"];

export const showsWholeConfiguration = (walk: WalkFacts): boolean => WHOLE.includes(walk.name);

/** The graph that says most about the configuration. */
export function chooseConfiguration(walks: readonly WalkFacts[]): WalkFacts | undefined {
  const rank = (walk: WalkFacts) =>
    (showsWholeConfiguration(walk) ? WHOLE.indexOf(walk.name) : 10) +
    (walk.state === "unwalked" ? 20 : 0) +
    (walk.origin === "references" ? 5 : 0);
  return walks
    .filter(({ vertices }) => [...vertices].some(({ isResource }) => isResource))
    .sort((a, b) => rank(a) - rank(b))[0];
}

/** A vertex's name in the configuration, or undefined for one that only serves the walk. */
function configured({ kind, block, closes, isOtherBlock, text }: Name): string | undefined {
  if (closes) return kind === "module" ? `${block} (close)` : undefined;
  if (kind !== "other") return block;
  return isOtherBlock ? block : text.includes("${") ? text : undefined;
}

export function configurationOf(walk: WalkFacts | undefined, walks: readonly WalkFacts[], names: Names): Configuration {
  if (!walk) return { vertices: [], edges: [] };
  // Level filtering up to 0.14 loses reference lines at random, but seldom the same one in two builds.
  const sources = [
    walk,
    ...walks.filter((other) => walk.origin === "references" && other !== walk && showsWholeConfiguration(other)),
  ];
  const edges = configuredEdges(sources.length === 1 ? walk.edges : sources.flatMap(({ edges }) => edges), names);
  const vertices = new Set<string | undefined>();
  for (const source of sources) for (const name of source.vertices) vertices.add(configured(name));
  const implied = impliedAmong(configuredEdges(walk.references ?? [], names), edges);
  return {
    walk: walk.index,
    vertices: [...vertices]
      .filter((name) => name !== undefined)
      .sort()
      .map((name) => ({ name })),
    edges,
    ...(implied.length > 0 && { implied }),
  };
}

/** A reference that no longer path implies, and that the graph lacks all the same, was pruned or is misread. */
function impliedAmong(references: readonly Edge[], edges: readonly Edge[]): Edge[] {
  if (references.length === 0) return [];
  const drawn = targetsOf(edges);
  const absent = references.filter(({ from, to }) => !drawn.get(from)?.has(to));
  if (absent.length === 0) return [];
  const essential = new Set(reduceEdges([...edges, ...absent]));
  return absent.filter((edge) => !essential.has(edge));
}

function configuredEdges(logged: readonly Edge[], names: Names): Edge[] {
  const edges: Edge[] = [];
  // Vertices without a name of their own, such as 0.6's `module inputs`, may still carry a path.
  for (const edge of contractEdges(logged, (name) => configured(names.of(name)) !== undefined)) {
    const dependent = names.of(edge.from);
    const dependency = names.of(edge.to);
    const reversed = dependent.destroys && dependency.destroys;
    // Edges between a destroy and anything else order the walk, and say nothing of the configuration.
    if (!reversed && (dependency.destroys || (dependent.destroys && dependency.kind !== "provider"))) continue;
    const from = configured(reversed ? dependency : dependent);
    const to = configured(reversed ? dependent : dependency);
    if (from !== undefined && to !== undefined && from !== to) edges.push({ from, to });
  }
  return sortedDistinct(edges);
}

function targetsOf(edges: readonly Edge[]): Map<string, Set<string>> {
  const targets = new Map<string, Set<string>>();
  for (const { from, to } of edges) obtain(targets, from, () => new Set()).add(to);
  return targets;
}

/** Vertex by vertex, so that the engine compares the names itself, and far fewer of them. */
function sortedDistinct(edges: readonly Edge[]): Edge[] {
  const targets = targetsOf(edges);
  const sorted: Edge[] = [];
  for (const from of [...targets.keys()].sort()) {
    for (const to of [...(targets.get(from) ?? [])].sort()) sorted.push({ from, to });
  }
  return sorted;
}

export function dependenciesOf({ edges }: Configuration, walk: WalkFacts | undefined, names: Names): Dependency[] {
  const evidence = walk && { line: walk.evidence.line, column: walk.evidence.column };
  const paths = contractEdges(edges, (name) => names.of(name).isResource).filter(({ from, to }) => from !== to);
  return sortedDistinct(reduceEdges(paths)).map(({ from, to }) => ({ from, to, evidence }));
}
