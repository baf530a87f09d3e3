import type { Edge, Evidence, Source, Status } from "./common.ts";

export interface Vertex {
  /** As logged, with the address in today's spelling. `parseVertex` takes it apart. */
  name: string;
  /** Where it is declared, if the configuration itself was read. */
  source?: Source;
  /** Of a resource that was so read: the arguments and nested blocks that it sets. Any other attribute is the provider's. */
  attributes?: string[];
  /** What its `ignore_changes` names: attributes, or parts of them such as `tags["a"]`. */
  ignored?: string[];
}

export interface LoggedGraph {
  vertices: Vertex[];
  edges: Edge[];
}

/**
 * `dump`: printed whole. `recovered`: a dump that had lost its indentation. `edges`: the walker's own edge lines.
 * `references`: reference lines, which are neither pruned nor reduced. `none`: the log does not have it.
 */
export type GraphOrigin = "dump" | "recovered" | "edges" | "references" | "none";

/** One top-level graph, and what happened when it was walked. */
export interface Walk extends LoggedGraph {
  /** `validate`, `refresh`, `plan`, `plan-destroy`, `apply`, `destroy`, and so on. It can recur in a run. */
  name: string;
  /** `invalid`: Terraform refused the graph. `unwalked`: the log ends before the walk starts. */
  state: "walked" | "invalid" | "unwalked";
  origin: GraphOrigin;
  startMs?: number;
  endMs?: number;
  build?: Build;
  /** In order of their start, with those of subgraphs. */
  spans: Span[];
  evidence: Evidence;
}

export interface Build {
  startMs?: number;
  durationMs?: number;
  steps: BuildStep[];
}

export interface BuildStep {
  /** The transformer, such as `ReferenceTransformer`. It can recur in a build. */
  name: string;
  durationMs?: number;
  /** The graph after this step: only where it changed, the log has it, and `buildSteps` was asked for. */
  graph?: LoggedGraph;
  evidence: Evidence;
}

/** One visit of a vertex. It is queued from `readyMs` to `startMs`, and works from there to `endMs`. */
export interface Span {
  vertex: string;
  /** The vertex whose subgraph it belongs to. */
  parent?: string;
  status: Status;
  readyMs?: number;
  /** Known only for resource instances. */
  startMs?: number;
  endMs?: number;
  evidence: Evidence;
}
