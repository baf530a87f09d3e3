import { describeRetryCause, type Evidence, type Run, runTitle, stopsEarly, timedWork } from "@tftrace/core";
import { summarize } from "@tftrace/insights";
import type { Interval } from "./lanes.ts";

export interface Slice extends Interval {
  name: string;
  args: Record<string, unknown>;
}

/** Slices of one kind. Perfetto shows each group as a process, with a thread for each lane. */
export interface Group {
  name: string;
  category: string;
  slices: Slice[];
}

interface Draft {
  name: string;
  startMs: number | undefined;
  /** Every slice needs an end. Without one it has no length, and is marked. */
  endMs: number | undefined;
  /** Without an end, it lasts as long as the run, because it had not ended. */
  unfinished?: boolean;
  evidence?: Evidence;
  args?: Record<string, unknown>;
}

const endOf = ({ startMs = 0, durationMs }: { startMs?: number; durationMs?: number }) =>
  durationMs === undefined ? undefined : startMs + durationMs;

export function groupsOf(
  run: Run,
): Record<"run" | "phases" | "builds" | "work" | "queue" | "calls" | "http" | "retries", Group> {
  const group = (name: string, category: string, drafts: Draft[]): Group => ({
    name,
    category,
    slices: drafts.flatMap(({ name, startMs, endMs, unfinished, evidence, args }) => {
      if (startMs === undefined) return [];
      const marks = {
        [unfinished ? "unfinished" : "durationUnknown"]: endMs === undefined || undefined,
        logLine: evidence?.line,
      };
      const closedMs = endMs ?? (unfinished ? run.durationMs : undefined) ?? 0;
      return { name, startMs, endMs: Math.max(closedMs, startMs), args: Object.assign({}, args, marks) };
    }),
  });
  return {
    run: group("Run", "run", [wholeRun(run)]),
    phases: group(
      "Phases",
      "phase",
      run.phases.map((phase) => ({ ...phase, endMs: endOf(phase) })),
    ),
    builds: group("Graph builds", "build", builds(run)),
    work: group("Resources at work", "resource", work(run)),
    queue: group("Resources waiting for a slot", "queue", queue(run)),
    calls: group("Provider calls", "call", calls(run)),
    http: group("HTTP requests", "http", requests(run)),
    retries: group("Retries and waits", "retry", retries(run)),
  };
}

const wholeRun = (run: Run): Draft => ({
  name: runTitle(run),
  startMs: 0,
  endMs: stopsEarly(run) ? undefined : (run.durationMs ?? 0),
  unfinished: true,
  args: { verdict: summarize(run).verdict, outcome: run.outcome, parallelism: run.parallelism, ...run.clock },
});

const builds = ({ walks }: Run): Draft[] =>
  walks.flatMap(({ name, build, evidence }) =>
    build?.durationMs === undefined
      ? []
      : { name: `${name} graph`, startMs: build.startMs, endMs: endOf(build), evidence },
  );

const work = (run: Run): Draft[] =>
  timedWork(run).map(({ address, walk, action, status, deposed, critical, startMs, endMs, evidence }) => ({
    name: address,
    startMs,
    endMs,
    unfinished: status === "unfinished",
    evidence,
    args: { walk: run.walks[walk ?? -1]?.name, action, status, deposed, critical },
  }));

/** A wait of one tick of the clock may be no wait at all. */
const queue = (run: Run): Draft[] =>
  timedWork(run)
    .filter(({ readyMs = Infinity, startMs = Infinity }) => startMs - readyMs > (run.clock?.resolutionMs ?? 0))
    .filter(({ startMs, status }) => startMs !== undefined || status === "unfinished")
    .map(({ address, readyMs, startMs, evidence }) => ({
      name: address,
      startMs: readyMs,
      endMs: startMs,
      unfinished: true,
      evidence,
    }));

const calls = (run: Run): Draft[] =>
  run.calls.map(({ rpc, resourceType, startMs, durationMs, evidence, ...args }) => ({
    name: resourceType ? `${rpc} ${resourceType}` : rpc,
    startMs,
    endMs: endOf({ startMs, durationMs }),
    unfinished: true,
    evidence,
    args,
  }));

/** Many failures log no response, so a request without one is not taken to last until the end of the run. */
const requests = (run: Run): Draft[] =>
  (run.http?.exchanges ?? []).map(({ operation, request, response, startMs, durationMs, evidence, ...args }) => ({
    name: operation ?? [request.method, request.url?.split("?")[0]].filter(Boolean).join(" "),
    startMs,
    endMs: endOf({ startMs, durationMs }),
    evidence,
    args: Object.assign(args, {
      url: request.url,
      status: response?.status,
      responseInferred: response?.inferred,
      throttled: response?.throttled,
    }),
  }));

const retries = (run: Run): Draft[] =>
  run.retries.map((retry) => {
    const { kind, operation = "", address, count, startMs, endMs, evidence } = retry;
    const cause = describeRetryCause(retry, run.clock?.resolutionMs) || undefined;
    return {
      name: `${kind} ${operation}`.trim(),
      startMs,
      endMs,
      evidence: evidence[0],
      args: { address, count, cause },
    };
  });
