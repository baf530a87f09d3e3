import { compareText, type Resource, type Run } from "@tftrace/core";
import type { ComparedResource, ResourceDifference } from "./model.ts";
import { pairUp, type Subtract } from "./pair.ts";

export function compareResources(before: Run, after: Run, subtract: Subtract): ResourceDifference[] {
  // A folder has blocks, and does not tell which instances there are.
  if ([before, after].some(({ document, resources }) => document === "folder" && resources.length === 0)) return [];
  const critical = new Set([...before.criticalPath, ...after.criticalPath]);
  const size = ({ deltaMs = 0 }: ResourceDifference) => Math.abs(deltaMs);
  const [first, second] = [before, after].map(({ resources }) =>
    timesItsPlan(before) && timesItsPlan(after) ? resources.map(withPlanning) : resources,
  );
  return pairUp(first ?? [], second ?? [], ({ address }) => address)
    .map(({ key, was, is }) => {
      const deltaMs = subtract(was ? was.durationMs : 0, is ? is.durationMs : 0);
      // Unfinished work took at least that long, which can show it to be the slower but never the faster.
      const shorter = (deltaMs ?? 0) < 0 ? is : was;
      return {
        address: key,
        before: was && resourceFacts(was),
        after: is && resourceFacts(is),
        deltaMs: shorter?.status === "unfinished" ? undefined : deltaMs,
        queuedDeltaMs: subtract(was?.queuedMs, is?.queuedMs),
        critical: critical.has(key),
        resultDiffers: resultDiffers(was, is),
      };
    })
    .filter((change) => change.deltaMs || change.queuedDeltaMs || change.resultDiffers)
    .sort((a, b) => size(b) - size(a) || compareText(a.address, b.address));
}

const timesItsPlan = ({ walks }: Run) => walks.some(({ name, spans }) => name.startsWith("plan") && spans.length > 0);

const withPlanning = (resource: Resource): Resource =>
  resource.durationMs === undefined
    ? resource
    : { ...resource, durationMs: resource.durationMs + (resource.planningMs ?? 0) };

/** What one log does not tell is no difference. */
function resultDiffers(before: Resource | undefined, after: Resource | undefined): boolean {
  if (!before || !after) return true;
  const statusesKnown = before.status !== "unknown" && after.status !== "unknown";
  const actionsKnown = before.action !== undefined && after.action !== undefined;
  return (statusesKnown && before.status !== after.status) || (actionsKnown && before.action !== after.action);
}

const resourceFacts = ({ action, status, durationMs, queuedMs }: Resource): ComparedResource => ({
  action,
  status,
  durationMs,
  queuedMs,
});
