// `-json` calls the removal of a deposed object `delete`, like that of its instance. From 1.2 on the instance's has a
// reason, except in a plan to destroy, which has nothing but removals without one.
import { type ParserContext, type Place, parseVertex, type ResourceEvent } from "@tftrace/core";

const LACKS_REASONS = /^(?:0\.|1\.[01]\.)/;

/** Holds back the planned removals that have no reason, until the plan shows what they are. */
export class UnexplainedRemovals {
  readonly #emit: ParserContext["emit"];
  #held: { event: ResourceEvent; place: Place }[] = [];
  #givesReasons = false;
  /** The ids of refreshed objects tell as well, and also how many go. */
  #hasRefreshed = false;
  #isOrdinaryPlan = false;
  #doubt: Place | undefined;

  constructor(emit: ParserContext["emit"]) {
    this.#emit = emit;
  }

  /** Takes each event on a resource, and passes it on. */
  take(event: ResourceEvent, hasReason: boolean, place: Place): void {
    const { state, action } = event;
    this.#hasRefreshed ||= state === "refreshing" || state === "refreshed";
    if (state === "planned" && action === "delete" && !hasReason && !this.#hasRefreshed && !isData(event)) {
      this.#held.push({ event, place });
      return;
    }
    if (state !== "planned") this.release();
    else if (action === "delete" ? hasReason : action === "create" || action === "update" || action === "replace")
      this.#isOrdinaryPlan = true;
    this.#emit(event);
  }

  /** The list of planned changes is over. */
  release(): void {
    const isKnown = this.#givesReasons && this.#isOrdinaryPlan;
    for (const { event, place } of this.#held.splice(0)) {
      this.#emit(isKnown ? { ...event, deposed: "" } : event, place);
      if (!isKnown) this.#doubt ??= place;
    }
  }

  /** The run has turned out to be a destroy. */
  destroyed(): void {
    this.#doubt = undefined;
  }

  /** The run is over, and one of this version may follow. */
  endRun(nextVersion?: string): void {
    this.release();
    const message =
      "Without a refresh, -json does not tell an instance's removal from a deposed object's. Unless this is a destroy, an instance that reads as destroyed may only lose such a leftover.";
    if (this.#doubt) this.#emit({ kind: "gap", gap: "outcome", message, about: "removals" }, this.#doubt);
    this.#doubt = undefined;
    this.#hasRefreshed = this.#isOrdinaryPlan = false;
    this.#givesReasons = nextVersion !== undefined && !LACKS_REASONS.test(nextVersion);
  }
}

const isData = ({ address }: ResourceEvent) => parseVertex(address).kind === "data";
