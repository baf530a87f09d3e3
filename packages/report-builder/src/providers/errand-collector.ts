import type { ProviderEvent } from "@tftrace/core";
import type { Cursor } from "../cursor.ts";
import { keep, keepWord, withoutQuery } from "../text.ts";
import type { Asked, ErrandDraft } from "./errand.ts";
import { RecentMap } from "./recent-map.ts";

type Origin = Pick<Extract<ProviderEvent, { kind: "retry" }>, "provider" | "callId" | "rpc" | "resourceType">;

/** Below TRACE no call is seen to end. Only -parallelism are open at once, but a quiet one must outlast many others. */
const MAX_OPEN = 10_000;
const MAX_REQUESTS = 8;
/** The AWS provider logs no more of a body than this, and an id stands early in others. */
const BODY_LENGTH = 1024;

const NO_REQUESTS: readonly Asked[] = [];

/** Knows which errand each of a provider's lines is part of. */
export class ErrandCollector {
  readonly #cursor: Cursor;
  readonly #byCall = new RecentMap<ErrandDraft>(MAX_OPEN);
  readonly #byPolledPath = new RecentMap<ErrandDraft>(MAX_OPEN);
  #latestUrl: string | undefined;

  constructor(cursor: Cursor) {
    this.#cursor = cursor;
  }

  /** That of the line's call. Without a call's id: the one that it `continues`, or a new one. */
  of(origin: Origin, continues?: ErrandDraft): ErrandDraft {
    const errand = (origin.callId === undefined ? continues : this.ofCall(origin.callId)) ?? this.begin(origin, false);
    errand.lastMs = this.#cursor.now ?? errand.lastMs;
    return errand;
  }

  ofCall(callId: string | undefined): ErrandDraft | undefined {
    return callId === undefined ? undefined : this.#byCall.get(callId);
  }

  begin({ provider, callId, rpc, resourceType }: Origin, announced: boolean): ErrandDraft {
    const errand = {
      provider: keepWord(provider),
      callId: keep(callId),
      rpc: keepWord(rpc),
      resourceType: keepWord(resourceType),
      firstSeq: this.#cursor.seq,
      startMs: this.#cursor.now,
      announced,
      lastMs: this.#cursor.now,
      requests: NO_REQUESTS,
      // A field that is added later needs an array of its own, in each of many thousand errands.
      exact: false,
      diagnostic: undefined,
    };
    if (callId !== undefined) this.#byCall.set(callId, errand);
    return errand;
  }

  end(callId: string, relayMs: number | undefined): void {
    const errand = this.#byCall.get(callId);
    const { now } = this.#cursor;
    this.#byCall.delete(callId);
    if (!errand || now === undefined) return;
    errand.lastMs = now - (relayMs ?? 0);
    errand.exact = relayMs !== undefined;
  }

  /** Returns what is kept of the request. */
  asked(errand: ErrandDraft, { url, body, objectId, objectPath }: Asked): Asked {
    // Most APIs of AWS have one URL for all their requests.
    if (url !== this.#latestUrl) this.#latestUrl = keep(url);
    const asked = {
      url: this.#latestUrl,
      body: keep(body, BODY_LENGTH),
      objectId: keep(objectId),
      objectPath: keep(objectPath),
    };
    // `push` would make room for sixteen more, in each of many thousand errands.
    if (errand.requests.length < MAX_REQUESTS) errand.requests = errand.requests.concat([asked]);
    return asked;
  }

  /** An answer said where to ask for the outcome. */
  willPoll(errand: ErrandDraft, pathEnd: string): void {
    this.#byPolledPath.set(lastSteps(pathEnd), errand);
  }

  /** The errand whose outcome this URL tells. */
  polledAt(url: string | undefined): ErrandDraft | undefined {
    return url === undefined || this.#byPolledPath.size === 0 ? undefined : this.#byPolledPath.get(lastSteps(url));
  }
}

const lastSteps = (url: string) => withoutQuery(url).split("/").slice(-2).join("/");
