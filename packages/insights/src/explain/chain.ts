import { type Edge, groupBy, neighbours, parseVertex, type Run, shortestPath, TftraceError } from "@tftrace/core";
import { hasPlanGraph, PLAN_OMISSIONS } from "../omissions.ts";
import type { DependencyChain, DependencyLink } from "./model.ts";
import { hasGraph, type Subject } from "./subject.ts";

export function chainOf(run: Run, from: Subject, to: Subject): DependencyChain {
  const { configuration } = run;
  if (!hasGraph(run)) {
    throw new TftraceError("input", "This input has no graph, so dependencies are unknown. Capture with TF_LOG=trace.");
  }
  if (from.block === to.block || [...from.vertices].some((vertex) => to.vertices.has(vertex))) {
    const whole = from.block.length < to.block.length ? from.block : to.block;
    throw new TftraceError("usage", `Both addresses are within ${whole}. Name two separate blocks or modules.`);
  }
  const edges = [...configuration.edges, ...(configuration.implied ?? [])];
  // Which input of an unread module leads to which output is unknown, so a chain that passes through none is better.
  const unread = new Set(
    run.blocks.flatMap(({ address, moduleSource }) => (moduleSource === undefined ? [] : address)),
  );
  const find = (start: Subject, end: Subject) => {
    const certain = edges.filter((edge) => !unread.has(edge.from) || start.vertices.has(edge.from));
    return chainBetween(certain, start, end) ?? chainBetween(edges, start, end);
  };
  const forward = find(from, to);
  const chain = forward ?? find(to, from);
  const references = groupBy(configuration.references ?? [], edgeKey);
  const addedBy = stepsThatAdded(run);
  const omissions = !chain && hasPlanGraph(run) ? [{ ...PLAN_OMISSIONS }] : [];
  return {
    kind: "chain",
    from: from.block,
    to: to.block,
    relation: forward ? "depends" : chain ? "reversed" : "none",
    links: (chain ?? []).map((vertex, index, all) => {
      const edge = edgeKey({ from: all[index - 1] ?? "", to: vertex });
      return { vertex, references: references.get(edge), addedBy: addedBy.get(edge) };
    }),
    throughUnread: chain?.slice(1, -1).find((vertex) => unread.has(vertex)),
    gaps: forward ? [] : [...run.gaps.filter(({ kind }) => kind === "graph"), ...omissions],
    lacksBuildSteps: (chain && addedBy.size === 0 && run.forms.includes("trace")) || undefined,
  };
}

/** The shortest path from any vertex of the one to any of the other. */
function chainBetween(edges: readonly Edge[], from: Subject, to: Subject): string[] | undefined {
  const [start, end] = ["\0start", "\0end"];
  const next = neighbours([
    ...edges,
    ...[...from.vertices].map((vertex) => ({ from: start, to: vertex })),
    ...[...to.vertices].map((vertex) => ({ from: vertex, to: end })),
  ]);
  return shortestPath(next, start, end)?.slice(1, -1);
}

const edgeKey = ({ from, to }: Edge) => `${from}\n${to}`;

/** For each edge of the configuration, the first build step whose dump has it. */
function stepsThatAdded({ walks, configuration }: Run): Map<string, DependencyLink["addedBy"]> {
  const dumped = (walks[configuration.walk ?? -1]?.build?.steps ?? []).filter(({ graph }) => graph);
  const added = new Map<string, DependencyLink["addedBy"]>();
  // A lone dump is the finished graph, and says nothing of who added what.
  if (dumped.length < 2) return added;
  const configured = (vertex: string) => {
    const { kind, block, suffixes } = parseVertex(vertex);
    return kind === "module" && suffixes.includes("close") ? `${block} (close)` : block;
  };
  for (const { name, graph, evidence } of dumped) {
    const names = new Map(graph?.vertices.map((vertex) => [vertex.name, configured(vertex.name)]));
    for (const { from, to } of graph?.edges ?? []) {
      const key = edgeKey({ from: names.get(from) ?? from, to: names.get(to) ?? to });
      if (!added.has(key)) added.set(key, { step: name, evidence });
    }
  }
  return added;
}
