import type { Operation, Run } from "../model/report.ts";

export interface Work extends Operation {
  address: string;
}

/** Every stay of an instance in a slot, or in the queue for one, that has a place on the run's clock. */
export function timedWork({ resources }: Pick<Run, "resources" | "walks">): Work[] {
  return resources
    .flatMap(({ address, operations }) => operations.map((operation) => ({ address, ...operation })))
    .filter(({ readyMs, startMs }) => (readyMs ?? startMs) !== undefined);
}
