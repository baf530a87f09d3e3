import type { Action, Evidence, ResourceEvent } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Collector, Context, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import type { Name, Names } from "../names.ts";
import type { InvocationCollector } from "../run/invocation-collector.ts";
import { keep } from "../text.ts";
import { isApply } from "../walks/walk.ts";
import type { WalkCollector } from "../walks/walk-collector.ts";
import { newWork, sideOf, type Work, type WorkDraft } from "../work.ts";

export class Planned {
  readonly name: Name;
  readonly evidence: Evidence;
  /** The action of its current object. */
  current?: Action;
  /** The keys of its deposed objects that are to be destroyed. "" stands for a key that is not given. */
  deposed?: readonly string[];
  /** The output of `-json` has listed it. */
  streamed?: boolean;
  imported?: boolean;

  constructor(name: Name, evidence: Evidence) {
    this.name = name;
    this.evidence = evidence;
  }

  /** That of its current object. Where that is left alone and a deposed one goes, `delete`. */
  get action(): Action | undefined {
    return this.deposed && (this.current ?? "no-op") === "no-op" ? "delete" : this.current;
  }
}

/** What is said of resources apart from their visits: the plan, DEBUG lines, and the console. */
export interface ResourceFacts {
  readonly planned: ReadonlyMap<string, Readonly<Planned>>;
  /** Plans up to 0.11 leave out the module, so one name may have several actions. */
  readonly plannedByLocal: ReadonlyMap<string, ReadonlySet<Action>>;
  /** Changes that no visit accounts for, or that the console reports as well. */
  readonly changes: ReadonlyMap<string, Work>;
  readonly refreshes: ReadonlyMap<string, Work>;
  /** How long the console shows that nothing has begun or ended. */
  readonly idleMs: number | undefined;
}

function planDeposed(planned: Planned, action: Action | undefined, key: string): void {
  if (action === "delete" && !planned.deposed?.includes(key)) planned.deposed = [...(planned.deposed ?? []), key];
}

/**
 * `-json` does not say which object it means. A removal beside another action can only be that of a deposed one.
 * And of the `objects` that were refreshed, the current one goes only if all the others do.
 */
function planStreamed(planned: Planned, action: Action | undefined, objects: number): void {
  const { current, streamed, deposed } = planned;
  if (action === "delete" && current === undefined && (deposed?.length ?? 0) + 1 < objects) {
    planned.deposed = [...(deposed ?? []), ""];
    return;
  }
  const isBeside = (streamed || deposed) && current !== undefined && (current === "delete") !== (action === "delete");
  if (isBeside) planned.deposed ??= [""];
  if (!isBeside || action !== "delete") planned.current = action;
  planned.streamed = true;
}

const isChangeOnConsole = ({ console, state, action }: ResourceEvent) =>
  console === true && state !== "planned" && (action === "create" || action === "update" || action === "delete");

export class ResourceCollector implements Collector<ResourceFacts> {
  /** The work that the latest `resource` event showed to hold a slot. */
  latestWork: Work | undefined;
  /** The console has shown a managed resource being changed. */
  isApplying = false;
  readonly #planned = new Map<string, Planned>();
  readonly #plannedByLocal = new Map<string, Set<Action>>();
  readonly #changes = new Map<string, WorkDraft>();
  readonly #refreshes = new Map<string, WorkDraft>();
  /** The ids of each instance's objects that a refresh has found to exist. */
  readonly #ids = new Map<string, string[]>();
  /** What the console's timers showed, for each change, when it first reported after the last progress. */
  readonly #elapsedAtProgress = new Map<Work, number>();
  #hasApplied = false;
  readonly #cursor: Cursor;
  readonly #names: Names;
  readonly #invocation: InvocationCollector;
  readonly #walks: WalkCollector;

  constructor({ cursor, names }: Context, invocation: InvocationCollector, walks: WalkCollector) {
    this.#cursor = cursor;
    this.#names = names;
    this.#invocation = invocation;
    this.#walks = walks;
  }

  readonly on: Handlers = {
    "walk-started": ({ name }) => {
      // A destroy is planned twice, and the first plan is not the one that counts.
      if (name.startsWith("plan")) this.#planned.clear();
      if (!isApply({ name })) return;
      // A test applies again and again. As with visits, the work is that of the last time, but a failure stands.
      for (const [side, { status }] of this.#hasApplied ? this.#changes : [])
        if (status !== "failed") this.#changes.delete(side);
      this.#hasApplied = true;
    },
    resource: (event) => {
      const name = this.#names.of(event.address);
      if (event.state === "planned") this.#plan(name, event);
      else if (event.state === "refreshed" && event.id) this.#found(name, event.id);
      this.isApplying ||= name.kind === "resource" && isChangeOnConsole(event);
      this.latestWork = event.state === "planned" ? undefined : this.#place(name, event);
    },
  };

  get changes(): ReadonlyMap<string, Work> {
    return this.#changes;
  }

  facts(): ResourceFacts {
    const spans = [...this.#elapsedAtProgress].map(([work, elapsedMs]) => (work.elapsedMs ?? 0) - elapsedMs);
    return {
      planned: this.#planned,
      plannedByLocal: this.#plannedByLocal,
      changes: this.#changes,
      refreshes: this.#refreshes,
      idleMs: spans.length === 0 ? undefined : spans.reduce((a, b) => Math.max(a, b)),
    };
  }

  #found({ address }: Name, id: string): void {
    const ids = obtain(this.#ids, address, () => []);
    if (!ids.includes(id)) ids.push(keep(id, Infinity));
  }

  #place(name: Name, event: ResourceEvent): Work | undefined {
    const walk = this.#walks.current;
    // Where there are visits, a logged line that fits none is not about work.
    if (walk?.visits.all.length && !event.console) return walk.visits.mark(name, event);
    const owner = event.relative ? this.#walks.instanceNamed(name) : name;
    const work = owner && this.#note(owner, event, walk?.index);
    return walk?.visits.all.length ? undefined : work;
  }

  #plan(name: Name, { action, deposed, relative, console }: ResourceEvent): void {
    const { commandLine, forms } = this.#invocation.facts();
    // To drop a data source from the state is no work.
    if (commandLine?.refreshOnly || (action === "delete" && name.kind !== "resource")) return;
    if (relative) {
      if (action) obtain(this.#plannedByLocal, name.local, () => new Set()).add(action);
      return;
    }
    const planned = obtain(this.#planned, name.address, () => new Planned(name, this.#cursor.point()));
    if (action === "import") planned.imported = true;
    else if (deposed !== undefined) planDeposed(planned, action, keep(deposed));
    else if (console && forms.has("console-json"))
      planStreamed(planned, action, this.#ids.get(name.address)?.length ?? 0);
    else planned.current = action;
  }

  /** A line that names no action is about the half that was begun last, if that can still be at work. */
  #isBeingRemoved(name: Name, state: ResourceEvent["state"]): boolean {
    if (state === "failed" && name.kind === "resource" && this.#walks.current?.name === "destroy") return true;
    const [removal, making] = [true, false].map((destroys) => this.#changes.get(sideOf({ name, destroys })));
    return (removal?.heldSeq ?? 0) > (making?.heldSeq ?? 0) && (state === "failed" || removal?.status === "unfinished");
  }

  /** Returns the work that the event was about. */
  #note(name: Name, event: ResourceEvent, walk: number | undefined): Work {
    const { state, action, deposed, elapsedMs } = event;
    const cursor = this.#cursor;
    const isRefresh = state === "refreshing" || state === "refreshed";
    const destroys = action === undefined ? !isRefresh && this.#isBeingRemoved(name, state) : action === "delete";
    const ledger = isRefresh ? this.#refreshes : this.#changes;
    // A line that names no action was taken for the making of an object, which this one shows to be its removal.
    if (action === "delete" && !ledger.get(name.address)?.startedSeq) ledger.delete(name.address);
    // What was read or opened for the plan may be so again for the apply.
    if (state === "started" && name.kind !== "resource" && ledger.get(name.address)?.confirmed)
      ledger.delete(name.address);
    const work = obtain(ledger, sideOf({ name, destroys }), () =>
      newWork({ id: cursor.seq, name, evidence: cursor.cite(), walk, destroys }),
    );
    if (work.heldSeq === undefined) {
      work.heldSeq = cursor.seq;
      work.deposed = keep(deposed) || undefined;
      if (state === "holding" || state === "started" || state === "refreshing") work.startMs = cursor.now;
    }
    work.lastSeq = cursor.seq;
    // The log and the console may be merged slightly out of step, so starts are ordered on the console, as ends are.
    if (event.console && state === "started" && work.status === "unknown") work.heldSeq = cursor.seq;
    if (action !== "replace") work.action ??= action;
    if (state !== "holding") work.startedSeq ??= cursor.seq;
    if (elapsedMs !== undefined) work.elapsedMs = elapsedMs;

    if (state === "progress") {
      if (!this.#elapsedAtProgress.has(work)) this.#elapsedAtProgress.set(work, elapsedMs ?? 0);
    } else this.#elapsedAtProgress.clear();
    if (state === "succeeded" || state === "refreshed" || state === "failed") {
      work.status = state === "failed" ? "failed" : "succeeded";
      work.confirmed = state !== "failed";
      work.endedSeq = cursor.seq;
      work.endMs = cursor.now;
    } else if (event.console && !isRefresh) {
      work.status = "unfinished";
    }
    return work;
  }
}
