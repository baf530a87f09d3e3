import type { ApiOperation, Evidence, HttpExchange, HttpMessage } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { EventOf } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { LIMITS } from "../limits.ts";
import { keep, keepWord } from "../text.ts";
import { between } from "../time/durations.ts";
import type { ErrandDraft, PartOf } from "./errand.ts";
import type { ErrandCollector } from "./errand-collector.ts";
import { addToTotal, OperationTotals } from "./operation-totals.ts";
import { type Certainty, Pairing, type Received, type Sent } from "./pairing.ts";
import { RecentMap } from "./recent-map.ts";
import type { Repeats } from "./repeats.ts";
import type { RetryCollector } from "./retry-collector.ts";
import { keepAnswer } from "./series.ts";

/** Past this much text, exchanges are kept without their headers and bodies. */
const TEXT_BUDGET = 16 * 1024 * 1024;
/** Requests that are never answered would otherwise pile up. */
const MAX_PAIRINGS = 1000;

interface Request extends Sent {
  exchange: HttpExchange;
  errand: ErrandDraft;
  repeats: Repeats;
  total: ApiOperation;
}

interface Answer extends Received {
  readonly seq: number;
  readonly evidence: Evidence;
  readonly durationMs: number | undefined;
  readonly pollAt: string | undefined;
}

export interface HttpFacts {
  readonly requests: number;
  readonly throttled: number;
  readonly exchanges: readonly (PartOf<HttpExchange> & { readonly total: Readonly<ApiOperation> })[];
  readonly operations: readonly Readonly<ApiOperation>[];
}

/** Pairs HTTP requests with their responses. */
export class HttpCollector {
  #requests = 0;
  #throttled = 0;
  #textLeft: number;
  readonly #exchanges: HttpFacts["exchanges"][number][] = [];
  readonly #totals = new OperationTotals();
  readonly #open = new RecentMap<Pairing<Request, Answer>>(MAX_PAIRINGS);
  readonly #cursor: Cursor;
  readonly #errands: ErrandCollector;
  readonly #retries: RetryCollector;

  constructor(cursor: Cursor, errands: ErrandCollector, retries: RetryCollector, keepsContent: boolean) {
    this.#textLeft = keepsContent ? TEXT_BUDGET : 0;
    this.#cursor = cursor;
    this.#errands = errands;
    this.#retries = retries;
  }

  get overflowed(): boolean {
    return this.#requests > LIMITS["HTTP exchanges kept"];
  }

  /** A refusal has come that is not yet known to be one request's. */
  get holdsRefusal(): boolean {
    return [...this.#open.values()].some(({ holdsRefusal }) => holdsRefusal);
  }

  /** Several requests are open that nothing tells apart. */
  get hasRivals(): boolean {
    return [...this.#open.values()].some(({ hasRivals }) => hasRivals);
  }

  facts(): HttpFacts {
    const totals = new Map(this.#totals.all.map((total) => [total, { ...total }]));
    const guessed = new Map<HttpExchange, HttpExchange>();
    for (const pairing of this.#open.values()) {
      for (const [{ exchange, total }, answer] of pairing.guesses()) {
        const whole = { ...exchange };
        answerWith(whole, answer, false);
        guessed.set(exchange, whole);
        addToTotal(totals.get(total) ?? { ...total }, whole);
      }
    }
    const exchanges = this.#exchanges.map(({ part, errand, total }) => ({
      part: guessed.get(part) ?? part,
      errand,
      total: totals.get(total) ?? total,
    }));
    return { requests: this.#requests, throttled: this.#throttled, exchanges, operations: [...totals.values()] };
  }

  request(event: EventOf<"http-request">): void {
    const { method, url, body, reads, queued } = event.request;
    const pairing = obtain(this.#open, event.pairing, () => new Pairing(this.#place));
    const repeats = this.#retries.repeatsOf(event);
    const isEarlier = (earlier: Request) => earlier.repeats === repeats;
    pairing.repeated(isEarlier, repeats.readsBack ? "read back" : repeats.polling ? "poll" : "retry");
    // Two are sent again after one refusal, so either may be the one that lost its connection.
    const refusedInstead = pairing.takerFrom(isEarlier)?.repeats.latestTrouble;
    if (refusedInstead) refusedInstead.guessed = true;
    // After "not found", the next to ask may be anyone, unless the provider said that it would try again.
    const { refused } = repeats;
    const retried = refused?.counted || !refused?.response.missing ? refused?.errand : undefined;
    const errand = this.#errands.of(event, this.#errands.polledAt(url) ?? retried);
    this.#retries.request(repeats, errand);
    this.#requests++;
    const asked = this.#errands.asked(errand, { url, body, objectId: event.objectId, objectPath: event.objectPath });
    const kept = this.#kept(event.request);
    const exchange: HttpExchange = {
      provider: errand.provider,
      resourceType: errand.resourceType,
      callId: errand.callId,
      operation: keepWord(event.operation),
      request: { method: keepWord(method), url: asked.url, reads, queued, headers: kept.headers, body: kept.body },
      startMs: this.#cursor.now,
      evidence: this.#cursor.point(),
    };
    const total = this.#totals.asked(exchange);
    if (!this.overflowed) this.#exchanges.push({ part: exchange, errand, total });

    const request = {
      exchange,
      errand,
      repeats,
      total,
      callId: errand.callId,
      sentMs: exchange.startMs,
      asked,
      queued,
    };
    // Within one errand, asking again means that the earlier request was given up.
    pairing.sent(request, (earlier) => earlier.repeats === repeats && earlier.errand === errand);
  }

  response(event: EventOf<"http-response">): void {
    const { status, throttled, missing, answer } = event.response;
    if (throttled) this.#throttled++;
    const pairing = this.#open.get(event.pairing);
    if (!pairing) return;
    const { headers, body } = this.#kept(event.response);
    const response = { status, throttled, missing, answer: keepAnswer(answer), headers, body };
    const { durationMs, pollAt } = event;
    const { now: atMs, seq } = this.#cursor;
    pairing.received({ response, atMs, seq, evidence: this.#cursor.point(), durationMs, pollAt: keep(pollAt) }, event);
    if (pairing.isDone) this.#open.delete(event.pairing);
  }

  readonly #place = ({ exchange, errand, repeats, total }: Request, answer: Answer, certainty: Certainty): void => {
    const sure = certainty === "sure";
    answerWith(exchange, answer, sure);
    addToTotal(total, exchange);
    if (answer.pollAt && sure) this.#errands.willPoll(errand, answer.pollAt);
    this.#retries.response(repeats, answer, errand, certainty);
  };

  #kept({ headers, body }: HttpMessage): HttpMessage {
    if (this.#textLeft <= 0 || this.overflowed) return { headers: [] };
    const kept = {
      headers: headers.map(({ name, value }) => ({ name: keepWord(name), value: keep(value) })),
      body: keep(body),
    };
    // Each header is an object and two strings, which outweigh their text.
    this.#textLeft -= kept.headers.reduce((size, { value }) => size + value.length + 100, kept.body?.length ?? 0);
    return kept;
  }
}

function answerWith(exchange: HttpExchange, { response, durationMs, atMs, evidence }: Answer, sure: boolean): void {
  const { startMs, evidence: sent } = exchange;
  // A request that is logged with its response has no time of its own.
  const isTimed = evidence.line !== sent.line || evidence.column !== sent.column;
  exchange.response = sure ? response : { ...response, inferred: true };
  exchange.durationMs = durationMs ?? (isTimed ? between(startMs, atMs) : undefined);
}
