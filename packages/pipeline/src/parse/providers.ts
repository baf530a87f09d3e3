import type { LogRecord, ParsedEvent, ProviderContext, ProviderReader } from "@tftrace/core";
import { call } from "../plugins/driver.ts";
import { Dispatch, passes } from "./dispatch.ts";
import { type Outlet, type Reader, recordHook, startReader } from "./reader.ts";

type Entry = Reader<ProviderReader>;
type Settings = Pick<ProviderContext, "skipHeaders">;

/** An API's answer stands at the start. What makes an error longer is a dump, on which patterns would be slow. */
const MAX_DIAGNOSED = 4000;

interface Started {
  record(record: LogRecord): boolean | undefined;
  follow: ((record: LogRecord) => boolean | undefined) | undefined;
  end(): void;
}

/** Offers each record of one stream to the providers' entries, until one claims it. */
export class Providers {
  readonly #dispatch: Dispatch<Entry>;
  readonly #outlet: Outlet;
  readonly #settings: Settings;
  readonly #started = new Map<Entry, Started>();
  /** By author: the hook of the entry that claimed its last record. To delete one would rebuild the map for each request. */
  readonly #following = new Map<string, Started["follow"]>();

  constructor(entries: readonly Entry[], outlet: Outlet, settings: Settings) {
    this.#dispatch = new Dispatch(entries.map((target) => ({ target, filters: target.callee.entry.wants })));
    this.#outlet = outlet;
    this.#settings = settings;
  }

  read(author: string, record: LogRecord): void {
    const follow = this.#following.size > 0 ? this.#following.get(author) : undefined;
    if (follow?.(record) === true) return;
    if (follow) this.#following.set(author, undefined);
    for (const route of this.#dispatch.routes(author, record)) {
      if (!passes(route, record)) continue;
      const handler = this.#started.get(route.target) ?? this.#start(route.target);
      if (handler.record(record) !== true) continue;
      if (handler.follow) this.#following.set(author, handler.follow);
      return;
    }
  }

  endRun(): void {
    const started = [...this.#started.values()];
    this.#started.clear();
    this.#following.clear();
    for (const { end } of started) end();
  }

  #start(entry: Entry): Started {
    const handler = startReader(entry, this.#outlet, (emit) => entry.callee.entry.start({ emit, ...this.#settings }));
    const started = {
      record: recordHook(entry, "record", (record) => handler.record(record)),
      follow: handler.follow && recordHook(entry, "follow", (record) => handler.follow?.(record)),
      end: () => call(entry.callee, "end", () => handler.end?.()),
    };
    this.#started.set(entry, started);
    return started;
  }
}

/** The error, with what the first entry that recognises it makes of it. */
export function diagnosed(entries: readonly Entry[], error: Extract<ParsedEvent, { kind: "error" }>): ParsedEvent {
  if (error.refusal) return error;
  // The console wraps long lines.
  const text = `${error.summary} ${error.detail ?? ""}`.slice(0, MAX_DIAGNOSED).replace(/\s+/g, " ").trim();
  for (const { callee, accept } of entries) {
    const refusal = call(callee, "diagnose", () => callee.entry.diagnose?.(text));
    if (!refusal) continue;
    const event = { ...error, refusal };
    return call(callee, "diagnose", () =>
      accept(event, ({ checkEvent }) => checkEvent({ ...event, line: 1, column: 1 })),
    );
  }
  return error;
}
