import type { Evidence, RunError } from "@tftrace/core";
import { obtain } from "../collections.ts";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { LIMITS } from "../limits.ts";
import type { Name, Names } from "../names.ts";
import { keep, keepEnds } from "../text.ts";
import { childrenOf, leavesOf, type Visit, type VisitDraft } from "../walks/walk.ts";
import type { WalkCollector, WalkDraft } from "../walks/walk-collector.ts";
import { inferred } from "../work.ts";

interface ErrorDraft extends RunError {
  reporter: EventOf<"error">["reporter"];
  evidence: [Evidence, ...Evidence[]];
  seq: number;
  doubt?: EventOf<"error">["doubt"];
  /** It came past the limit, and is kept, shortened, only because it is its resource's first. */
  brief?: boolean;
  cancelled?: boolean;
  unanswered?: boolean;
  ofAction?: boolean;
  /** What the text names, which may lack its module or its key. */
  named?: Name;
  relative?: boolean;
  module?: string;
  resourceType?: string;
  visit?: Visit;
  walk?: number;
}

/** One writer's account of an error. */
export type LoggedError = Readonly<ErrorDraft>;

export interface ErrorFacts {
  readonly all: readonly LoggedError[];
  readonly overflowed: boolean;
}

const MAX_UNOWNED = 1000;
const SUMMARY_LENGTH = 2000;
const BRIEF_LENGTH = 200;
/** Up to 0.13 each evaluation node around an error may log it again in other words: at once, and three times at most. */
const MAX_REWORDINGS = 3;

/** Collects errors, and ties each to the visit that it happened in while that is still known. */
export class ErrorCollector implements Collector<ErrorFacts> {
  readonly #all: ErrorDraft[] = [];
  #overflowed = false;
  #resultSeq = 0;
  readonly #briefed = new Set<string>();
  readonly #walks: WalkCollector;
  readonly #cursor: Cursor;
  readonly #names: Names;
  /** Errors up to 0.13 that name no vertex. The next to finish in their module is the likely owner. */
  #unowned: ErrorDraft[] = [];
  /** The latest errors that did name one, by their summary. Such an error is logged again without the name. */
  readonly #owned = new Map<string, ErrorDraft[]>();

  constructor({ cursor, names }: Context, walks: WalkCollector) {
    this.#cursor = cursor;
    this.#names = names;
    this.#walks = walks;
  }

  readonly on: Handlers = {
    error: (event) => this.#add(event, this.#walks.current),
    "run-result": () => {
      this.#resultSeq = this.#cursor.seq;
    },
    vertex: ({ state }) => state === "evaluated" && this.#walks.latestVisit && this.#evaluated(this.#walks.latestVisit),
  };

  get latest(): LoggedError | undefined {
    return this.#all.at(-1);
  }

  /** The latest is on the console, and may well be Terraform's own. */
  get endsInPrinted(): boolean {
    const { latest } = this;
    return latest?.reporter === "console" && latest.doubt !== "strong";
  }

  facts(): ErrorFacts {
    // Terraform does not go on after printing an error, so a doubtful one in the midst of its work was another program's.
    const wentOnSeq = Math.max(this.#cursor.progressSeq, this.#resultSeq);
    const all = this.#all.filter(({ doubt, seq }) => doubt !== "strong" || seq > wentOnSeq);
    return { all, overflowed: this.#overflowed };
  }

  #add(event: EventOf<"error">, walk: WalkDraft | undefined): void {
    const { reporter, cancelled, unanswered, vertex } = event;
    this.#overflowed ||= this.#all.length >= LIMITS["errors kept"];
    const error: ErrorDraft = {
      summary: keepEnds(event.summary, SUMMARY_LENGTH),
      detail: keepEnds(event.detail),
      source: event.source && { ...event.source, file: keep(event.source.file) },
      atMs: this.#cursor.now,
      evidence: [this.#cursor.cite()],
      seq: this.#cursor.seq,
      reporter,
      cancelled,
      unanswered,
      ofAction: event.ofAction,
      doubt: event.doubt,
      state: event.state && { ...event.state, file: keep(event.state.file), lockId: keep(event.state.lockId) },
      test: event.test && { file: keep(event.test.file), name: keep(event.test.name) },
      teardown: event.teardown && {
        file: keep(event.teardown.file),
        left: event.teardown.left?.map((address) => keep(address, Infinity)),
      },
      postcondition: event.postcondition,
      quotesOutput: event.quotesOutput,
      unstarted: keep(event.unstarted),
      relative: event.relative,
      named: vertex === undefined ? undefined : this.#names.of(vertex),
      module: keep(event.module),
      resourceType: keep(event.resourceType),
      refusal: structuredClone(event.refusal),
      walk: reporter === "console" ? undefined : walk?.index,
    };
    if (reporter === "core" && !this.#place(error, walk)) return;
    if (this.#overflowed) this.#addBriefly(error);
    else this.#all.push(error);
  }

  /** However many resources fail, each is known to have. */
  #addBriefly(error: ErrorDraft): void {
    const { named, reporter, summary } = error;
    const key = `${reporter} ${named?.address}`;
    if (!named || this.#briefed.has(key)) return;
    this.#briefed.add(key);
    this.#all.push(Object.assign(error, { brief: true, summary: keep(summary, BRIEF_LENGTH), detail: undefined }));
  }

  /** A visit has finished its own work. */
  #evaluated(visit: VisitDraft): void {
    if (this.#unowned.length === 0) return;
    const module = visit.name.modulePath.join(".");
    const owner = this.#unowned.find(
      (error) => (error.module ?? module) === module && (error.named ?? visit.name).local === visit.name.local,
    );
    if (!owner) return;
    const isRepeat = (error: ErrorDraft) =>
      error === owner ||
      (error.seq - owner.seq <= MAX_REWORDINGS && error.summary !== owner.summary && error.module === owner.module);
    for (const error of this.#unowned.filter(isRepeat)) Object.assign(error, { visit, inferred: true });
    visit.status = "failed";
    this.#unowned = this.#unowned.filter((error) => !error.visit);
  }

  /** Returns false for an error that only repeats one that is known. */
  #place(error: ErrorDraft, walk: WalkDraft | undefined): boolean {
    const { module, summary, relative = false } = error;
    if (!error.named && this.#owned.get(summary)?.shift()) return false;
    // Up to 0.12 the text names a resource without its module, and the record names the module.
    if (module && error.named?.modulePath.length === 0) error.named = this.#names.of(`${module}.${error.named.text}`);
    const { named } = error;
    const active = (named && walk?.visits.active(named, relative)) ?? [];
    if (!named || (relative && active.length !== 1)) {
      // Below TRACE nothing is seen to finish, and these would pile up.
      if (this.#unowned.push(error) > MAX_UNOWNED) this.#unowned.shift();
      return true;
    }
    const working = named.suffixes.length > 0 ? undefined : (active.find(({ heldSeq }) => heldSeq) ?? active[0]);
    const visit = working ?? walk?.visits.open(named);
    error.visit = visit;
    if (module === undefined && !relative && !this.#overflowed) obtain(this.#owned, summary, () => []).push(error);
    if (!walk || !visit) return true;
    visit.status = "failed";
    // From 1.1 a block repeats the errors of its instances. Before, it has them in their place.
    if (childrenOf(visit, walk.visits.all).some(({ status }) => status === "failed")) return false;
    const leaves = leavesOf(visit, walk.visits.all).filter((leaf) => leaf !== visit && leaf.status !== "skipped");
    if (visit.heldSeq === undefined)
      for (const leaf of leaves) Object.assign(leaf, inferred(leaves.length === 1 ? "failed" : "unknown"));
    if (leaves.length === 1) error.visit = leaves[0];
    return true;
  }
}
