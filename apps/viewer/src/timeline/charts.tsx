import { area, curveStepAfter } from "d3-shape";
import { useMemo } from "preact/hooks";
import { usePage } from "../choice/context.ts";
import type { Load } from "../data.ts";
import { overlaps, type Plot } from "./plot.ts";
import type { Row } from "./rows.ts";
import { Track } from "./tracks.tsx";

const LOAD_HEIGHT = 38;
const OVERVIEW_HEIGHT = 84;

/** Every run queues for a millisecond here and there. A chart takes at least this share of the run. */
const NOTABLE_QUEUE = 0.01;

/** Of the overview, from back to front. */
const LAYERS = [
  "queue",
  "read",
  "succeeded",
  "unknown",
  "critical",
  "unfinished",
  "failed",
  "waited-for",
  "held-up",
  "chosen",
];

export function LoadChart({ plot, state }: { plot: Plot; state: "working" | "queued" }) {
  const { load, parallelism, durationMs = 0 } = usePage().data;
  const peak = useMemo(() => load.reduce((most, step) => Math.max(most, step[state]), 0), [load, state]);
  const share = useMemo(() => {
    const busyMs = load.reduce(
      (sum, step, at) => sum + (step[state] ? (load[at + 1]?.atMs ?? step.atMs) - step.atMs : 0),
      0,
    );
    return busyMs / durationMs;
  }, [load, state, durationMs]);
  if (peak === 0 || (state === "queued" && share < NOTABLE_QUEUE)) return null;

  const limit = state === "working" ? parallelism : undefined;
  const y = (count: number) => LOAD_HEIGHT - 1 - (count / Math.max(peak, parallelism ?? 1)) * (LOAD_HEIGHT - 7);
  const outline = area<Load>(
    ({ atMs }) => plot.x(atMs),
    y(0),
    (step) => y(step[state]),
  ).curve(curveStepAfter);
  const inSight = load.filter(({ atMs }, index) =>
    overlaps(plot, load[index - 1]?.atMs ?? atMs, load[index + 1]?.atMs ?? atMs),
  );
  return (
    <Track
      name={state === "working" ? "Slots in use" : "Queued for a slot"}
      note={`up to ${peak}${limit ? ` of ${limit}` : ""}`}
      height={LOAD_HEIGHT}
    >
      <svg aria-hidden="true">
        <path class={`load-${state}`} d={outline(inSight) ?? ""} />
        {limit && <line class="limit" x2={plot.width} y1={y(limit)} y2={y(limit)} />}
      </svg>
    </Track>
  );
}

interface OverviewProps {
  plot: Plot;
  rows: readonly Row[];
  /** The rows that are in sight below. */
  top: number;
  count: number;
  onGo(index: number): void;
}

/** Every row at once, with one path for each kind of bar so that thousands stay cheap. */
export function Overview({ plot, rows, top, count, onGo }: OverviewProps) {
  const { relations, choice } = usePage();
  const pitch = (OVERVIEW_HEIGHT - 4) / rows.length;
  const paths = useMemo(() => {
    const shapes = new Map(LAYERS.map((layer) => [layer, ""]));
    for (const [index, { address, bars, reads }] of rows.entries()) {
      for (const { kind, status, fromMs, toMs } of [...reads, ...bars]) {
        if (!overlaps(plot, fromMs, toMs)) continue;
        const critical = status === "succeeded" && relations.critical.has(address);
        const layer =
          kind === "queue" || kind === "read" ? kind : (choice?.marks.get(address) ?? (critical ? "critical" : status));
        const [left, width] = [Math.round(plot.x(fromMs)), Math.max(2, Math.round(plot.x(toMs) - plot.x(fromMs)))];
        const shape = `M${left} ${(2 + index * pitch).toFixed(1)}h${width}v${Math.max(1, pitch).toFixed(1)}h${-width}z`;
        shapes.set(layer, (shapes.get(layer) ?? "") + shape);
      }
    }
    return [...shapes];
  }, [plot, rows, choice]);

  return (
    <Track
      name="All rows"
      note={`${Math.round(top) + 1}–${Math.round(top + count)} of ${rows.length} below`}
      height={OVERVIEW_HEIGHT}
    >
      <svg class="overview" aria-hidden="true" onClick={({ offsetY }) => onGo((offsetY - 2) / pitch)}>
        {paths.map(([layer, d]) => (
          <path key={layer} data-layer={layer} d={d} />
        ))}
        <rect x={-1} y={1 + top * pitch} width={plot.width + 2} height={Math.max(3, count * pitch + 1)} />
      </svg>
    </Track>
  );
}
