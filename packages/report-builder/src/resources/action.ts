import type { Action } from "@tftrace/core";
import type { Instance } from "./instances.ts";

export interface PlanFacts {
  /** The actions that a plan up to 0.11 gives for each name, in whichever module. */
  plannedByLocal: ReadonlyMap<string, ReadonlySet<Action>>;
  /** The log has the plan or the apply's graph, so whatever is not in it was left alone. */
  changesKnown: boolean;
  /** The plan itself may have failed, and then it leaves out what could not be planned. */
  isPartial: boolean;
  /** The apply's graph is pieced together from reference lines. */
  fromReferences: boolean;
}

/** What was done to an instance, or would be. */
export function actionOf({ name, changes, reads, planned }: Instance, facts: PlanFacts): Action | undefined {
  const { plannedByLocal, changesKnown, isPartial, fromReferences } = facts;
  if (name.kind !== "resource") return name.kind === "data" ? "read" : "open";
  const made = changes.find(({ destroys }) => !destroys);
  const removed = changes.find(({ destroys }) => destroys);
  // Below TRACE the log may show that an object is to be made, and not that another is removed.
  const isWholePlan = planned?.action !== "no-op" && !(planned?.action === "create" && removed && !planned.deposed);
  if (planned?.action && isWholePlan) return planned.action;

  if (made && removed) {
    if (made.action) return made.action === "create" ? "replace" : made.action;
    // Reference lines up to 0.11 name the making of whatever is destroyed, to work out the order.
    return made.visited || removed.visited || removed.action || !fromReferences ? "replace" : undefined;
  }
  if (removed) return removed.action ?? (removed.name.forgets ? "forget" : "delete");
  if (made?.action) return made.action;
  if (planned?.imported) return "import";
  const candidates = [...(plannedByLocal.get(name.local) ?? [])].filter(
    (action) => action === "create" || action === "update",
  );
  if (made && candidates.length === 1) return candidates[0];
  const isUnlisted = changesKnown && !(isPartial && reads.some(({ status }) => status === "failed"));
  const untouched = made ? made.visited && made.status === "succeeded" && made.startedSeq === undefined : isUnlisted;
  return planned?.action ?? (untouched ? "no-op" : undefined);
}
