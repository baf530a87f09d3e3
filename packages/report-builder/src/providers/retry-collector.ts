import { describeAnswer, type Evidence } from "@tftrace/core";
import type { EventOf } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { keep, withoutQuery } from "../text.ts";
import type { ErrandDraft } from "./errand.ts";
import type { Certainty, Received } from "./pairing.ts";
import { RecentMap } from "./recent-map.ts";
import { changedBy, digest, partCauses, type Repeats } from "./repeats.ts";
import { addAnswer, addErrand, type Heard, keepAnswer, type Series, type SeriesDraft } from "./series.ts";

/** Without a call's id to go by, a request after this long a pause begins a new series. */
const PAUSE_MS = 90_000;
/** A resource is read before and after it is changed, so a few repeats are no polling. */
const MIN_POLLS = 4;
const MAX_LIVE = 2000;
const MAX_KEPT = 10_000;
const TEXT_LENGTH = 300;

/** Finds retries and polling: from the provider's own words, and from requests that repeat. */
export class RetryCollector {
  readonly #cursor: Cursor;
  readonly #repeats = new RecentMap<Repeats>(MAX_LIVE);
  /** What a provider's word of a retry may be about: by scope the latest refusal, and by scope and operation the latest request. */
  readonly #latest = new RecentMap<Repeats>(MAX_LIVE);
  readonly #lastSent = new RecentMap<Repeats>(MAX_LIVE);
  readonly #waits = new RecentMap<SeriesDraft>(MAX_LIVE);
  /** By call or, without one, by URL: the position of the last request that changed it. */
  readonly #changed = new RecentMap<number>(MAX_LIVE);
  readonly #kept = new Set<SeriesDraft>();

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  facts(): readonly Series[] {
    const all = [...this.#kept];
    // A retry that went to the wrong series is missing from another.
    const uneven = new Set(all.flatMap((each) => (each.guessed || each.approximate ? trafficOf(each) : [])));
    if (uneven.size === 0) return all;
    return all.map((each) =>
      each.kind !== "polling" && uneven.has(trafficOf(each)) ? { ...each, approximate: true } : each,
    );
  }

  /** No request is repeated from one walk to the next, though the same may be made in both. */
  forget(): void {
    for (const known of [this.#repeats, this.#latest, this.#lastSent, this.#waits, this.#changed]) known.clear();
  }

  repeatsOf({ callId, provider, operation, request }: EventOf<"http-request">): Repeats {
    const { method = "", url = "", body = "", reads } = request;
    const scope = `${callId ?? provider}`;
    const key = `${scope} ${operation} ${method} ${url} ${digest(body)}`;
    const named = operation ?? `${method} ${withoutQuery(url)}`;
    const repeats = this.#live(key, scope, named, callId !== undefined);
    const object = callId ?? withoutQuery(url).toLowerCase();
    if (reads || method === "GET" || method === "HEAD") {
      // A look before a change is no part of the wait that follows it.
      const changedSeq = this.#changed.get(object);
      repeats.readsBack = changedSeq !== repeats.changedSeq;
      if (repeats.readsBack) Object.assign(repeats, { changedSeq, polling: undefined });
    } else if (callId !== undefined) this.#changed.set(callId, this.#cursor.seq);
    else for (const each of changedBy(object, body)) this.#changed.set(each, this.#cursor.seq);
    this.#latest.set(`${scope} ${named}`, repeats);
    return repeats;
  }

  request(repeats: Repeats, errand: ErrandDraft): void {
    const { refused, scope } = repeats;
    if (refused && !refused.counted && !refused.response.missing && !(refused.guessed && repeats.readsBack)) {
      const { status, throttled } = refused.response;
      partCauses(repeats);
      // A provider puts up with some refusals, and meets them again when it reads the object a second time.
      const isAtOnce = errand.callId !== undefined && this.#lastSent.get(scope) === repeats;
      this.#countRetry(repeats, errand, throttled || status >= 500 || isAtOnce || Boolean(repeats.trouble?.count));
    }
    // It lost its connection, or is another resource's.
    if (repeats.unanswered && errand.callId === undefined) {
      repeats.hasLost = true;
      if (repeats.latestTrouble) repeats.latestTrouble.approximate = true;
    }
    this.#lastSent.set(scope, repeats);
    repeats.sentMs = repeats.lastMs = this.#cursor.now;
    repeats.sentSeq = this.#cursor.seq;
    repeats.unanswered = errand;
    repeats.refused = undefined;
    if (repeats.trouble) repeats.trouble.endMs = this.#cursor.now;
  }

  response(
    repeats: Repeats,
    received: Received & { seq: number; evidence: Evidence },
    errand: ErrandDraft,
    certainty: Certainty,
  ): void {
    const sure = certainty === "sure";
    const { response, atMs: now, seq, evidence } = received;
    const { status, missing, answer } = response;
    const text = keep(`${repeats.operation}: ${describeAnswer(response)}`, 600);
    const heard = { answer, evidence: { line: evidence.line, column: evidence.column, text }, atMs: now };
    const { trouble, sentSeq = 0, answeredSeq = 0 } = repeats;
    const isInTurn = answeredSeq < sentSeq && sentSeq < seq;
    repeats.answeredSeq = Math.max(answeredSeq, seq);
    repeats.lastMs = now;
    repeats.unanswered = undefined;
    if (trouble) trouble.endMs = now;
    if (status >= 400) {
      repeats.refused = { response, errand, guessed: !sure, mayBeWrong: certainty === "guess", ...heard };
      this.#latest.set(repeats.scope, repeats);
      if (trouble?.current && sure) addAnswer(trouble, heard);
      if (trouble || !missing) return;
    } else if (trouble) {
      trouble.passed = true;
      repeats.trouble = undefined;
    }
    if (!repeats.polling) {
      // A series with answers cites those, so the record need not be copied for its start.
      repeats.polling = this.#begin("polling", repeats.operation, repeats.sentMs, heard.evidence);
      // The first answer is no repeat.
      repeats.polling.count = -1;
    } else if (!isInTurn || (!sure && !answer)) {
      // Nor are those to requests that were open side by side, or that may be another's and tell of no state.
      repeats.polling.count--;
    }
    this.#poll(repeats.polling, errand, heard);
  }

  /** Whether the request that a provider says it tries again may be among those logged. */
  mayBeLogged({ callId, provider, operation }: EventOf<"retry">): boolean {
    return operation === undefined || this.#latest.get(`${callId ?? provider} ${operation}`) !== undefined;
  }

  /** The provider says that it tries again. Some say it twice, so each answer counts once. `isAmongOthers`: it may mean any of several requests. */
  retry(event: EventOf<"retry">, errandOf: (continues?: ErrandDraft) => ErrandDraft, isAmongOthers: boolean): void {
    const { callId, provider, operation, reason, throttled, waitMs = 0 } = event;
    const scope = `${callId ?? provider}`;
    const logged = this.#latest.get(operation === undefined ? scope : `${scope} ${operation}`);
    const cause = logged?.refused?.errand ?? logged?.unanswered;
    if (logged && (logged.refused?.counted || (!cause && logged.trouble))) return;
    const repeats = cause ? logged : undefined;
    // Without a call's id, several resources may retry one URL, each for a cause of its own.
    const why = operation === undefined ? throttled : reason;
    const key = `${scope} ${operation} ${callId === undefined ? why : ""}`;
    const retried = repeats ?? this.#live(key, scope, operation ?? "", callId !== undefined);
    if (repeats) partCauses(repeats);
    const series = this.#countRetry(retried, errandOf(cause), true);
    if (!retried.refused) series.reason = keep(reason, TEXT_LENGTH) ?? (repeats ? "no response" : undefined);
    if (repeats && !repeats.refused && isAmongOthers) series.guessed = true;
    if (throttled) series.kind = "throttling";
    if (series.endMs !== undefined) series.endMs += waitMs;
    Object.assign(retried, { lastMs: series.endMs, unanswered: undefined });
  }

  /** Lines on waiting mostly have no call's id, so the waits of a provider's resources cannot be told apart. */
  polling({ callId, provider, target, waitMs = 0, answer }: EventOf<"polling">, errand: ErrandDraft): void {
    const { now } = this.#cursor;
    const key = `${callId ?? provider} ${answer?.state?.name}`;
    let series = this.#waits.get(key);
    if (!series?.count || (now ?? 0) - (series.endMs ?? 0) > PAUSE_MS) {
      const operation = target === undefined && series?.count === 0 ? series.operation : keep(target, TEXT_LENGTH);
      series = { ...this.#begin("polling", operation, now), bare: !answer };
      this.#waits.set(key, series);
    }
    if (target === undefined) {
      this.#poll(series, errand, answer && { answer: keepAnswer(answer), evidence: this.#cursor.cite(), atMs: now });
      if (series.endMs !== undefined) series.endMs += waitMs;
    } else if (series.operation !== target) series.operation = undefined;
  }

  #live(key: string, scope: string, operation: string, hasId: boolean): Repeats {
    const { now } = this.#cursor;
    const known = this.#repeats.get(key);
    if (known && (hasId || (now ?? 0) - (known.lastMs ?? 0) <= PAUSE_MS)) return known;
    const repeats = { scope: keep(scope), operation: keep(operation, TEXT_LENGTH), sentMs: now, lastMs: now };
    this.#repeats.set(key, repeats);
    return repeats;
  }

  #begin(
    kind: Series["kind"],
    operation: string | undefined,
    startMs: number | undefined,
    began = this.#cursor.cite(),
  ): SeriesDraft {
    return { kind, operation: operation || undefined, count: 0, startMs, endMs: this.#cursor.now, errands: [], began };
  }

  #poll(series: SeriesDraft, errand: ErrandDraft, heard: Heard | undefined): void {
    series.endMs = heard?.atMs ?? this.#cursor.now;
    addErrand(series, errand);
    if (heard) addAnswer(series, heard);
    if (++series.count >= MIN_POLLS) this.#keep(series);
  }

  #countRetry(repeats: Repeats, errand: ErrandDraft, isSure: boolean): SeriesDraft {
    const { refused } = repeats;
    repeats.trouble ??= this.#begin("retry", repeats.operation, repeats.sentMs);
    const series = repeats.trouble;
    repeats.latestTrouble = series;
    series.count++;
    if (repeats.hasLost) series.approximate = true;
    series.endMs = this.#cursor.now;
    addErrand(series, errand);
    if (refused) {
      refused.counted = true;
      if (refused.mayBeWrong) series.guessed = true;
      series.reason = `HTTP ${refused.response.status}`;
      if (refused.response.throttled) series.kind = "throttling";
      addAnswer(series, refused);
    }
    if (isSure) this.#keep(series);
    return series;
  }

  #keep(series: SeriesDraft): void {
    if (this.#kept.size < MAX_KEPT) this.#kept.add(series);
  }
}

const trafficOf = ({ errands, operation }: Series) => `${errands[0]?.provider} ${operation}`;
