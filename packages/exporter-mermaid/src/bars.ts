import {
  type ExporterContext,
  formatDuration,
  type Operation,
  parseVertex,
  type Resource,
  type Run,
} from "@tftrace/core";
import { compareText, STATUS_SIGNS } from "@tftrace/core/internal";

export interface Bar {
  address: string;
  text: string;
  startMs: number;
  endMs: number;
  critical: boolean;
  status: Operation["status"];
}

/** One bar for each timed stay in a slot, in order of their start. */
export function barsOf({ run, graph, view }: ExporterContext<unknown>): Bar[] {
  const selects = [view.focus, view.include, view.exclude].some((patterns) => patterns?.length);
  const drawn = new Set(graph.nodes.map(({ id }) => parseVertex(id).address));
  const isDrawn = ({ address }: Resource) => {
    const { block } = parseVertex(address);
    const module = parseVertex(block).modulePath.join(".") || "root";
    return drawn.has(address) || drawn.has(block) || (view.detail === "modules" && drawn.has(module));
  };
  const critical = new Set(run.criticalPath);
  return run.resources
    .filter((resource) => !selects || isDrawn(resource))
    .flatMap(({ address, operations }) =>
      operations.flatMap((operation) => barOf(run, address, operation, critical.has(address)) ?? []),
    )
    .sort((a, b) => a.startMs - b.startMs || a.endMs - b.endMs || compareText(a.address, b.address));
}

function barOf(run: Run, address: string, operation: Operation, critical: boolean): Bar | undefined {
  const { action, status, readyMs, startMs } = operation;
  const endMs = operation.endMs ?? (status === "unfinished" ? run.durationMs : undefined);
  if (startMs === undefined || endMs === undefined) return undefined;
  const resolutionMs = run.clock?.resolutionMs ?? 1;
  const queuedMs = startMs - (readyMs ?? startMs);
  const facts = [
    address,
    status !== "succeeded" && `${STATUS_SIGNS[status]} ${status}`,
    action !== "create" && action,
    formatDuration(endMs - startMs, resolutionMs),
    queuedMs >= Math.max(500, 2 * resolutionMs) && `queued ${formatDuration(queuedMs, resolutionMs)}`,
  ];
  return { address, text: facts.filter(Boolean).join(" · "), startMs, endMs, critical, status };
}
