import type { Name } from "../names.ts";
import type { Work } from "../work.ts";
import type { Planned } from "./resource-collector.ts";

/** All that is known of one resource instance. */
export interface Instance {
  readonly name: Name;
  /** Work in the apply, whether or not it was reached. */
  readonly changes: readonly Work[];
  /** Work in refreshing and planning. */
  readonly reads: readonly Work[];
  readonly planned?: Planned;
  readonly orphan?: boolean;
}

/** By address. */
export type Instances = ReadonlyMap<string, Instance>;

export function workOf(instances: Instances): Work[] {
  const work: Work[] = [];
  for (const { changes, reads } of instances.values()) work.push(...reads, ...changes);
  return work;
}

/** Whether there is any sign of an apply. Data sources are read in planning too. */
export const hasApplied = (instances: Instances): boolean =>
  [...instances.values()].some(({ name, changes }) => name.kind === "resource" && changes.length > 0);

/** The instances, with each piece of work changed as `revise` says. */
export function reviseWork(instances: Instances, revise: (work: Work) => Partial<Work> | undefined): Instances {
  const revised = (work: Work) => {
    const news = revise(work);
    return news ? { ...work, ...news } : work;
  };
  const next = new Map<string, Instance>();
  for (const [address, instance] of instances) {
    next.set(address, { ...instance, changes: instance.changes.map(revised), reads: instance.reads.map(revised) });
  }
  return next;
}
