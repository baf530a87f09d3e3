import {
  type Attribution,
  describeAnswer,
  describeRetryCause,
  formatCount,
  type HttpExchange,
  type Retry,
} from "@tftrace/core";
import type { InstanceStory } from "@tftrace/insights";
import { type Layout, placeOf } from "../layout.ts";
import { MAX_NAMES, type Time } from "./wording.ts";

/** Reading one bucket takes 17 requests. */
const MAX_REQUEST_ROWS = 20;
const VERBS = { throttling: "was throttled", retry: "was retried", polling: "was polled" };

const guess = ({ inferred }: Attribution) => (inferred ? " (inferred)" : "");

export function callLines(story: InstanceStory, layout: Layout, time: Time): string[] {
  const calls = story.calls.map(
    (call) =>
      `${call.rpc} ${call.durationMs === undefined ? "never returned" : time(call.durationMs)}${call.failed ? ", failed" : ""}${guess(call)}`,
  );
  const retries = story.retries.map((retry) => describeRetry(retry, time));
  const listed = (label: string, items: readonly string[]) =>
    layout.labelledEach(label, [...items.slice(0, MAX_NAMES), ...more(items.length - MAX_NAMES)]);
  return [...listed("Calls", calls), ...requestLines(story, layout, time), ...listed("Retries", retries)];
}

const more = (count: number) => (count > 0 ? [`and ${count} more, which export -f json lists`] : []);

function describeRetry(retry: Retry, time: Time): string {
  const { kind, operation = "A request", count, startMs, endMs } = retry;
  const cause = describeRetryCause(retry);
  const lasting = startMs !== undefined && endMs !== undefined ? ` over ${time(endMs - startMs)}` : "";
  return `${operation} ${VERBS[kind]} ${retry.approximate ? "about " : ""}${formatCount(count, "time")}${lasting}${cause && `: ${cause}`}${guess(retry)}`;
}

/** Requests in a row that asked the same and got the same answer. */
interface Row {
  text: string;
  requests: HttpExchange[];
}

function requestLines({ requests, possibleRequests }: InstanceStory, layout: Layout, time: Time): string[] {
  const rows: Row[] = [];
  for (const request of requests) {
    const text = describeRequest(request);
    const last = rows.at(-1);
    if (last?.text === text) last.requests.push(request);
    else rows.push({ text, requests: [request] });
  }
  const isTroubled = ({ requests: [first] }: Row) =>
    !first?.response || (first.response.status >= 400 && !first.response.missing);
  const byWeight = rows.toSorted(
    (a, b) => Number(isTroubled(b)) - Number(isTroubled(a)) || (sumOf(b) ?? 0) - (sumOf(a) ?? 0),
  );
  const shown = new Set(byWeight.slice(0, MAX_REQUEST_ROWS));
  const hidden = rows.filter((row) => !shown.has(row)).flatMap((row) => row.requests).length;
  const table = layout.table(rows.filter((row) => shown.has(row)).map((row) => cellsOf(row, time)));
  const notes = [
    hidden > 0 && `and ${formatCount(hidden, "quicker request")}, which export -f json lists`,
    possibleRequests.length > 0 && `${formatCount(possibleRequests.length, "request")} could be its own or another's.`,
  ];
  return layout.inMargin("HTTP", [...table, ...notes.flatMap((note) => (note ? layout.labelled("", note) : []))]);
}

function describeRequest(exchange: HttpExchange): string {
  const { operation, request, response } = exchange;
  const answer = response && describeAnswer({ ...response, answer: { ...response.answer, message: undefined } });
  const what = operation ?? `${request.method} ${request.url}`;
  return `${what} → ${answer?.replace("HTTP ", "") ?? "no response"}${guess(response?.inferred ? response : exchange)}`;
}

const timesOf = ({ requests }: Row) => requests.flatMap(({ durationMs }) => durationMs ?? []);

function sumOf(row: Row): number | undefined {
  const times = timesOf(row);
  return times.length > 0 ? times.reduce((a, b) => a + b) : undefined;
}

function cellsOf(row: Row, time: Time): string[] {
  const { text, requests } = row;
  const times = timesOf(row).sort((a, b) => a - b);
  const range = [...new Set([times[0], times.at(-1)].flatMap((ms) => (ms === undefined ? [] : time(ms))))].join(" to ");
  return [range || "-", requests.length > 1 ? `${requests.length} × ${text}` : text];
}

export const lockLines = ({ locks }: InstanceStory, layout: Layout): string[] =>
  locks
    .slice(0, MAX_NAMES)
    .flatMap(({ key, held, evidence }) =>
      layout.labelled(
        "Unknown",
        `Whether it holds or waits for the provider's lock "${key}" (${placeOf(held?.evidence ?? evidence)}), which was never released.`,
      ),
    );
