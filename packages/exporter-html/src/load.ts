import type { Operation, Run } from "@tftrace/core";
import type { Load } from "@tftrace/viewer/data";

type Visit = Pick<Operation, "status" | "readyMs" | "startMs" | "endMs">;

/** Where a visit's bar stops: at its end or, if it was cut short, where the log stops following it. */
export const visitEnd = ({ status, endMs }: Visit, run: Run): number | undefined =>
  endMs ?? (status === "unfinished" ? run.durationMs : undefined);

export function slotLoad(run: Run): Load[] {
  const changes = new Map<number, Load>();
  const change = (state: "working" | "queued", atMs: number, by: number) => {
    const load = changes.get(atMs) ?? { atMs, working: 0, queued: 0 };
    load[state] += by;
    changes.set(atMs, load);
  };
  const hold = (state: "working" | "queued", fromMs?: number, toMs?: number) => {
    if (fromMs === undefined || toMs === undefined || toMs <= fromMs) return;
    change(state, fromMs, 1);
    change(state, toMs, -1);
  };
  for (const visit of visits(run)) {
    const endMs = visitEnd(visit, run);
    hold("working", visit.startMs, endMs);
    hold("queued", visit.readyMs, visit.startMs ?? (visit.status === "unfinished" ? endMs : undefined));
  }

  let [working, queued] = [0, 0];
  return [...changes.values()]
    .filter((load) => load.working !== 0 || load.queued !== 0)
    .sort((a, b) => a.atMs - b.atMs)
    .map((load) => {
      working += load.working;
      queued += load.queued;
      return { atMs: load.atMs, working, queued };
    });
}

/** The resources' operations, and the instances in other walks: an apply's plan takes slots too. */
function visits({ resources, walks }: Run): Visit[] {
  const operations = resources.flatMap((resource) => resource.operations);
  const counted = new Set(operations.map(({ walk, vertex }) => `${walk} ${vertex}`));
  const others = walks.flatMap(({ spans }, walk) =>
    spans.filter(({ vertex, startMs }) => startMs !== undefined && !counted.has(`${walk} ${vertex}`)),
  );
  return [...operations, ...others];
}
