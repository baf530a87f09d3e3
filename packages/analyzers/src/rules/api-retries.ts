import { defineAnalyzer, describeRetryCause, groupBy, type Retry } from "@tftrace/core";
import { callerOf, describeShares, distinct, ownersOf, repeatsIn } from "../api/owners.ts";
import { wallClockMs } from "../api/wall-clock.ts";
import { type Facts, firstPlaces, listOf, prose, sentence, timeOf } from "../wording.ts";

/** A retry or two is routine. Polling is how every slow resource is made, so it takes minutes to be worth a word. */
const NOTABLE_RETRIES = 3;
const NOTABLE_MS: Record<Retry["kind"], number> = { throttling: 1000, retry: 10_000, polling: 120_000 };

const ADVICE: Record<Retry["kind"], string> = {
  throttling: "Lower -parallelism, or have the API's rate limit raised.",
  retry: "The provider hides these failures while it tries again. Check the network and the endpoint.",
  polling: "The time is the remote service's. See whether anything has to wait for it.",
};
const ON_REFUSAL = "Mend what the answer names. The console does not show it.";
const ON_SERVER_ERROR = "Check the service's health. The console does not show this answer.";

export const apiRetries = defineAnalyzer({
  name: "api-retries",
  level: "warning",
  description: "Throttling, hidden retries or long polling cost time.",
  help: "Providers repeat requests without telling the console: when the API asks them to slow down, when a call fails in a way that may pass, and while they wait for an object to become ready. The run then looks slow or hung, with no error.",

  *analyze({ run }) {
    const candidates = run.retries.filter((each) => each.kind !== "polling" || isNotable(each.kind, [each]));
    for (const [subject, all] of groupBy(candidates, subjectOf)) {
      const series = all.sort((a, b) => wallClockMs([b]) - wallClockMs([a]));
      const [longest] = series;
      if (!longest || !isNotable(longest.kind, series)) continue;
      yield {
        message: prose(
          describe(run, longest, series),
          describeShares(series, ({ count }) => count),
        ),
        addresses: ownersOf(series),
        subject,
        costMs: wallClockMs(series),
        advice: adviceOn(longest),
        evidence: firstPlaces(series.flatMap(({ evidence }) => evidence.toReversed())),
      };
    }
  },
});

/** A rate limit is one cause, whatever its code. Other answers are each their own. */
const subjectOf = ({ provider = "backend", kind, answer }: Retry) =>
  [provider, kind, kind !== "throttling" && (answer?.state?.value ?? answer?.code)].filter(Boolean).join(" ");

const totalOf = (series: readonly Retry[]) => series.reduce((sum, { count }) => sum + count, 0);

function isNotable(kind: Retry["kind"], series: readonly Retry[]): boolean {
  if (wallClockMs(series) >= NOTABLE_MS[kind]) return true;
  if (kind === "throttling") return totalOf(series) >= NOTABLE_RETRIES;
  return kind === "retry" && series.some(({ count }) => count >= NOTABLE_RETRIES);
}

function describe(run: Facts, longest: Retry, series: readonly Retry[]): string {
  const who = callerOf(longest.provider);
  const what = listOf(distinct(series.map(({ operation }) => operation)), 2);
  const extent = `${repeatsIn(series)} over ${timeOf(run, wallClockMs(series))}`;
  const causeOf = (each: Retry) => describeRetryCause(each, run.clock?.resolutionMs);
  if (longest.kind === "polling") {
    const cause = causeOf(longest);
    return sentence(`${who} polled ${extent}${what && `, for ${what}`}${cause && `: ${cause}`}`);
  }
  // Messages name their objects, so one stands for all that have its code.
  const kinds = groupBy(series, ({ reason, answer }) => `${reason} ${answer?.code}`);
  const causes = [...kinds.values()].flatMap(([first]) => (first && causeOf(first)) || []).slice(0, 2);
  const verb = longest.kind === "throttling" ? "was throttled, and retried" : "retried";
  const after = causes
    .map((cause, at) => (at < causes.length - 1 ? cause.replace(/\.$/, "") : cause))
    .join(", and after ");
  return sentence(`${who} ${verb} ${what && `${what} `}${extent}${after && `, after ${after}`}`);
}

function adviceOn({ kind, reason = "", answer }: Retry): string {
  if (kind !== "retry") return ADVICE[kind];
  if (/\b5\d\d\b/.test(reason)) return ON_SERVER_ERROR;
  return answer || /\b4\d\d\b/.test(reason) ? ON_REFUSAL : ADVICE.retry;
}
