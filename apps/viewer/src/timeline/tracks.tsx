import { area, curveStepAfter } from "d3-shape";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { usePage } from "../choice/context.ts";
import type { Load } from "../data.ts";
import { cover, overlaps, type Plot } from "./plot.ts";
import type { Interval, Row } from "./rows.ts";
import { formatTick } from "./ticks.ts";

const HEIGHTS = { axis: 24, phases: 26, moments: 22, load: 38, overview: 84 };

interface TrackProps {
  name: string;
  note?: string;
  height: number;
  children: ComponentChildren;
}

const Track = ({ name, note, height, children }: TrackProps) => (
  <div class="track" style={{ height: `${height}px` }}>
    <div class="label">
      {name} <small>{note}</small>
    </div>
    <div class="plot">{children}</div>
  </div>
);

export const Axis = ({ plot, ticks }: { plot: Plot; ticks: readonly number[] }) => (
  <Track name="Time since start" height={HEIGHTS.axis}>
    {ticks.map((ms) => (
      <span key={ms} class="tick" style={{ left: `${plot.x(ms)}px` }}>
        {formatTick(ms)}
      </span>
    ))}
  </Track>
);

export function Phases({ plot, onShow }: { plot: Plot; onShow(interval: Interval): void }) {
  const { data, duration } = usePage();
  if (data.phases.length === 0) return null;
  return (
    <Track name="Phases" height={HEIGHTS.phases}>
      {data.phases.map(({ name, startMs, durationMs }, index) => {
        const endMs = startMs + durationMs;
        const width = Math.min(plot.x(endMs), plot.width) - Math.max(plot.x(startMs), 0);
        const label = `${name} ${duration(durationMs)}`;
        return (
          width >= 1 && (
            <button
              key={index}
              type="button"
              class="phase"
              title={`${label}: zoom to it`}
              style={{ left: `${Math.max(plot.x(startMs), 0)}px`, width: `${width}px` }}
              onClick={() => onShow([startMs, endMs])}
            >
              {width > 36 && <span>{label}</span>}
            </button>
          )
        );
      })}
    </Track>
  );
}

/** Moments closer than this share a label, and one this close to the end is labelled on its left. */
const LABEL_ROOM = 170;

export function Moments({ plot }: { plot: Plot }) {
  const { data, duration } = usePage();
  const { stalledAtMs, durationMs = 0 } = data;
  const stall =
    stalledAtMs === undefined
      ? []
      : [{ atMs: stalledAtMs, label: `no progress for ${duration(durationMs - stalledAtMs)}` }];
  if (data.moments.length + stall.length === 0) return null;

  const groups: { left: number; labels: Set<string> }[] = [];
  for (const { atMs, label } of [...data.moments, ...stall].sort((a, b) => a.atMs - b.atMs)) {
    if (!overlaps(plot, atMs, atMs)) continue;
    const last = groups.at(-1);
    if (last && plot.x(atMs) - last.left < LABEL_ROOM) last.labels.add(label);
    else groups.push({ left: plot.x(atMs), labels: new Set([label]) });
  }
  return (
    <Track name="Events" height={HEIGHTS.moments}>
      {groups.map(({ left, labels }, index) => (
        <span
          key={index}
          class="moment"
          style={left > plot.width - LABEL_ROOM ? { right: `${plot.width - left}px` } : { left: `${left}px` }}
        >
          {[...labels].join("; ")}
        </span>
      ))}
    </Track>
  );
}

export function LoadChart({ plot, state }: { plot: Plot; state: "working" | "queued" }) {
  const { load, parallelism } = usePage().data;
  const peak = useMemo(() => load.reduce((most, step) => Math.max(most, step[state]), 0), [load, state]);
  if (peak === 0) return null;

  const limit = state === "working" ? parallelism : undefined;
  const y = (count: number) => HEIGHTS.load - 1 - (count / Math.max(peak, limit ?? 1)) * (HEIGHTS.load - 7);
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
      height={HEIGHTS.load}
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
  const pitch = (HEIGHTS.overview - 4) / rows.length;
  const paths = useMemo(() => {
    const shapes = new Map(
      ["queue", "succeeded", "unknown", "critical", "unfinished", "failed", "waited-for", "held-up", "chosen"].map(
        (layer) => [layer, ""],
      ),
    );
    for (const [index, { address, bars }] of rows.entries()) {
      for (const { kind, status, fromMs, toMs } of bars) {
        if (!overlaps(plot, fromMs, toMs)) continue;
        const critical = status === "succeeded" && relations.critical.has(address);
        const layer = kind === "queue" ? kind : (choice?.marks.get(address) ?? (critical ? "critical" : status));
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
      height={HEIGHTS.overview}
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

/** What runs behind every track and row: the ticks, the moments, and the time without progress. */
export function Backdrop({ plot, ticks }: { plot: Plot; ticks: readonly number[] }) {
  const { moments, stalledAtMs, durationMs = 0 } = usePage().data;
  return (
    <div class="backdrop" aria-hidden="true">
      {stalledAtMs !== undefined && <i class="stall" style={cover(plot, stalledAtMs, durationMs)} />}
      {ticks.map((ms) => (
        <i key={ms} class="grid" style={{ left: `${plot.x(ms)}px` }} />
      ))}
      {moments.map(({ atMs }, index) => (
        <i key={`moment ${index}`} class="event" style={{ left: `${plot.x(atMs)}px` }} />
      ))}
    </div>
  );
}
