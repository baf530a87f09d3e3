import { useMemo } from "preact/hooks";
import { usePage } from "../choice/context.ts";
import { ShortAddress } from "../shared/address.tsx";
import { CriticalSign, MarkTag, Sign } from "../shared/signs.tsx";
import { cover, overlaps, type Plot } from "./plot.ts";
import type { Row } from "./rows.ts";

export const ROW_HEIGHT = 22;

/** About the width of a character in a bar's caption. */
const CHARACTER = 6.4;

export function Lane({ row, index, count, plot }: { row: Row; index: number; count: number; plot: Plot }) {
  const { relations, choice, choose } = usePage();
  const { address, resource, bars } = row;
  const mark = choice?.marks.get(address);
  const critical = relations.critical.has(address);
  return (
    // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the listbox keeps the focus and takes the keys.
    <div
      id={`lane-${index}`}
      class="track lane"
      role="option"
      aria-selected={mark === "chosen"}
      aria-posinset={index + 1}
      aria-setsize={count}
      data-mark={mark}
      data-critical={critical}
      style={{ top: `${index * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
      onClick={() => choose(address)}
    >
      <div class="label row-name">
        <Sign state={resource.status} />
        <ShortAddress address={address} />
        {critical && <CriticalSign />}
        <MarkTag mark={mark} />
      </div>
      <div class="plot">
        {bars.map(
          ({ kind, status, fromMs, toMs }, at) =>
            overlaps(plot, fromMs, toMs) && (
              <i key={at} class={`bar ${kind}`} data-state={status} style={cover(plot, fromMs, toMs)} />
            ),
        )}
        <Caption row={row} plot={plot} />
      </div>
    </div>
  );
}

/** Stands after the bars, else before them, else on them. If they are out of sight, it points to them. */
function Caption({ row: { resource, bars }, plot }: { row: Row; plot: Plot }) {
  const { duration } = usePage();
  const { status, activity, queuedMs, durationMs } = resource;
  const [first, last] = [bars[0], bars.at(-1)];
  if (!first || !last) return <span class="caption">skipped: never started</span>;

  const queued = queuedMs && queuedMs >= (durationMs ?? 0) / 10 && `${duration(queuedMs)} queued`;
  const worked = durationMs !== undefined && activity !== "queued" && duration(durationMs);
  const ending = activity ? `still ${activity}` : status !== "succeeded" && status;
  const text = (activity === "queued" ? [queuedMs && duration(queuedMs), ending] : [queued, worked, ending])
    .filter(Boolean)
    .join(" · ");
  const [left, right] = [plot.x(first.fromMs), plot.x(last.toMs)];
  const room = text.length * CHARACTER + 12;

  if (right < 0) return <span class="caption">← {text}</span>;
  if (left > plot.width)
    return (
      <span class="caption" style={{ right: 0 }}>
        {text} →
      </span>
    );
  if (right + room < plot.width)
    return (
      <span class="caption" style={{ left: `${right + 2}px` }}>
        {text}
      </span>
    );
  if (left > room)
    return (
      <span class="caption" style={{ right: `${plot.width - left}px` }}>
        {text}
      </span>
    );
  return (
    <span class="caption on-bar" style={{ right: `${Math.max(plot.width - right, 0) + 14}px` }}>
      {text}
    </span>
  );
}

interface LinksProps {
  rows: readonly Row[];
  plot: Plot;
  /** The rows that are drawn. */
  first: number;
  count: number;
}

/** Joins each resource to the one that it waited for: along the choice's chains, or else along the critical path. */
export function Links({ rows, plot, first, count }: LinksProps) {
  const { data, choice } = usePage();
  const links = useMemo(() => {
    const places = new Map(rows.map(({ address, bars }, index) => [address, { index, bars }]));
    const pairs = choice
      ? rows.flatMap(({ address, resource: { waitedFor = "" } }) => {
          const [mark, causeMark] = [choice.marks.get(address), choice.marks.get(waitedFor)];
          return mark && causeMark
            ? [{ cause: waitedFor, address, layer: mark === "held-up" ? mark : "waited-for" }]
            : [];
        })
      : data.criticalPath.map((address, step) => ({
          cause: data.criticalPath[step - 1] ?? "",
          address,
          layer: "critical",
        }));
    return pairs.flatMap(({ cause, address, layer }) => {
      const [from, to] = [places.get(cause), places.get(address)];
      // Of a replacement's two halves, the link is between the one that ended and the one that it released.
      const ends = from?.bars.filter(({ kind }) => kind === "work").map(({ toMs }) => toMs) ?? [];
      const endMs = ends.findLast((ms) => to?.bars.some(({ fromMs }) => fromMs >= ms));
      const readyMs = to?.bars.find(({ fromMs }) => fromMs >= (endMs ?? Infinity))?.fromMs;
      if (!from || !to || endMs === undefined || readyMs === undefined) return [];
      return [{ layer, endMs, readyMs, from: from.index, to: to.index }];
    });
  }, [rows, choice, data]);

  const y = (index: number) => (Math.max(-1, Math.min(index - first, count)) + 0.5) * ROW_HEIGHT;
  const outlines = new Map<string, string>();
  for (const { layer, endMs, readyMs, from, to } of links) {
    if (y(from) === y(to)) continue;
    outlines.set(layer, `${outlines.get(layer) ?? ""}M${plot.x(endMs)} ${y(from)}V${y(to)}H${plot.x(readyMs)}`);
  }
  return (
    <svg
      class="links"
      aria-hidden="true"
      style={{ top: `${first * ROW_HEIGHT}px` }}
      width={plot.width}
      height={count * ROW_HEIGHT}
    >
      {[...outlines].map(([layer, d]) => (
        <path key={layer} data-layer={layer} d={d} />
      ))}
    </svg>
  );
}
