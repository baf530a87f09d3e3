import type { ExporterContext } from "@tftrace/core";
import { type Bar, barsOf } from "./bars.ts";
import type { GanttOptions } from "./options.ts";
import { escapeTask, escapeText, MAX_CHARACTERS } from "./syntax.ts";

/** About two screens. */
const MAX_BARS = 60;
const HOUR_MS = 3_600_000;

export function renderGantt(context: ExporterContext<GanttOptions>): string {
  const { run, options, notice } = context;
  const bars = barsOf(context);
  if (bars.length === 0) {
    const note = "This log does not tell when any resource was worked on.";
    notice(`${note} A plan or apply captured with TF_LOG=trace does.`);
    return gantt([], note);
  }

  const subject = [run.tool, run.command].filter(Boolean).join(" ") || "Timeline";
  const title = bars.some(({ critical }) => critical) ? `${subject} · ◆ critical path` : subject;
  const ranked = bars.toSorted(byImportance);
  for (let size = options.limits ? Math.min(MAX_BARS, bars.length) : bars.length; ; size--) {
    const shown = new Set(ranked.slice(0, size));
    const cut = size < bars.length ? `${size} of ${bars.length} operations` : undefined;
    const text = gantt(
      bars.filter((bar) => shown.has(bar)),
      cut ? `${title} · ${cut}` : title,
    );
    if (options.limits && text.length > MAX_CHARACTERS && size > 0) continue;
    if (cut) {
      notice(
        `The chart has ${cut}: failed and unfinished ones, the critical path, then the longest. For all, add --option limits=false.`,
      );
    }
    return text;
  }
}

const lengthOf = ({ startMs, endMs }: Bar) => endMs - startMs;
const troubled = ({ status }: Bar) => Number(status === "failed" || status === "unfinished");
const byImportance = (a: Bar, b: Bar) =>
  troubled(b) - troubled(a) || Number(b.critical) - Number(a.critical) || lengthOf(b) - lengthOf(a);

/** The axis is drawn in the viewer's zone, so elapsed time is written as a date without one, from a midnight. */
const dateAt = (ms: number) => new Date(Date.UTC(2001, 0, 1) + ms).toISOString().slice(0, -1).replace("T", " ");

function gantt(bars: readonly Bar[], title: string): string {
  const endMs = bars.reduce((latest, bar) => Math.max(latest, bar.endMs), 0);
  const spanMs = endMs - (bars[0]?.startMs ?? 0);
  // A bar of no length is not drawn at all.
  const leastMs = Math.ceil(spanMs / 400) || 1;
  const tasks = bars.map((bar) => {
    const tags = [bar.critical && "crit", bar.status === "succeeded" ? !bar.critical && "done" : "active"];
    const fields = [...tags.filter(Boolean), dateAt(bar.startMs), `${Math.max(Math.round(lengthOf(bar)), leastMs)}ms`];
    return `${escapeTask(bar.critical ? `◆ ${bar.text}` : bar.text)} :${fields.join(", ")}`;
  });
  const header = [
    `title ${escapeText(title)}`,
    "dateFormat YYYY-MM-DD HH:mm:ss.SSS",
    `axisFormat ${axisFormat(endMs, spanMs)}`,
    "todayMarker off",
  ];
  return `gantt\n${[...header, ...tasks].map((line) => `  ${line}\n`).join("")}`;
}

function axisFormat(endMs: number, spanMs: number): string {
  const minutes = endMs >= 24 * HOUR_MS ? "day %-d %H:%M" : endMs >= HOUR_MS ? "%H:%M" : "%M";
  return `${minutes}:%S${spanMs < 10_000 ? ".%L" : ""}`;
}
