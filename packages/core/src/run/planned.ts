import type { StatedChange } from "../model/change.ts";
import type { Action } from "../model/common.ts";
import type { Resource, Run } from "../model/report.ts";

/** Whether the run only proposes its changes. That one of its instances succeeded means only that it was planned. */
export const isProposal = ({ command, plan, resources }: Pick<Run, "command" | "plan" | "resources">): boolean =>
  command === "plan" ||
  (command === undefined && plan !== undefined && resources.every(({ operations }) => operations.length === 0));

/** Whether its current object is destroyed, for good or to be replaced. The end of a deposed one also reads `delete`. */
export const losesObject = ({ action, change }: Pick<Resource, "action" | "change">): boolean =>
  action === "replace" ||
  (action === "delete" && (!change?.deposed || change.currentToo === true || change.reason !== undefined));

/** What a change says of an instance's deposed objects. `current` is the action of its current one, if that is known. */
export const deposedChange = (keys: readonly string[], current: Action | undefined): StatedChange => ({
  deposed: [...keys],
  currentToo: current === "delete" || undefined,
});
