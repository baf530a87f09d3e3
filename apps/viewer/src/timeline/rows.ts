import type { PageResource, Stay } from "../data.ts";

export type Interval = readonly [fromMs: number, toMs: number];

export interface Bar {
  kind: "queue" | "work";
  status: Stay["status"];
  fromMs: number;
  toMs: number;
}

export interface Row {
  address: string;
  resource: PageResource;
  /** In order of time. None for a skipped resource. */
  bars: Bar[];
}

export const isPlaced = (stay: Stay): boolean => barsOf(stay).length > 0;

function barsOf({ status, readyMs, startMs, endMs }: Stay): Bar[] {
  const slotMs = startMs ?? (status === "unfinished" ? endMs : undefined);
  const bars: Bar[] = [];
  if (readyMs !== undefined && slotMs !== undefined && (slotMs > readyMs || startMs === undefined)) {
    bars.push({ kind: "queue", status, fromMs: readyMs, toMs: slotMs });
  }
  if (startMs !== undefined) bars.push({ kind: "work", status, fromMs: startMs, toMs: endMs ?? startMs });
  return bars;
}

/** In the order in which they got a slot, then those still queued, then those that were skipped. */
export function timelineRows(resources: readonly PageResource[]): Row[] {
  const NEVER = Number.MAX_SAFE_INTEGER;
  const started = ({ bars }: Row) => bars.find(({ kind }) => kind === "work")?.fromMs ?? NEVER;
  const ready = ({ bars }: Row) => bars[0]?.fromMs ?? NEVER;
  const ended = ({ bars }: Row) => bars.at(-1)?.toMs ?? NEVER;
  return resources
    .map((resource) => ({ address: resource.address, resource, bars: resource.stays.flatMap(barsOf) }))
    .filter(({ bars, resource }) => bars.length > 0 || resource.status === "skipped")
    .sort((a, b) => started(a) - started(b) || ended(a) - ended(b) || ready(a) - ready(b));
}

export function extentOf(rows: readonly Row[]): Interval | undefined {
  const bars = rows.flatMap((row) => row.bars);
  if (bars.length === 0) return undefined;
  return [
    bars.reduce((least, { fromMs }) => Math.min(least, fromMs), Infinity),
    bars.reduce((most, { toMs }) => Math.max(most, toMs), 0),
  ];
}
