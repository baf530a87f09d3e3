import { compareText, type Provider, type ProviderCall, type ProviderLock } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { LIMITS } from "../limits.ts";
import { keep, keepWord } from "../text.ts";
import { between } from "../time/durations.ts";
import type { PartOf } from "./errand.ts";
import { ErrandCollector } from "./errand-collector.ts";
import { HttpCollector, type HttpFacts } from "./http-collector.ts";
import { LockCollector } from "./lock-collector.ts";
import { areAllClosed, type Processes } from "./processes.ts";
import { RecentMap } from "./recent-map.ts";
import { RetryCollector } from "./retry-collector.ts";
import type { Series } from "./series.ts";

interface ProviderDraft {
  name: string;
  version?: string;
  rpcs: Map<string, { name: string; count: number; durationMs: number }>;
  running: number;
  /** When its last process ended. */
  closedSeq?: number;
}

const TOUCHES_THE_WORLD = /^(?:Apply|Read|Import|Configure|Open|Renew|Invoke)/;
/** Calls that never return would otherwise pile up. */
const MAX_OPEN_CALLS = 10_000;

/** The provider's side of a run. */
export interface ProviderFacts {
  readonly providers: Provider[];
  readonly processes: readonly Processes[];
  readonly calls: readonly PartOf<ProviderCall>[];
  readonly callsOverflowed: boolean;
  readonly http: HttpFacts;
  readonly httpOverflowed: boolean;
  readonly series: readonly Series[];
  readonly locks: ProviderLock[];
}

export class ProviderCollector implements Collector<ProviderFacts> {
  readonly #calls: PartOf<ProviderCall>[] = [];
  #callsOverflowed = false;
  readonly #retries: RetryCollector;
  readonly #http: HttpCollector;
  readonly #locks: LockCollector;
  readonly #cursor: Cursor;
  readonly #errands: ErrandCollector;
  readonly #providers = new Map<string, ProviderDraft>();
  readonly #open = new RecentMap<ProviderCall>(MAX_OPEN_CALLS);

  constructor({ cursor, httpContent = true }: Context) {
    this.#cursor = cursor;
    this.#errands = new ErrandCollector(cursor);
    this.#retries = new RetryCollector(cursor);
    this.#http = new HttpCollector(cursor, this.#errands, this.#retries, httpContent);
    this.#locks = new LockCollector(cursor);
  }

  readonly on: Handlers = {
    error: (event) => event.reporter === "provider" && this.#callFailed(event),
    provider: (event) => this.#process(event),
    "walk-started": () => this.#retries.forget(),
    "call-started": (event) => this.#callStarted(event),
    "call-ended": (event) => this.#callEnded(event),
    "http-request": (event) => this.#http.request(event),
    "http-response": (event) => this.#http.response(event),
    retry: (event) => this.#retry(event),
    polling: (event) => this.#retries.polling(event, this.#errands.of(event)),
    mutex: (event) => this.#locks.add(event),
  };

  /** Providers were started, and every one has ended. */
  get haveEnded(): boolean {
    const all = [...this.#providers.values()];
    return all.some(({ closedSeq }) => closedSeq !== undefined) && areAllClosed(all);
  }

  facts(): ProviderFacts {
    return {
      providers: this.#totals(),
      processes: [...this.#providers.values()],
      calls: this.#calls,
      callsOverflowed: this.#callsOverflowed,
      http: this.#http.facts(),
      httpOverflowed: this.#http.overflowed,
      series: this.#retries.facts(),
      locks: this.#locks.locks(),
    };
  }

  #retry(event: EventOf<"retry">): void {
    // Only the request that is sent again will tell whose refusal it was, and that counts as the retry.
    if (event.callId === undefined && this.#http.holdsRefusal && this.#retries.mayBeLogged(event)) return;
    const isAmongOthers = event.callId === undefined && this.#http.hasRivals;
    this.#retries.retry(event, (continues) => this.#errands.of(event, continues), isAmongOthers);
  }

  /** A diagnostic was sent back in answer to a call. */
  #callFailed({ callId, summary }: EventOf<"error">): void {
    const errand = this.#errands.ofCall(callId);
    if (errand) errand.diagnostic ??= keep(summary);
    const call = this.#open.get(callId ?? "");
    if (call) call.failed = true;
  }

  #totals(): Provider[] {
    const byName = (a: { name: string }, b: { name: string }) => compareText(a.name, b.name);
    return [...this.#providers.values()]
      .map(({ name, version, rpcs }) => ({ name, version, rpcs: [...rpcs.values()].sort(byName) }))
      .sort(byName);
  }

  #named(name: string): ProviderDraft {
    return (
      this.#providers.get(name) ??
      obtain(this.#providers, keep(name), () => ({ name: keep(name), rpcs: new Map(), running: 0 }))
    );
  }

  #process({ name, version, state }: EventOf<"provider">): void {
    const provider = this.#named(name);
    provider.version ??= keep(version);
    if (state === "started") provider.running++;
    if (state === "exited")
      Object.assign(provider, { running: Math.max(0, provider.running - 1), closedSeq: this.#cursor.seq });
  }

  #callStarted(event: EventOf<"call-started">): void {
    if (event.callId === undefined) return;
    const errand = this.#errands.begin(event, true);
    const { callId, provider, resourceType } = errand;
    const call = {
      callId,
      rpc: keepWord(event.rpc),
      resourceType,
      provider,
      startMs: this.#cursor.now,
      evidence: this.#cursor.point(),
      failed: undefined,
      durationMs: undefined,
    };
    this.#open.set(event.callId, call);
    if (!TOUCHES_THE_WORLD.test(call.rpc)) return;
    this.#callsOverflowed ||= this.#calls.length >= LIMITS["provider calls kept"];
    if (!this.#callsOverflowed) this.#calls.push({ part: call, errand });
  }

  #callEnded({ callId = "", durationMs, failed, relayMs }: EventOf<"call-ended">): void {
    this.#errands.end(callId, relayMs);
    const call = this.#open.get(callId);
    if (!call) return;
    this.#open.delete(callId);
    call.durationMs = durationMs ?? between(call.startMs, this.#cursor.now);
    call.failed ||= failed;
    if (call.provider === undefined) return;
    const totals = obtain(this.#named(call.provider).rpcs, call.rpc, () => ({
      name: call.rpc,
      count: 0,
      durationMs: 0,
    }));
    totals.count++;
    totals.durationMs += call.durationMs ?? 0;
  }
}
