import { type Edge, modulesAround, parseVertex, type Run, reduceEdges } from "@tftrace/core";
import { hasPlanGraph } from "../omissions.ts";
import { compareDependencies } from "./dependencies.ts";
import type { Comparison, Turnover } from "./model.ts";

export interface Structure {
  blocks: string[];
  dependencies: Edge[];
}

/** A run's blocks and edges, with a module as one block wherever the other run has not read its inside. */
export function structureOf(run: Run, other: Run): Structure {
  const unread = new Set(
    other.blocks.filter(({ moduleSource }) => moduleSource !== undefined).map(({ address }) => address),
  );
  if (unread.size === 0) return { blocks: run.blocks.map(({ address }) => address), dependencies: run.dependencies };
  const standIn = (address: string) =>
    modulesAround(parseVertex(address)).find((module) => unread.has(module)) ?? address;
  const edges = run.dependencies.map(({ from, to }) => ({ from: standIn(from), to: standIn(to) }));
  return {
    blocks: [...new Set(run.blocks.map(({ address }) => standIn(address)))],
    dependencies: reduceEdges(edges.filter(({ from, to }) => from !== to)),
  };
}

const lacksGraph = ({ gaps }: Run) => gaps.some(({ kind }) => kind === "graph");

/** What the log of a saved plan's apply does not show may be there all the same. */
const isPartial = (run: Run) => run.document === undefined && lacksGraph(run);

/** It has all its blocks, but leaves out a kind of edge that the other may show. Two of a kind leave out the same. */
const omitsEdges = (run: Run, other: Run) =>
  hasPlanGraph(run) ? !hasPlanGraph(other) : run.document === "state" && other.document !== "state" && lacksGraph(run);

/** An empty folder or state has a graph, of nothing. */
const hasGraph = (run: Run) =>
  run.dependencies.length > 0 || (!lacksGraph(run) && (run.blocks.length > 0 || run.document !== undefined));

/** Empty where the runs do not tell, and without `dependencies` where those differ too much to be compared. */
export function compareStructure(before: Run, after: Run): Pick<Comparison, "blocks" | "dependencies"> {
  if (!hasGraph(before) || !hasGraph(after) || (isPartial(before) && isPartial(after))) return {};
  const [was, is] = [structureOf(before, after), structureOf(after, before)];
  const certain = <T>({ added, removed }: Turnover<T>): Turnover<T> => ({
    added: isPartial(before) ? [] : added,
    removed: isPartial(after) ? [] : removed,
  });
  const dependencies = compareDependencies(was.dependencies, is.dependencies);
  return {
    blocks: certain({ added: without(is.blocks, was.blocks), removed: without(was.blocks, is.blocks) }),
    dependencies:
      dependencies &&
      certain({
        added: omitsEdges(before, after) ? [] : dependencies.added,
        removed: omitsEdges(after, before) ? [] : dependencies.removed,
      }),
  };
}

function without(addresses: readonly string[], others: readonly string[]): string[] {
  const known = new Set(others);
  return addresses.filter((address) => !known.has(address));
}

/** What limits the comparison of the two graphs. */
export function structureNotes(
  before: Run,
  after: Run,
  { blocks, dependencies }: ReturnType<typeof compareStructure>,
): string[] {
  if (!blocks) return [];
  return [
    ...(isPartial(before) ? ["What was added is unknown, because the first graph may be incomplete."] : []),
    ...(isPartial(after) ? ["What was removed is unknown, because the second graph may be incomplete."] : []),
    ...(omitsEdges(before, after) ? ["Which edges were added is unknown: the first input leaves some out."] : []),
    ...(omitsEdges(after, before) ? ["Which edges were removed is unknown: the second input leaves some out."] : []),
    ...(dependencies ? [] : ["The graphs differ too much for their edges to be compared."]),
  ];
}
