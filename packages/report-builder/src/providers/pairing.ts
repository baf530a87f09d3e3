import type { HttpResponse } from "@tftrace/core";
import type { Asked } from "./errand.ts";
import { stepsOf, subjectsOf } from "./owners/mentions.ts";

export interface Sent {
  readonly asked: Asked;
  readonly callId: string | undefined;
  readonly sentMs: number | undefined;
  /** It waits its turn in the provider, and no later request has been seen to pass it. */
  queued: boolean | undefined;
  /** An answer that it may have been owed went to another request. */
  doubtful?: boolean;
  /** And that answer may have been unlike its own. */
  misled?: boolean;
  /** The last request to be given a refusal that may have been this one's. */
  passedOverFor?: this | undefined;
}

/** `alike`: it was paired by order, but any other pairing would have said the same. */
export type Certainty = "sure" | "alike" | "guess";

export interface Received {
  readonly response: HttpResponse;
  readonly atMs: number | undefined;
}

/** What a response says of the request that it answers. */
export interface Clues {
  readonly callId?: string | undefined;
  readonly objectPaths?: readonly string[] | undefined;
  readonly response: HttpResponse;
}

interface Unplaced<Request, Answer> {
  readonly answer: Answer;
  /** The requests that it may belong to, oldest first. */
  rivals: Request[];
}

/** Requests that are never answered would otherwise pile up. */
const MAX_OPEN = 100;
const MAX_UNPLACED = 50;
/** By then the other answers have come, and a refused request has been sent again. */
const PATIENCE_MS = 60_000;
/** Requests that are sent together take about as long. One that is this much older is slow, or its answer was lost. */
const STALE_FACTOR = 3;
const STALE_MARGIN_MS = 100;

/**
 * Pairs the requests and answers that have one key. An answer that could be that of several is held back until the
 * others have theirs, or until one is sent again. Only then does their order decide.
 */
export class Pairing<Request extends Sent, Answer extends Received> {
  /** Those that may still get an answer. */
  #open: Request[] = [];
  #unplaced: Unplaced<Request, Answer>[] = [];
  readonly #place: (request: Request, answer: Answer, certainty: Certainty) => void;

  constructor(place: (request: Request, answer: Answer, certainty: Certainty) => void) {
    this.#place = place;
  }

  get isDone(): boolean {
    return this.#open.length + this.#unplaced.length === 0;
  }

  get holdsRefusal(): boolean {
    return this.#unplaced.some(({ answer }) => answer.response.status >= 400);
  }

  get hasRivals(): boolean {
    return this.#open.length > 1;
  }

  /** The one that took what may have been the answer to a request which still has none. */
  takerFrom(isEarlier: (request: Request) => boolean): Request | undefined {
    return this.#open.findLast(isEarlier)?.passedOverFor;
  }

  /** A request is made again, so it has had its answer. Only a retry tells which: most likely one that calls for it. */
  repeated(isEarlier: (request: Request) => boolean, purpose: "retry" | "poll" | "read back"): void {
    if (this.#unplaced.length === 0) return;
    const readsBack = purpose === "read back";
    const held = this.#unplaced.filter(({ rivals }) => rivals.some(isEarlier));
    const [likeliest] = readsBack ? held : held.sort((a, b) => urgeToRepeat(b.answer) - urgeToRepeat(a.answer));
    const request = likeliest?.rivals.find(isEarlier);
    if (!likeliest || !request) return;
    const urge = urgeToRepeat(likeliest.answer);
    const fitting = purpose === "retry" ? held.filter(({ answer }) => urgeToRepeat(answer) === urge) : held;
    const isTheOneRefusal = urge === 2 && fitting.length === 1;
    if (urge > 0) for (const rival of likeliest.rivals) rival.passedOverFor = request;
    this.#settle(likeliest, request, isTheOneRefusal && !readsBack && !request.doubtful, sayTheSame(fitting));
  }

  /** `givesUp` tells the earlier request that this one takes the place of. */
  sent(request: Request, givesUp: (earlier: Request) => boolean): void {
    const last = this.#open.at(-1);
    if (last && givesUp(last)) this.#open.pop();
    if (this.#open.push(request) > MAX_OPEN) this.#open.shift();
  }

  received(answer: Answer, clues: Clues): void {
    // Where requests have ids, nearly every answer is that of the only one, and spares all the lists below.
    const [only] = this.#open;
    if (only && !only.doubtful && this.#open.length === 1 && this.#unplaced.length === 0) {
      this.#open.pop();
      this.#place(only, answer, "sure");
      return;
    }
    const ofCall = this.#open.filter(({ callId }) => callId !== undefined && callId === clues.callId);
    const possible = ofCall.length > 0 ? ofCall : this.#open;
    const named = this.#open.length > 1 || this.#open[0]?.doubtful ? namedBy(clues, possible) : [];
    const held = { answer, rivals: named.length > 0 ? named : [...possible] };
    const [request, another] = held.rivals;
    if (!request) return;
    const next = another && held.rivals.find(({ queued }) => queued);
    if (request.queued && named.length > 0) this.#passOver(request);
    if (next) this.#settle(held, next, false, false);
    else if (another) this.#unplaced.push(held);
    else this.#settle(held, request, named.length > 0 || !request.doubtful);
    this.#giveUpWaiting(answer.atMs);
  }

  /** How the answers that are held back would be paired if the log ended here. */
  guesses(): Map<Request, Answer> {
    const pairs = new Map<Request, Answer>();
    for (const { answer, rivals } of this.#unplaced) {
      const free = rivals.filter((rival) => !pairs.has(rival));
      const request = byOrder(free, answer);
      if (request) pairs.set(request, answer);
    }
    return pairs;
  }

  /** A queue is answered in its order, so those before an answered request have most likely lost theirs. */
  #passOver(answered: Request): void {
    for (const earlier of this.#open.slice(0, this.#open.indexOf(answered))) earlier.queued = false;
  }

  #giveUpWaiting(now = 0): void {
    const all = this.#unplaced;
    if (all.length === 0) return;
    const rivals = new Set(all.flatMap((held) => held.rivals));
    const areAnswered = rivals.size <= all.length;
    if (areAnswered) this.#open = this.#open.filter((request) => !rivals.has(request));
    const areAlike = areAnswered && sayTheSame(all);
    for (let held = all[0]; held; held = this.#unplaced[0]) {
      const isOverdue = this.#unplaced.length > MAX_UNPLACED || now - (held.answer.atMs ?? now) > PATIENCE_MS;
      const request = (areAlike || isOverdue) && byOrder(held.rivals, held.answer);
      if (!request) return;
      this.#settle(held, request, false, areAlike);
    }
  }

  #settle(held: Unplaced<Request, Answer>, request: Request, sure: boolean, isAlike = true): void {
    if (!sure) for (const rival of held.rivals) rival.doubtful = true;
    if (!sure && !isAlike) for (const rival of held.rivals) rival.misled = true;
    request.passedOverFor = undefined;
    this.#open = this.#open.filter((other) => other !== request);
    for (const other of this.#unplaced) other.rivals = other.rivals.filter((rival) => rival !== request);
    this.#unplaced = this.#unplaced.filter((other) => other !== held && other.rivals.length > 0);
    this.#place(request, held.answer, sure ? "sure" : request.misled ? "guess" : "alike");
    const next = this.#unplaced.find(({ rivals }) => rivals.length === 1);
    if (next?.rivals[0]) this.#settle(next, next.rivals[0], !next.rivals[0].doubtful);
  }
}

const sayTheSame = (all: readonly { answer: Received }[]) =>
  new Set(all.map(({ answer }) => answer.response.status)).size === 1;

const urgeToRepeat = ({ response: { status, throttled, missing } }: Received) =>
  throttled || status >= 500 ? 2 : Number(status >= 400 && !missing);

/** The oldest that is not stale: by order alone, one lost answer would shift every later pair. */
function byOrder<Request extends Sent>(rivals: readonly Request[], { atMs = 0 }: Received): Request | undefined {
  const age = (request: Request | undefined) => atMs - (request?.sentMs ?? 0);
  const staleMs = age(rivals.at(-1)) * STALE_FACTOR + STALE_MARGIN_MS;
  return rivals.find((request) => age(request) <= staleMs) ?? rivals.at(-1);
}

/** The requests for the object that a response tells of. */
function namedBy<Request extends Sent>({ objectPaths, response }: Clues, rivals: readonly Request[]): Request[] {
  if (!objectPaths) {
    const words = new Set(response.body?.toLowerCase().split(/[^\w.-]+/));
    return rivals.filter((request) => subjectsOf(request.asked).some((subject) => words.has(subject)));
  }
  for (const path of objectPaths) {
    const told = stepsOf({ url: path });
    const fits = rivals.map((request) => {
      const asked = stepsOf(request.asked);
      // The last step may be a verb, as in `…/addresses/a/setLabels`.
      return Math.max(sharedEnd(asked, told), sharedEnd(asked.slice(0, -1), told) - 0.5);
    });
    const best = Math.max(...fits);
    if (best >= Math.min(told.length, 1.5)) return rivals.filter((_, at) => fits[at] === best);
  }
  return [];
}

function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}
