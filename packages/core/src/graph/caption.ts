import type { Status } from "../model/common.ts";
import type { GraphNode } from "../model/graph.ts";
import { formatCount, formatDuration } from "../text/format.ts";

/** Marks that tell statuses apart without colour. */
export const STATUS_SIGNS: Record<Status, string> = {
  succeeded: "✓",
  failed: "✗",
  unfinished: "…",
  skipped: "–",
  unknown: "?",
};

/** The line under a node's label, such as `✗ 1 of 3 failed · create · up to 4.0s`. Empty if there is nothing to add. */
export function captionNode(node: GraphNode, resolutionMs?: number): string {
  const { kind, count = 1, status, countInStatus = count, action, durationMs } = node;
  const size = kind === "module" ? node.count && formatCount(count, "resource") : count > 1 && `×${count}`;
  const share = countInStatus < count ? `${countInStatus} of ${count} ` : "";
  const trouble = status && status !== "succeeded" && `${share}${status}`;
  const duration =
    durationMs !== undefined && `${count > 1 ? "up to " : ""}${formatDuration(durationMs, resolutionMs)}`;
  const facts = [trouble, !share && size, action, duration].filter(Boolean).join(" · ");
  return status ? `${STATUS_SIGNS[status]} ${facts}`.trimEnd() : facts;
}
