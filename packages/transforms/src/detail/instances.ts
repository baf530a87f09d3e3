import {
  contractEdges,
  type Edge,
  formatCount,
  type Graph,
  neighbours,
  parseVertex,
  type Run,
  TftraceError,
  type Walk,
} from "@tftrace/core";
import { isDestroyVertex, keepOnly, nodeFor, withNotes } from "../graph.ts";

/** Every instance of a block waits for every instance of the blocks that it needs, so edges multiply. */
const MAX_EDGES = 250_000;

/** The run's instances, in the configuration's direction: as the walk joined them, and otherwise as their blocks are. */
export function instanceGraph(run: Run, blocks: Graph): Graph {
  if (run.resources.length === 0) {
    return blocks.nodes.length === 0
      ? blocks
      : withNotes(blocks, ["This run names no instances, so blocks are drawn."]);
  }
  const blockOf = new Map(run.resources.map(({ address }) => [address, parseVertex(address).block]));
  const instancesOf = neighbours([...blockOf].map(([to, from]) => ({ from, to })));
  const used = keepOnly(blocks, ({ id }) => instancesOf.has(id));
  const size = (block: string) => instancesOf.get(block)?.length ?? 0;
  if (used.edges.reduce((sum, { from, to }) => sum + size(from) * size(to), 0) > MAX_EDGES) {
    throw new TftraceError(
      "limit",
      `The instances have over ${MAX_EDGES} edges (the limit "edges between instances"). Use --detail resources.`,
    );
  }

  const { edges, walked } = walkedEdges(workingWalk(run), blockOf);
  const joined = new Set(edges.map(({ from, to }) => `${from}\n${blockOf.get(to)}`));
  for (const dependency of used.edges) {
    for (const from of instancesOf.get(dependency.from) ?? []) {
      const walkTells = joined.has(`${from}\n${dependency.to}`);
      for (const to of instancesOf.get(dependency.to) ?? [])
        if (!walkTells || !walked.has(to)) edges.push({ from, to });
    }
  }

  const unused = blocks.nodes.length - used.nodes.length;
  const notes = unused > 0 ? [`Left out: ${formatCount(unused, "block")} of which this run names no instance.`] : [];
  return withNotes({ nodes: [...blockOf.keys()].map(nodeFor), edges }, notes);
}

const workingWalk = ({ walks, schedule }: Run): Walk | undefined =>
  schedule ? walks[schedule.walk] : walks.findLast(({ state }) => state === "walked");

/** Destroying runs against the configuration. An edge between destroying and creating is ordering, not dependency. */
function walkedEdges(walk: Walk | undefined, instances: ReadonlyMap<string, unknown>) {
  const operations = new Map<string, { address: string; destroys: boolean }>();
  for (const { name } of walk?.vertices ?? []) {
    const { address, suffixes } = parseVertex(name);
    const destroys = isDestroyVertex(name);
    if (instances.has(address) && (destroys || suffixes.length === 0)) operations.set(name, { address, destroys });
  }
  const edges = contractEdges(walk?.edges ?? [], (name) => operations.has(name)).flatMap((edge): Edge[] => {
    const [from, to] = [operations.get(edge.from), operations.get(edge.to)];
    if (!from || !to || from.destroys !== to.destroys || from.address === to.address) return [];
    return [from.destroys ? { from: to.address, to: from.address } : { from: from.address, to: to.address }];
  });
  return { edges, walked: new Set([...operations.values()].map(({ address }) => address)) };
}
