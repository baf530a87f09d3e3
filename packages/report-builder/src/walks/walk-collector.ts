import type { Adjacency, Build, Edge } from "@tftrace/core";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import type { Name, Names } from "../names.ts";
import { type InvocationCollector, parallelismOf } from "../run/invocation-collector.ts";
import { keep } from "../text.ts";
import { between } from "../time/durations.ts";
import { VisitCollector } from "./visit-collector.ts";
import { currentWalk, publishGraph, type VisitDraft, type WalkFacts } from "./walk.ts";

type Told = Omit<WalkFacts, "vertices" | keyof ReturnType<VisitCollector["facts"]>>;

export type WalkDraft = { -readonly [Field in keyof Told]: Told[Field] } & {
  vertices: Set<Name>;
  visits: VisitCollector;
};

type GraphDraft = Pick<WalkDraft, "state" | "origin" | "vertices" | "edges" | "references" | "evidence">;

/** Pairs each graph with its build and its walk. */
export class WalkCollector implements Collector<readonly WalkFacts[]> {
  /** The visit that the latest `vertex` event was about. */
  latestVisit: VisitDraft | undefined;
  readonly #all: WalkDraft[] = [];
  readonly #cursor: Cursor;
  readonly #names: Names;
  readonly #invocation: InvocationCollector;
  #build: (Build & { name?: string; stepMs?: number }) | undefined;
  #graph: GraphDraft | undefined;
  readonly #blocks = { all: new Set<string>(), walks: 0 };
  #byLocal: Map<string, Name | undefined> | undefined;

  constructor({ cursor, names }: Context, invocation: InvocationCollector) {
    this.#cursor = cursor;
    this.#names = names;
    this.#invocation = invocation;
  }

  readonly on: Handlers = {
    "build-started": ({ name }) => {
      const { now } = this.#cursor;
      this.#leave();
      this.#build = { name: keep(name), startMs: now, stepMs: now, steps: [] };
    },
    "build-step": (event) => this.#addStep(event),
    graph: ({ state, origin, graph, references }) => {
      this.#graph = { state, origin, ...this.#graphOf(graph), evidence: this.#cursor.cite() };
      if (references) this.#graph = { ...this.#graph, references: this.#graphOf(references).edges };
      if (state !== "walked") this.#begin(this.#build?.name ?? "graph");
    },
    edge: ({ from, to }) => this.#addEdge(this.#names.of(from), this.#names.of(to)),
    "walk-started": ({ name }) => this.#begin(name),
    vertex: (event) => this.#visit(event),
    "run-result": ({ final }) => final && this.#leave(),
    "run-closing": () => this.#leave(),
  };

  get current(): WalkDraft | undefined {
    return currentWalk(this.#all);
  }

  get isBuilding(): boolean {
    return this.#build !== undefined;
  }

  /** Whether any of its graphs has a vertex of this block. */
  hasBlock(block: string): boolean {
    for (const { vertices } of this.#all.slice(this.#blocks.walks))
      for (const name of vertices) this.#blocks.all.add(name.block);
    this.#blocks.walks = this.#all.length;
    return this.#blocks.all.has(block);
  }

  facts(): readonly WalkFacts[] {
    // An excerpt may have the steps of a build and no graph at all.
    const firstStep = this.#all.length === 0 ? this.#build?.steps[0] : undefined;
    const walks = firstStep ? [this.#draft("graph", this.#noGraph("unwalked", firstStep.evidence))] : this.#all;
    return walks.map((walk) => ({ ...walk, ...walk.visits.facts() }));
  }

  #addStep({ name, graph }: EventOf<"build-step">): void {
    const build = this.#build;
    if (!build) return;
    const { now } = this.#cursor;
    build.steps.push({
      name: keep(name),
      durationMs: between(build.stepMs, now),
      graph: graph && publishGraph(this.#graphOf(graph)),
      evidence: this.#cursor.point(),
    });
    build.stepMs = now;
  }

  #visit({ vertex, state }: EventOf<"vertex">): void {
    // A log that was cut at its start begins in the middle of a walk.
    const walk = this.current ?? this.#begin("apply");
    const name = this.#names.of(vertex);
    walk.lastMs = this.#cursor.now;
    this.latestVisit = name.isRoot && state !== "skipped" ? undefined : walk.visits.update(name, state);
  }

  #begin(name: string): WalkDraft {
    this.#leave();
    if (this.current) this.current.followed = true;
    const walk = this.#draft(name, this.#graph ?? this.#noGraph("walked", this.#cursor.cite()));
    this.#all.push(walk);
    this.#graph = this.#build = this.#byLocal = undefined;
    return walk;
  }

  #noGraph(state: GraphDraft["state"], evidence: GraphDraft["evidence"]): GraphDraft {
    return { state, origin: "none", vertices: new Set(), edges: [], evidence };
  }

  #draft(name: string, graph: GraphDraft): WalkDraft {
    const cursor = this.#cursor;
    const startMs = graph.state === "walked" ? cursor.now : undefined;
    const build = this.#build && {
      startMs: this.#build.startMs,
      durationMs: between(this.#build.startMs, startMs ?? this.#build.stepMs),
      steps: this.#build.steps,
    };
    const index = this.#all.length;
    const known = graph.origin === "references" ? new Set<Name>() : graph.vertices;
    const visits = new VisitCollector(cursor, index, known, parallelismOf(this.#invocation.facts()));
    return { ...graph, index, name: keep(name), visits, build, startMs, lastMs: startMs };
  }

  /** The one instance in the current graph that a name without its module path can mean. */
  instanceNamed({ local }: Name): Name | undefined {
    if (!this.#byLocal) {
      this.#byLocal = new Map();
      for (const name of this.current?.vertices ?? []) {
        const isUnique = (this.#byLocal.get(name.local)?.address ?? name.address) === name.address;
        const isTaken = this.#byLocal.has(name.local) && !this.#byLocal.get(name.local);
        this.#byLocal.set(name.local, isUnique && !isTaken ? this.#names.of(name.address) : undefined);
      }
    }
    return this.#byLocal.get(local);
  }

  #leave(): void {
    const walk = this.current;
    if (walk) walk.left ??= { atMs: this.#cursor.now };
  }

  /** The walker's own edges outrank references, which are neither pruned nor reduced. */
  #addEdge(from: Name, to: Name): void {
    const walk = this.current;
    if (!walk) return;
    if (walk.origin !== "edges") Object.assign(walk, { origin: "edges", vertices: new Set(), edges: [] });
    // Subgraphs log their edges too, nearly all from their own root. They come once the walk is under way.
    if (from.isRoot && !walk.vertices.has(to) && to.isResource) return;
    walk.vertices.add(from).add(to);
    if (this.#blocks.walks > 0) this.#blocks.all.add(from.block).add(to.block);
    walk.edges.push({ from: from.text, to: to.text });
  }

  #graphOf(adjacency: Adjacency): Pick<WalkDraft, "vertices" | "edges"> {
    const vertices = new Set<Name>();
    const edges: Edge[] = [];
    for (const [vertex, dependencies] of adjacency) {
      const from = this.#names.of(vertex);
      // A name that stands twice in a dump repeats the same entry.
      if (vertices.has(from)) continue;
      vertices.add(from);
      for (const to of new Set(dependencies)) edges.push({ from: from.text, to: this.#names.of(to).text });
    }
    return { vertices, edges };
  }
}
