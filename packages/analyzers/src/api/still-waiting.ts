import { describeRetryCause, formatCount, groupBy, type HttpExchange, type Retry } from "@tftrace/core";
import { type Facts, listOf, prose, sentence, timeOf } from "../wording.ts";
import { callerOf, ownerOf, ownersOf, repeatsIn } from "./owners.ts";
import { nameOf } from "./requests.ts";

/** The longest that the SDKs wait between two tries. */
const LONGEST_BACKOFF_MS = 300_000;
/** A request that has been open for less may be about to get its answer. */
const UNANSWERED_MS = 10_000;
const TOGETHER_MS = 1000;
const MAX_CAUSES = 3;
const TIMED_OUT = /deadline|timeout|timed out|cancel/i;

const workingIn = ({ resources }: Facts) =>
  new Set<string | undefined>(resources.filter(({ activity }) => activity === "working").map(({ address }) => address));

/** The series that had not ended when the run did. Refusals come first, since a wait may be healthy. */
export function liveRepeats(run: Facts): Retry[] {
  const working = workingIn(run);
  const isLive = ({ kind, address, candidates, unresolved, answer, startMs = 0, endMs = 0 }: Retry) => {
    if (address ? !working.has(address) : candidates?.every((each) => !working.has(each))) return false;
    if (!unresolved && (kind !== "polling" || answer)) return false;
    // A backoff may double, and a poll keeps its pace.
    const pauseMs = kind !== "polling" && address ? Infinity : (endMs - startMs) / 2;
    return (run.durationMs ?? 0) - endMs <= Math.min(LONGEST_BACKOFF_MS, pauseMs);
  };
  const rank = ({ kind, answer }: Retry) => (kind !== "polling" ? 0 : answer?.state ? 1 : 2);
  return run.retries.filter(isLive).sort((a, b) => rank(a) - rank(b));
}

/** What the API last said to the resources at work, which is why they took so long. */
export function stillWaiting(run: Facts): string {
  const causes = groupBy(liveRepeats(run), ({ kind, operation, answer }) =>
    [kind, operation, answer?.code, answer?.state?.value].join(),
  );
  return prose(...[...causes.values()].slice(0, MAX_CAUSES).map((same) => describeRepeats(run, same)), unanswered(run));
}

function describeRepeats(run: Facts, same: readonly Retry[]): string | undefined {
  const [first] = same;
  if (!first) return undefined;
  const { kind, operation = "", provider } = first;
  const cause = describeRetryCause(first, run.clock?.resolutionMs);
  const owners = ownersOf(same);
  const who = owners.length > 0 ? listOf(owners, 2) : callerOf(provider);
  const doing = kind === "polling" ? `polling ${operation.replace(/^the state/, "for $&")}` : `retrying ${operation}`;
  const why = cause && (kind === "polling" ? `: ${cause}` : `, after ${cause}`);
  return sentence(`${who} ${owners.length > 1 ? "were" : "was"} still ${doing.trim()}${why}`);
}

/** An answer that was paired by order, with a request sent at about the same time, may be this one's. */
const mayBeAnswered = ({ http }: Facts, { provider, startMs: sentMs = 0 }: HttpExchange) =>
  http?.exchanges.some(
    ({ response, startMs = 0, durationMs = 0, ...other }) =>
      response?.inferred &&
      other.provider === provider &&
      sentMs <= startMs + durationMs &&
      startMs - sentMs <= TOGETHER_MS,
  );

function unanswered(run: Facts): string | undefined {
  const working = workingIn(run);
  const repeating = new Set(liveRepeats(run).map(ownerOf));
  const lastOfEach = new Map(run.http?.exchanges.map((exchange) => [ownerOf(exchange), exchange]));
  const waitOf = ({ startMs = Infinity }) => (run.durationMs ?? 0) - startMs;
  const open = [...lastOfEach].flatMap(([owner, last]) =>
    working.has(owner) && !repeating.has(owner) && !last.response && waitOf(last) >= UNANSWERED_MS ? last : [],
  );
  // The oldest may be what holds up the others.
  open.sort((a, b) => waitOf(b) - waitOf(a));
  const sent = (request: HttpExchange) => `sent ${timeOf(run, waitOf(request))} before the end`;
  const waits = [...groupBy(open, (each) => (mayBeAnswered(run, each) ? each.provider : each)).entries()].flatMap(
    ([key, same]) => {
      const [first] = same;
      if (!first) return [];
      if (key === first) return `${nameOf(first)} for ${first.address} (${sent(first)})`;
      const caller = callerOf(first.provider).replace("The", "the");
      return `${formatCount(same.length, "request")} of ${caller} (${same.length > 1 ? "the first " : ""}${sent(first)})`;
    },
  );
  return waits.length > 0 ? `The log has no answer to ${listOf(waits, 2)}.` : undefined;
}

/** What the API kept saying to a resource that gave up, where its error does not repeat that. */
export function lastHeard(run: Facts, address: string, error: string): string | undefined {
  const last = run.retries.findLast((retry) => ownerOf(retry) === address && retry.unresolved);
  const word = last?.answer?.state?.value ?? last?.answer?.code ?? last?.reason?.replace("HTTP ", "");
  if (!last || word === undefined || error.includes(word) || !TIMED_OUT.test(error)) return undefined;
  const cause = describeRetryCause({ ...last, unresolved: false }, run.clock?.resolutionMs);
  const doing = last.kind === "polling" ? "polled" : "retried";
  return sentence(`Until then it ${doing} ${last.operation ?? "the API"} ${repeatsIn([last])}: ${cause}`);
}
