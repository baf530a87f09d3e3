import { directDependencies, type ExporterContext, isStalled, printableJson, type Run } from "@tftrace/core";
import { summarize, summarizeStack } from "@tftrace/insights";
import type { Moment, PageData, PageRun } from "@tftrace/page/data";
import { type Drawings, drawingsOf } from "./drawings.ts";
import { pageGraph } from "./graph.ts";
import { slotLoad } from "./load.ts";
import { pageResources } from "./resources.ts";

const SLOWEST = 5;

/** The page's `PageData` as JSON, a run at a time. */
export async function* pageJson(context: ExporterContext): AsyncIterable<string> {
  const { report, run: chosen } = context;
  // Every run of a stack has the same summary of it, which is as long as the stack.
  const stacks: PageData["stacks"] = [];
  const indexes = new Map<string, number>();
  const stackOf = (run: Run) => {
    const stack = summarizeStack(report, run);
    if (!stack) return undefined;
    const key = JSON.stringify(stack);
    if (!indexes.has(key)) indexes.set(key, stacks.push(stack) - 1);
    return indexes.get(key);
  };
  yield '{"runs":[';
  for (const [index, run] of report.runs.entries()) {
    const shown: PageRun = { ...pageRun(run, await drawingsOf(run, context)), stack: stackOf(run) };
    yield `${index > 0 ? "," : ""}${printableJson(shown)}`;
  }
  const rest: Omit<PageData, "runs"> = { opensOn: chosen.number, stacks };
  yield `],${printableJson(rest).slice("{".length)}`;
}

function pageRun(run: Run, { main, changes: ofChanges }: Drawings): PageRun {
  const summary = summarize(run);
  const { changes, title, verdict, resolutionMs, counts, slowest, apiOperations, criticalPath: path } = summary;
  return {
    title,
    verdict,
    counts,
    slowest: slowest.slice(0, SLOWEST),
    number: run.number,
    isInventory: (run.document !== undefined && run.outcome === "unknown" && !changes) || undefined,
    arguments: run.arguments,
    outcome: run.outcome,
    outcomeInferred: run.outcomeInferred,
    clock: run.clock,
    resolutionMs,
    durationMs: run.durationMs,
    parallelism: run.parallelism,
    phases: run.phases,
    phaseTotals: summary.phases,
    criticalPath: run.criticalPath,
    findings: run.findings,
    gaps: run.gaps,
    apiOperations: apiOperations.map(({ evidence: _, ...totals }) => totals),
    http: run.http && { requests: run.http.requests, throttled: run.http.throttled },
    criticalTotal: path && { steps: path.steps.length, workMs: path.workMs, queuedMs: path.queuedMs, rest: path.rest },
    resources: pageResources(run, path?.savings ?? []),
    blocks: run.blocks,
    dependencies: directDependencies(run),
    load: slotLoad(run),
    moments: moments(run),
    stalledAtMs: isStalled(run) ? run.lastProgressMs : undefined,
    graph: pageGraph(main, run),
    changes,
    changeGraph: ofChanges?.graph.nodes.length ? pageGraph(ofChanges, run) : undefined,
  };
}

function moments({ interrupt, crashes, locks }: Run): Moment[] {
  return [
    { atMs: interrupt?.atMs, label: "interrupted" },
    ...crashes.map(({ atMs, origin }) => ({ atMs, label: `${origin} crashed` })),
    ...locks.map(({ held }) => ({ atMs: held?.waiting ? held.sinceMs : undefined, label: "lock taken, not released" })),
  ]
    .flatMap(({ atMs, label }) => (atMs === undefined ? [] : [{ atMs, label }]))
    .sort((a, b) => a.atMs - b.atMs);
}
