import { defineAnalyzer, describeAnswer, type Evidence, formatCount, groupBy, type HttpExchange } from "@tftrace/core";
import { callerOf, describeShares, ownersOf } from "../api/owners.ts";
import { nameOf } from "../api/requests.ts";
import { wallClockMs } from "../api/wall-clock.ts";
import { type Facts, firstPlaces, prose, timeOf } from "../wording.ts";

/** APIs answer within a second or two, and leave long work to be polled for. */
const SLOW_REQUEST_MS = 5000;
/** Slow requests are worth a word if they were open for this much of the run, or for this long. */
const NOTABLE_SHARE = 0.25;
const NOTABLE_MS = 60_000;

const ON_QUEUE = "Check the provider's settings for delays and parallel requests, and its rate limit.";

/** Requests in one queue hold each other up, whatever they ask. */
const subjectOf = (each: HttpExchange) =>
  `${each.provider ?? "backend"} ${each.request.queued ? "queue" : nameOf(each)}`;

export const slowApi = defineAnalyzer({
  name: "slow-api",
  level: "warning",
  description: "A few slow answers of an API took much of the run.",
  help: "Requests for one operation took five seconds or more each, and together a quarter of the run or a minute. That time passed between the provider and the API: in the service itself, or in a proxy, DNS or a route that times out.",

  analyze({ run }) {
    const slow = (run.http?.exchanges ?? []).filter(
      ({ durationMs = 0, response }) => durationMs >= SLOW_REQUEST_MS && !response?.inferred,
    );
    const findings = [...groupBy(slow, subjectOf)].flatMap(([subject, same]) => {
      const requests = same.sort((a, b) => (b.durationMs ?? 0) - (a.durationMs ?? 0));
      const costMs = wallClockMs(
        requests.map(({ startMs = 0, durationMs = 0 }) => ({ startMs, endMs: startMs + durationMs })),
      );
      if (costMs < Math.min(NOTABLE_MS, NOTABLE_SHARE * (run.durationMs ?? Infinity))) return [];
      const evidence = firstPlaces(requests.map((request) => quoted(run, request)));
      if (same[0]?.request.queued) {
        const message = describeQueued(run, requests, costMs);
        return { message, addresses: [], subject, costMs, advice: ON_QUEUE, evidence };
      }
      return {
        message: prose(
          describe(run, requests, costMs),
          describeShares(requests, () => 1),
        ),
        addresses: ownersOf(requests),
        subject,
        costMs,
        advice: "Check the service's health, and any proxy on the way to it.",
        evidence,
      };
    });
    return findings.sort((a, b) => b.costMs - a.costMs);
  },
});

function quoted(run: Facts, request: HttpExchange): Evidence {
  const { evidence, response, durationMs = 0 } = request;
  return {
    ...evidence,
    text: `${nameOf(request)}, after ${timeOf(run, durationMs)}: ${describeAnswer(response ?? {})}`,
  };
}

const describeQueued = (run: Facts, requests: readonly HttpExchange[], costMs: number) =>
  prose(
    `${callerOf(requests[0]?.provider)} waited ${timeOf(run, costMs)} for ${formatCount(requests.length, "slow answer")}.`,
    "It holds requests back to keep a pace, and the log does not say how much of that time was the API's.",
  );

function describe(run: Facts, requests: readonly HttpExchange[], costMs: number): string | undefined {
  const [slowest] = requests;
  if (!slowest) return undefined;
  const waited = `${callerOf(slowest.provider)} waited ${timeOf(run, costMs)}`;
  if (requests.length === 1) return `${waited} for one answer to ${nameOf(slowest)}.`;
  const [most, least] = [slowest, requests.at(-1)].map((each) => timeOf(run, each?.durationMs ?? 0));
  const each = most === least ? most : `${least} to ${most}`;
  return `${waited} for ${requests.length} answers to ${nameOf(slowest)}, which took ${each} each.`;
}
