import type { WorkGraph } from "../resources/work-graph.ts";
import { type Work, workedMs } from "../work.ts";

interface Task {
  vertex: number;
  durationMs: number;
  work: Work;
}

/** Runs a walk again on paper, with its recorded durations. It assumes that they would not change under another load. */
export class Replay {
  readonly #needs: number[][];
  readonly #dependents: number[][];
  readonly #tasks: Task[][];

  constructor({ order, needs, workAt }: WorkGraph) {
    const numbers = new Map(order.map((name, number) => [name, number]));
    this.#needs = order.map((name) => (needs.get(name) ?? []).map((dependency) => numbers.get(dependency) ?? 0));
    this.#dependents = order.map(() => []);
    for (const [vertex, dependencies] of this.#needs.entries()) {
      for (const dependency of dependencies) this.#dependents[dependency]?.push(vertex);
    }
    this.#tasks = order.map((name, vertex) =>
      (workAt.get(name) ?? []).map((work) => ({ vertex, work, durationMs: workedMs(work) ?? 0 })),
    );
  }

  /** The length with a slot for everyone, and with one piece of work taking no time. */
  unlimited(without?: Work): number {
    const ends = new Float64Array(this.#tasks.length);
    let length = 0;
    for (let vertex = 0; vertex < ends.length; vertex++) {
      let start = 0;
      for (const dependency of this.#needs[vertex] ?? []) start = Math.max(start, ends[dependency] ?? 0);
      let end = start;
      for (const { work, durationMs } of this.#tasks[vertex] ?? [])
        if (work !== without) end = Math.max(end, start + durationMs);
      ends[vertex] = end;
      length = Math.max(length, end);
    }
    return length;
  }

  /** The length with so many slots, handed out first come, first served, as Terraform's semaphore does. */
  limited(slots: number): number {
    const unmet = this.#needs.map((dependencies) => dependencies.length);
    const unfinished = this.#tasks.map((tasks) => tasks.length);
    const queue: Task[] = [];
    /** Latest end first. */
    const running: { endMs: number; vertex: number }[] = [];

    const release = (vertices: number[]) => {
      const ready: Task[] = [];
      for (const vertex of vertices) {
        for (const task of this.#tasks[vertex] ?? []) ready.push(task);
        if (unfinished[vertex] === 0) for (const dependent of freedBy(vertex)) vertices.push(dependent);
      }
      // Those that become ready together race for the slots: let them finish that race as they did.
      for (const task of ready.sort((a, b) => (a.work.heldSeq ?? 0) - (b.work.heldSeq ?? 0))) queue.push(task);
    };
    const freedBy = (vertex: number) => (this.#dependents[vertex] ?? []).filter((each) => countDown(unmet, each));

    release(unmet.flatMap((count, vertex) => (count === 0 ? [vertex] : [])));
    let now = 0;
    for (let served = 0; ; ) {
      for (let task = queue[served]; task && running.length < slots; task = queue[++served]) {
        const endMs = now + task.durationMs;
        running.splice(running.findLastIndex((other) => other.endMs > endMs) + 1, 0, { endMs, vertex: task.vertex });
      }
      const next = running.pop();
      if (!next) return now;
      now = next.endMs;
      if (countDown(unfinished, next.vertex)) release(freedBy(next.vertex));
    }
  }
}

/** Returns whether the count has reached zero. */
function countDown(counts: number[], at: number): boolean {
  counts[at] = (counts[at] ?? 0) - 1;
  return counts[at] === 0;
}
