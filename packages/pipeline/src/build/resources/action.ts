import type { Action } from "@tftrace/core";
import type { Instance } from "./gather.ts";

/**
 * What was done to an instance, or would be.
 *
 * @param plannedNamesakes The actions that a plan to 0.11 gives for its name, in whichever module.
 * @param changesKnown The log has the apply's graph or its result, so whatever is not in it was left alone.
 */
export function actionOf(
  { name, changes, planned }: Instance,
  plannedNamesakes: ReadonlySet<Action> | undefined,
  changesKnown: boolean,
): Action | undefined {
  if (name.kind !== "resource") return name.kind === "data" ? "read" : "open";
  const made = changes.find(({ destroys }) => !destroys);
  const removed = changes.find(({ destroys }) => destroys);
  // Removing a deposed object is work that the instance's own plan does not mention.
  const isWholePlan = planned?.action !== "no-op" && !(planned?.action === "create" && removed);
  if (planned?.action && isWholePlan) return planned.action;

  if (made && removed) return made.action === undefined || made.action === "create" ? "replace" : made.action;
  if (removed) return removed.action ?? "delete";
  if (made?.action) return made.action;
  if (planned?.imported) return "import";
  const candidates = [...(plannedNamesakes ?? [])].filter((action) => action === "create" || action === "update");
  if (made && candidates.length === 1) return candidates[0];
  const untouched = made ? made.visited && made.status === "succeeded" && made.startedAt === undefined : changesKnown;
  return planned?.action ?? (untouched ? "no-op" : undefined);
}
