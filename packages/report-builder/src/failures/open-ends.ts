import type { Holdup, OpenProvisioner, Outcome } from "@tftrace/core";
import type { Name } from "../names.ts";
import { type Instances, reviseWork } from "../resources/instances.ts";
import type { RunFacts } from "../run-collector.ts";
import { between } from "../time/durations.ts";
import { currentWalk } from "../walks/walk.ts";
import { inferred, type Work } from "../work.ts";
import type { Remarks } from "./remark-collector.ts";
import type { Timers } from "./timer-collector.ts";

/** Each waiting vertex says so every 5 seconds, and some stamps count whole seconds. */
const ROUND_MS = 6000;

/** A change that stopped ticking has ended, and only a failure ends without a line. */
export function endStopped(instances: Instances, { stopped }: Timers): Instances {
  if (stopped.size === 0) return instances;
  return reviseWork(instances, ({ name, status, visited }) => {
    const timer = status === "unfinished" && !visited ? stopped.get(name.address) : undefined;
    return timer && inferred(timer.isUnbroken ? "failed" : "unknown");
  });
}

/** The data sources of check blocks that could not be read. The run goes on without them. */
export const failedCheckReads = ({ warnings }: Remarks): Set<string | undefined> =>
  new Set(warnings.flatMap(({ check, address }) => (check !== undefined && address) || []));

export function failCheckReads(instances: Instances, remarks: Remarks): Instances {
  const failed = failedCheckReads(remarks);
  if (failed.size === 0) return instances;
  return reviseWork(instances, ({ name, confirmed }) =>
    failed.has(name.address) && !confirmed ? { status: "failed", inferred: false } : undefined,
  );
}

/** A provisioner is the last step of making an object. One of a destroy ends without a line, and the removal follows. */
export function openProvisioners({ provisioners }: Timers, work: readonly Work[]): OpenProvisioner[] {
  if (provisioners.length === 0) return [];
  const making = work.filter(({ status, destroys }) => status === "unfinished" && !destroys);
  const addresses = new Set(making.map(({ name }) => name.address));
  return provisioners.filter(({ address }) => addresses.has(address));
}

export function holdupsOf(facts: RunFacts, outcome: Outcome): Holdup[] {
  const { extent, waits, incidents } = facts;
  if (outcome === "succeeded" || outcome === "failed" || (extent.closed && !incidents.interrupt)) return [];
  // What it seems to wait for may have ended in the lines that its twin got.
  if (extent.hasTwin) return [];
  const starting = [...waits.handshakes].map(
    ([name, { firstMs, evidence }]): Holdup => ({
      kind: "handshake",
      name,
      durationMs: between(firstMs, extent.lastMs),
      evidence,
    }),
  );
  return [...chainEnds(facts), ...starting];
}

const doesWork = ({ isResource, kind, suffixes }: Name) => isResource || (kind === "provider" && suffixes.length === 0);

/** The vertices that were waited for in the last round, and themselves waited for nothing. */
export function chainEnds({ waits: { awaited, waiters }, walks, extent }: RunFacts): Holdup[] {
  const walk = currentWalk(walks);
  // The visits of a walk that was seen from its start tell more.
  if (awaited.size === 0 || (walk && walk.origin !== "none" && walk.visits.length > 0)) return [];
  const isRecent = (ms: number | undefined) => (between(ms, extent.lastMs) ?? 0) <= ROUND_MS;
  const visited = new Set(walk?.visits.map(({ name }) => name));
  const ends = [...awaited].filter(
    ([name, { lastMs }]) =>
      isRecent(lastMs) && !visited.has(name) && !(waiters.has(name) && isRecent(waiters.get(name))),
  );
  // A block only waits for its instances, and an excerpt may lack the line of an output or a module in mid-chain.
  const instantiated = new Set(ends.flatMap(([name]) => (name.isBookkeeping ? [] : name.block)));
  const keyed = new Set(ends.flatMap(([{ address, block }]) => (address === block ? [] : block)));
  const isParent = ({ address, block, isBookkeeping }: Name) =>
    isBookkeeping ? instantiated.has(block) : address === block && keyed.has(block);
  const working = ends.filter(([name]) => doesWork(name) && !isParent(name));
  return (working.length > 0 ? working : ends).map(([{ text }, { firstMs, lastMs, evidence }]) => ({
    kind: "vertex",
    name: text,
    durationMs: between(firstMs, lastMs),
    evidence,
  }));
}
