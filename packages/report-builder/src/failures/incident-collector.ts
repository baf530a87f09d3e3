import type { Crash, Evidence, Moment, StateLock } from "@tftrace/core";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import type { Name, Names } from "../names.ts";
import { keep } from "../text.ts";
import type { WaitCollector } from "./wait-collector.ts";

const MAX_CRASHES = 100;

/** A process that ended badly. */
interface Death extends Crash {
  seq: number;
  /** The type of resource whose code it died in. */
  resourceType?: string;
  /** It counts only if it cut work short. */
  doubtful?: boolean;
}

/** The failures that strike a run as a whole: interrupts, crashes, cycles and the state lock. */
export interface Incidents {
  readonly interrupt: (Moment & { seq: number }) | undefined;
  readonly stateLock: StateLock | undefined;
  /** The request for the state lock, if nothing has happened since, not even its grant. */
  readonly lockRequest: Moment | undefined;
  readonly deaths: readonly Readonly<Death>[];
  /** The cycles that the console lists. */
  readonly cycles: readonly { members: readonly Name[]; evidence: Evidence }[];
}

/** The console has named a cycle or the holder of the state lock. */
export const namesIncident = ({ stateLock, cycles }: Incidents): boolean =>
  stateLock !== undefined || cycles.length > 0;

export class IncidentCollector implements Collector<Incidents> {
  readonly #cursor: Cursor;
  readonly #names: Names;
  readonly #waits: WaitCollector;
  readonly #deaths: Death[] = [];
  readonly #cycles: Incidents["cycles"][number][] = [];
  #interrupt: Incidents["interrupt"];
  #stateLock: StateLock | undefined;
  #lockRequest: (Moment & { seq: number }) | undefined;

  constructor({ cursor, names }: Context, waits: WaitCollector) {
    this.#waits = waits;
    this.#cursor = cursor;
    this.#names = names;
  }

  readonly on: Handlers = {
    interrupt: () => {
      const { now, isStale, seq } = this.#cursor;
      // The console tells of it first, and the record that follows has the time.
      const first = this.#interrupt ?? { evidence: this.#cursor.cite(), seq };
      this.#interrupt = { ...first, atMs: this.#interrupt?.atMs ?? (isStale ? undefined : now) };
    },
    "state-lock-requested": ({ granted }) => {
      this.#lockRequest = granted ? undefined : { ...this.#moment(), seq: this.#cursor.seq };
    },
    "state-lock-refused": (event) => {
      const fields = ["id", "path", "operation", "command", "who", "created", "reason"] as const;
      const lock = Object.fromEntries(fields.map((field) => [field, keep(event[field])]));
      this.#stateLock = { ...lock, ...this.#moment() };
    },
    cycle: ({ vertices }) =>
      this.#cycles.push({ members: vertices.map((vertex) => this.#names.of(vertex)), evidence: this.#cursor.cite() }),
    crash: (event) => this.#crash(event, this.#moment()),
  };

  get isNamed(): boolean {
    return this.#stateLock !== undefined || this.#cycles.length > 0;
  }

  facts(): Incidents {
    const request = this.#lockRequest;
    return {
      interrupt: this.#interrupt,
      stateLock: this.#stateLock,
      lockRequest: request && request.seq > this.#cursor.progressSeq ? request : undefined,
      // Terraform did not die if it went on working.
      deaths: this.#deaths.filter(
        ({ origin, doubtful, seq }) => !(origin === "core" && doubtful) || seq > this.#cursor.progressSeq,
      ),
      cycles: this.#cycles,
    };
  }

  #moment(): Moment {
    return { atMs: this.#cursor.now, evidence: this.#cursor.cite() };
  }

  /** Several lines tell of one crash, each with a part of it. */
  #crash({ origin, provider, message, frame, resourceType, cause, doubtful }: EventOf<"crash">, moment: Moment): void {
    // A CI system signals the whole process group, and kills what does not stop in time.
    if ((cause === "killed" || cause === "terminated") && this.#interrupt) return;
    let crash = this.#deaths.find(
      (known) => known.origin === origin && (known.provider ?? provider) === (provider ?? known.provider),
    );
    if (!crash) {
      crash = { origin, ...moment, addresses: [], seq: this.#cursor.seq, doubtful };
      if (this.#deaths.length < MAX_CRASHES) this.#deaths.push(crash);
    }
    crash.provider ??= keep(provider);
    crash.doubtful &&= doubtful;
    if (!crash.frame) crash.cause ??= cause;
    if (origin === "provider" && this.#waits.isStarting(provider)) crash.starting = true;
    if (frame && !crash.frame) {
      Object.assign(crash, { message: keep(message), evidence: moment.evidence, resourceType: keep(resourceType) });
      crash.frame = { function: keep(frame.function), location: keep(frame.location) };
    }
    crash.message ??= keep(message);
  }
}
