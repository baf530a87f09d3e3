import type { ApiAnswer, Evidence, Retry } from "@tftrace/core";
import { keep } from "../text.ts";
import { between } from "../time/durations.ts";
import type { Errand } from "./errand.ts";

/** A stretch of polling in which the answer stayed the same. */
interface Streak {
  readonly gist: string;
  readonly fromMs: number | undefined;
  readonly first: Evidence;
  toMs: number | undefined;
  latest: Evidence;
  answer: ApiAnswer | undefined;
}

/** One request that is refused, or polled, again and again. */
export interface SeriesDraft
  extends Pick<Retry, "kind" | "operation" | "count" | "approximate" | "reason" | "startMs" | "endMs"> {
  /** A sample of those that it was part of. It has an owner only if they all have the same. */
  readonly errands: Errand[];
  /** It is known only from the SDK's lines on waiting, which may be about requests that are logged as well. */
  readonly bare?: boolean;
  readonly began: Evidence;
  current?: Streak;
  longest?: Streak;
  /** A request that had been refused got through. */
  passed?: boolean;
  /** Its cause may have been another request's, so it is laid at no resource's door. */
  guessed?: boolean;
}

export type Series = Readonly<SeriesDraft>;

const MAX_ERRANDS = 50;

export function addErrand({ errands }: SeriesDraft, errand: Errand): void {
  if (errands.at(-1) !== errand) errands[Math.min(errands.length, MAX_ERRANDS)] = errand;
}

const lengthOf = (streak: Streak | undefined) => between(streak?.fromMs, streak?.toMs) ?? 0;

export const keepAnswer = (answer: ApiAnswer | undefined): ApiAnswer | undefined =>
  answer && {
    code: keep(answer.code),
    message: keep(answer.message),
    state: answer.state && { name: keep(answer.state.name), value: keep(answer.state.value) },
  };

export interface Heard {
  answer: ApiAnswer | undefined;
  evidence: Evidence;
  atMs: number | undefined;
}

export function addAnswer(series: SeriesDraft, { answer, evidence, atMs }: Heard): void {
  const gist = `${answer?.code} ${answer?.state?.name} ${answer?.state?.value}`;
  if (series.current?.gist === gist) Object.assign(series.current, { toMs: atMs, latest: evidence, answer });
  else series.current = { gist, fromMs: atMs, toMs: atMs, first: evidence, latest: evidence, answer };
  if (lengthOf(series.current) >= lengthOf(series.longest)) series.longest = series.current;
}

export function publishSeries(series: Series): Retry {
  const { kind, operation, count, approximate, reason, startMs, endMs, current, passed } = series;
  const told = kind === "polling" ? series.longest : current;
  const answer = told?.answer;
  return {
    kind,
    operation,
    count,
    approximate,
    reason,
    answer,
    answerMs: kind === "polling" && answer ? between(told?.fromMs, told?.toMs) : undefined,
    unresolved: (kind === "polling" ? answer !== undefined && told === current : !passed) || undefined,
    startMs,
    endMs,
    evidence: told ? [...new Set([told.first, told.latest])] : [series.began],
  };
}

/** A wait that spans a series of requests is the same delay, told twice. */
export function withoutEchoes(all: readonly Series[]): Series[] {
  const isEcho = (wait: Series) =>
    all.some(({ bare, errands, startMs = 0, endMs = 0 }) => {
      const overlap = Math.min(endMs, wait.endMs ?? 0) - Math.max(startMs, wait.startMs ?? 0);
      const isOwn = !bare && errands[0]?.provider === wait.errands[0]?.provider;
      return isOwn && overlap > ((wait.endMs ?? 0) - (wait.startMs ?? 0)) / 2;
    });
  return all.filter((series) => !series.bare || !isEcho(series));
}
