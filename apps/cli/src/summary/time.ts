import { formatCount, formatDuration, groupBy, parseVertex, type Run } from "@tftrace/core";
import type { Layout } from "../terminal/layout.ts";

/** Shorter times do not explain why a run was slow. */
const NOTABLE_MS = 500;
const PATH_ROWS = 7;
const SLOWEST = 3;

type Time = (ms: number) => string;
interface Timed {
  name: string;
  durationMs: number;
}

/** Where the time went, in as many lines as there is room for. */
export function timeSection(run: Run, layout: Layout, room: number): string[] {
  const time: Time = (ms) => formatDuration(ms, run.clock?.resolutionMs ?? 1000);
  const list = (label: string, items: readonly Timed[], most: number, maxLines = 2) => {
    const texts = items.map(({ name, durationMs }) => `${name} ${time(durationMs)}`);
    const fits = (count: number) => layout.labelled(label, texts.slice(0, count).join(", ")).length <= maxLines;
    const count = Array.from({ length: most }, (_, index) => most - index).find(fits) ?? 1;
    return texts.length === 0 ? [] : layout.labelled(label, texts.slice(0, count).join(", "));
  };
  const phases = totals(
    run.phases.map(({ name, durationMs }) => ({ name: name === "prompt" ? "at the prompt" : name, durationMs })),
  );
  const first = list("Time", notable(phases), 10);
  // In a run that went wrong, durations mostly measure the trouble.
  const ended = run.resources.filter(({ status }) => status === "succeeded");
  const rest =
    run.outcome === "succeeded" || run.outcome === "failed"
      ? [
          list(
            "Slowest",
            slowest(ended.map(({ address, durationMs = 0 }) => ({ name: address, durationMs }))),
            SLOWEST,
          ),
          list("Modules", slowestModules(run), SLOWEST, 1),
          list("API calls", slowestCalls(run), SLOWEST),
        ]
      : [];
  const spare = room - 1 - first.length - rest.flat().length;
  const path =
    run.outcome === "succeeded" ? pathLines(run, layout, time, Math.min(PATH_ROWS, Math.max(spare - 2, 2))) : [];

  const lines: string[] = [];
  for (const part of [first, path, ...rest]) if (lines.length + part.length < room) lines.push(...part);
  return lines;
}

const notable = (items: readonly Timed[]) => items.filter(({ durationMs }) => durationMs >= NOTABLE_MS);
const slowest = (items: readonly Timed[]) => notable(items).sort((a, b) => b.durationMs - a.durationMs);

function totals(items: readonly Timed[]): Timed[] {
  return [...groupBy(items, ({ name }) => name)].map(([name, same]) => ({
    name,
    durationMs: same.reduce((sum, { durationMs }) => sum + durationMs, 0),
  }));
}

/** By the work of their resources, added up. */
function slowestModules({ resources }: Run): Timed[] {
  const inModules = resources.filter(({ address }) => address.startsWith("module."));
  return slowest(
    totals(
      inModules.map(({ address, durationMs = 0 }) => ({ name: parseVertex(address).modulePath[0] ?? "", durationMs })),
    ),
  );
}

/** HTTP requests where the log has them, and otherwise the provider's own calls. */
function slowestCalls({ http, calls }: Run): Timed[] {
  const requests = (http?.exchanges ?? []).flatMap(({ operation, request, response, durationMs = 0 }) =>
    response?.inferred
      ? []
      : {
          name:
            operation ??
            `${request.method} ${request.url?.split("?", 1)[0]?.replace(/^\w+:\/\/([^/]+).*(\/[^/]+\/[^/]*)$/, "$1/…$2")}`,
          durationMs,
        },
  );
  const rpcs = calls.map(({ rpc, resourceType, provider, durationMs = 0 }) => ({
    name: `${rpc} of ${resourceType ?? provider}`,
    durationMs,
  }));
  const timed = notable(requests).length > 0 ? requests : rpcs;
  return [...groupBy(slowest(timed), ({ name }) => name).values()].flatMap(([longest]) => longest ?? []);
}

function pathLines({ schedule, walks }: Run, layout: Layout, time: Time, rows: number): string[] {
  if (!schedule || schedule.durationMs < 1000) return [];
  const { steps } = schedule;
  const cost = ({ durationMs, queuedMs }: (typeof steps)[number]) => durationMs + queuedMs;
  const longest = new Set(steps.toSorted((a, b) => cost(b) - cost(a)).slice(0, rows));
  const queues = steps.some(({ queuedMs }) => queuedMs >= NOTABLE_MS);
  const columns = (queue: string, ...others: string[]) => (queues ? [queue, ...others] : others);
  const part =
    longest.size < steps.length
      ? `the longest ${longest.size} of ${formatCount(steps.length, "step")}`
      : "first to last";
  return layout.inMargin(
    "Path",
    layout.table([
      columns("queue", "work", "could save", `critical path of the ${walks[schedule.walk]?.name}, ${part}`),
      ...steps
        .filter((step) => longest.has(step))
        .map(({ address, queuedMs, durationMs, savingMs }) =>
          columns(time(queuedMs), time(durationMs), savingMs === undefined ? "" : time(savingMs), address),
        ),
    ]),
  );
}
