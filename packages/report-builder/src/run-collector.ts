import type { LogRecord, ParsedEvent, Place } from "@tftrace/core";
import { ActionCollector } from "./actions/action-collector.ts";
import { isAtRest } from "./boundaries.ts";
import { ChangeCollector } from "./changes/change-collector.ts";
import { type BuildOptions, type Collector, type Context, type Handler, handlersOf, type Kind } from "./collector.ts";
import { ConsoleLineCollector } from "./console-times/line-collector.ts";
import { Cursor } from "./cursor.ts";
import { ErrorCollector } from "./failures/error-collector.ts";
import { IncidentCollector } from "./failures/incident-collector.ts";
import { RemarkCollector } from "./failures/remark-collector.ts";
import { TimerCollector } from "./failures/timer-collector.ts";
import { WaitCollector } from "./failures/wait-collector.ts";
import { Names } from "./names.ts";
import { StintCollector } from "./providers/owners/stint-collector.ts";
import { ProviderCollector } from "./providers/provider-collector.ts";
import { ResourceCollector } from "./resources/resource-collector.ts";
import { SourceCollector } from "./resources/source-collector.ts";
import { ExtentCollector } from "./run/extent-collector.ts";
import { InvocationCollector } from "./run/invocation-collector.ts";
import { PromptCollector } from "./run/prompt-collector.ts";
import { SecretCollector } from "./run/secret-collector.ts";
import { UploadCollector } from "./run/upload-collector.ts";
import { WalkCollector } from "./walks/walk-collector.ts";

/** An event reaches the collectors in this order, so each may rely on those that it was given. */
function startCollectors(context: Context, first: LogRecord) {
  const invocation = new InvocationCollector(context, first);
  const walks = new WalkCollector(context, invocation);
  const waits = new WaitCollector(context);
  const resources = new ResourceCollector(context, invocation, walks);
  const actions = new ActionCollector(context);
  return {
    invocation,
    extent: new ExtentCollector(context, first),
    upload: new UploadCollector(context),
    prompts: new PromptCollector(context),
    walks,
    changes: new ChangeCollector(context),
    sources: new SourceCollector(context),
    resources,
    actions,
    consoleLines: new ConsoleLineCollector(context, resources, actions),
    errors: new ErrorCollector(context, walks),
    incidents: new IncidentCollector(context, waits),
    waits,
    remarks: new RemarkCollector(context),
    timers: new TimerCollector(context),
    providers: new ProviderCollector(context),
    stints: new StintCollector(context, resources),
    secrets: new SecretCollector(),
  } satisfies Record<string, Collector<unknown>>;
}

type Collectors = ReturnType<typeof startCollectors>;

/** Everything that one run's events say, before any of it is judged. */
export type RunFacts = { readonly [Subject in keyof Collectors]: ReturnType<Collectors[Subject]["facts"]> } & {
  readonly names: Names;
};

/** Once a run is over, its last records come within this time: Terraform waits 2 seconds for a plugin to exit. */
const SHUTDOWN_MS = 3000;

const PROGRESS = new Set<Kind>(["build-started", "build-step", "graph", "edge", "walk-started", "vertex", "action"]);

const isProgress = (event: ParsedEvent) =>
  event.kind === "resource" ? event.state !== "planned" && event.state !== "progress" : PROGRESS.has(event.kind);

/** Hands one run's records and events to its collectors. */
export class RunCollector {
  readonly collectors: Collectors;
  /** What each analyzer kept of the events. */
  readonly watched = new Map<string, unknown[]>();
  readonly #context: Context;
  readonly #interested = new Map<Kind, Handler[]>();
  /** The time of the last record that had an event. */
  #spokeAt: number | undefined;

  constructor(first: LogRecord, place: Place | undefined, { httpContent }: BuildOptions, names = new Names()) {
    this.#context = { cursor: new Cursor(), names, httpContent };
    this.#context.cursor.moveTo(first, place);
    this.collectors = startCollectors(this.#context, first);
    if (!place || place.line <= first.line) this.#see(first);
  }

  get names(): Names {
    return this.#context.names;
  }

  /** No event has reached it. */
  get isBlank(): boolean {
    return this.#interested.size === 0;
  }

  get hasProgressed(): boolean {
    return this.#context.cursor.progressSeq > 0;
  }

  hasProgressedSince(seq: number): boolean {
    return this.#context.cursor.progressSeq > seq;
  }

  /** Another run is known to have written to the file while this one went on. */
  get hasOverlap(): boolean {
    return this.collectors.extent.overlap !== undefined;
  }

  /** The console has stated a result, and no work has followed. */
  get hasFreshResult(): boolean {
    return (this.collectors.invocation.facts().resultSeq ?? 0) > this.#context.cursor.progressSeq;
  }

  /** Takes in the record that an event came with, if that is the run's own. */
  seeBefore(event: ParsedEvent, record: LogRecord, place: Place | undefined): void {
    // A diagnostic is told of only once some later line has shown that it is over.
    if (place && place.line < record.line && record.time !== undefined) return;
    if (place && place.line > record.line && !record.timeBorrowed && !this.#isLogged) {
      this.#see({ ...record, line: place.line, message: place.text ?? "", time: undefined });
    } else if (event.kind !== "form" || !this.#isOverBefore(record)) {
      this.#spokeAt = record.time ?? this.#spokeAt;
      this.#see(record);
    }
  }

  /** Even a record that says nothing shows that the run went on until then, unless it is another program's. */
  pass(record: LogRecord): void {
    const isConsoleAlone = !this.#isLogged && this.collectors.invocation.facts().forms.has("console");
    if (!this.isBlank && !isConsoleAlone && !this.#isOverBefore(record)) this.#see(record);
  }

  /** Without a log of its own, any stamp around the run's console output is another program's. */
  get #isLogged(): boolean {
    const { banners, forms } = this.collectors.invocation.facts();
    return banners.has("log") || forms.size > (forms.has("console") ? 1 : 0);
  }

  #isOverBefore({ time }: LogRecord): boolean {
    if (time === undefined || Math.abs(time - (this.#spokeAt ?? time)) <= SHUTDOWN_MS) return false;
    // Below TRACE the end of the last provider is the last that a log says.
    const { forms, banners } = this.collectors.invocation.facts();
    return isAtRest(this) || (banners.has("log") && !forms.has("trace") && this.collectors.providers.haveEnded);
  }

  #see(record: LogRecord): void {
    const { extent, prompts, consoleLines } = this.collectors;
    if (!extent.see(record) || record.time === undefined) return;
    prompts.wentOn();
    consoleLines.wentOn(record);
  }

  add(event: ParsedEvent, record: LogRecord, place: Place | undefined): void {
    const { cursor } = this.#context;
    const { kind } = event;
    cursor.moveTo(record, place);
    if (isProgress(event)) cursor.noteProgress();
    if (kind !== "form") this.collectors.extent.spoke();
    if (kind !== "form" && kind !== "prompt") this.collectors.prompts.spoke();
    for (const handle of this.#interested.get(kind) ?? this.#enlist(kind)) handle(event);
  }

  secret(kind: string, place: Place): void {
    this.collectors.secrets.add(kind, place);
  }

  facts(): RunFacts {
    const { collectors } = this;
    return {
      names: this.names,
      invocation: collectors.invocation.facts(),
      extent: collectors.extent.facts(),
      upload: collectors.upload.facts(),
      prompts: collectors.prompts.facts(),
      walks: collectors.walks.facts(),
      changes: collectors.changes.facts(),
      sources: collectors.sources.facts(),
      resources: collectors.resources.facts(),
      actions: collectors.actions.facts(),
      consoleLines: collectors.consoleLines.facts(),
      errors: collectors.errors.facts(),
      incidents: collectors.incidents.facts(),
      waits: collectors.waits.facts(),
      remarks: collectors.remarks.facts(),
      timers: collectors.timers.facts(),
      providers: collectors.providers.facts(),
      stints: collectors.stints.facts(),
      secrets: collectors.secrets.facts(),
    };
  }

  #enlist(kind: Kind): Handler[] {
    const interested = handlersOf(Object.values(this.collectors), kind);
    this.#interested.set(kind, interested);
    return interested;
  }
}
