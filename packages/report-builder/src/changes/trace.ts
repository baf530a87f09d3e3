import { type Cause, type Change, parseVertex, type Resource, type Run } from "@tftrace/core";
import { reviseRun } from "../shelf.ts";
import { planCarrier, returnMarker } from "./across-runs.ts";
import { withoutCircles } from "./circles.ts";
import { Clues } from "./clues.ts";
import { isOwn, type Link, MAX_LISTED } from "./link.ts";
import { reasonsFor } from "./reasons.ts";
import { findRoots, type Roots } from "./roots.ts";
import { Subjects } from "./subjects.ts";

/** The runs, with each change traced to its causes and its roots. It comes after joining, and may be done again. */
export function traceChanges(runs: readonly Run[]): Run[] {
  const [carryPlan, markReturns] = [planCarrier(), returnMarker()];
  // Through a copy, a shelved run is read once, however many later runs look back at it.
  return runs.map((run) => reviseRun(run, markReturns(traceRun(carryPlan({ ...run })))));
}

function traceRun(run: Run): Run {
  if (!run.plan && run.command !== "plan") return run;
  const subjects = new Subjects(run);
  const clues = new Clues(run, subjects);
  const oldBlocks = oldBlocksIn(run);
  const reasons = withoutCircles(
    new Map(subjects.all.map((each) => [each, reasonsFor(each, clues, oldBlocks).sort(weightiestFirst)])),
  );
  const roots = findRoots(reasons);
  const traced = (resource: Resource): Resource => {
    const subject = subjects.byAddress.get(resource.address);
    if (!subject?.action) return resource;
    // Spreads are slow enough to show in a large plan.
    const change = Object.assign({}, resource.change, publish(reasons.get(subject) ?? [], roots.get(subject)));
    return Object.assign({}, resource, { change });
  };
  return { ...run, resources: run.resources.map(traced) };
}

/** An edit of its own comes before its causes, unless it is only inferred. */
const ownWeight = (link: Link) => (!isOwn(link) ? 0 : link.inferred ? -1 : 1);

const weightiestFirst = (a: Link, b: Link) => Number(b.forces) - Number(a.forces) || ownWeight(b) - ownWeight(a);

function oldBlocksIn({ resources }: Run): () => ReadonlySet<string> {
  let blocks: Set<string> | undefined;
  return () => {
    blocks ??= new Set(
      resources.flatMap(({ address, action }) => (action === "create" ? [] : parseVertex(address).block)),
    );
    return blocks;
  };
}

const listed = <Item>(items: Iterable<Item>) => {
  const first = [...new Set(items)].slice(0, MAX_LISTED);
  return first.length > 0 ? first : undefined;
};

function publish(links: readonly Link[], found: Roots | undefined): Change {
  const causes = new Map<string, Cause>();
  for (const link of links) {
    if (link.is !== "caused" || causes.has(link.by.address) || causes.size === MAX_LISTED) continue;
    const { by, how, attribute, forces, reads, inferred } = link;
    causes.set(by.address, {
      address: by.address,
      ...how,
      attribute: attribute?.path,
      forces: forces || undefined,
      reads: reads?.join(".") || undefined,
      inferred,
    });
  }
  const own = links.filter(isOwn);
  return {
    causedBy: listed(causes.keys()),
    causes: listed(causes.values()),
    roots: listed((found?.roots ?? []).map(({ address }) => address)),
    origin: own.length === 0 ? undefined : own.every(({ is }) => is === "drift") ? "drift" : "edit",
    edited: listed(own.flatMap(({ attribute }) => attribute?.path ?? [])),
    unexplained: found?.unexplained || undefined,
    inferred: found?.inferred || [...causes.values()].some(({ inferred }) => inferred) || undefined,
  };
}
