import { type Crash, type Cycle, compareText, type Edge, type Evidence, findCycles } from "@tftrace/core";
import type { Name } from "../names.ts";
import { type Instances, reviseWork } from "../resources/instances.ts";
import type { RunFacts } from "../run-collector.ts";
import type { LoggedError } from "./error-collector.ts";
import type { Incidents } from "./incident-collector.ts";

const MAX_CYCLES = 100;

/** The cycles of a graph that was refused; or else those that the console lists. */
export function cyclesOf({ walks, names, incidents }: Pick<RunFacts, "walks" | "names" | "incidents">): Cycle[] {
  const drawn = walks.filter(({ state }) => state === "invalid" || (state === "unwalked" && walks.length === 1));
  const found = drawn.flatMap(({ edges, evidence }) => {
    const cycles = findCycles(edges);
    const indexOf = new Map(cycles.flatMap((vertices, index) => vertices.map((vertex) => [vertex, index] as const)));
    const inner = edges.filter(({ from, to }) => indexOf.has(from) && indexOf.get(from) === indexOf.get(to));
    return cycles.slice(0, MAX_CYCLES).map((vertices, index) => {
      const members = vertices.map((vertex) => names.of(vertex));
      const own = inner.filter(({ from }) => indexOf.get(from) === index);
      return cycleOf(members, own, evidence);
    });
  });
  return found.length > 0 ? found : incidents.cycles.map(({ members, evidence }) => cycleOf(members, [], evidence));
}

const cycleOf = (members: readonly Name[], edges: Edge[], evidence: Evidence): Cycle => ({
  addresses: [...new Set(members.filter(({ isResource }) => isResource).map(({ block }) => block))].sort(compareText),
  vertices: members.map(({ text }) => text).sort(compareText),
  edges,
  evidence,
});

const crashSeqOf = ({ deaths }: Incidents, crashes: readonly Crash[]) =>
  crashes.length > 0 ? (deaths[0]?.seq ?? Infinity) : Infinity;

/** The errors, with those that only follow from an incident marked. */
export function markEffects(
  errors: readonly LoggedError[],
  incidents: Incidents,
  crashes: readonly Crash[],
): LoggedError[] {
  const { interrupt } = incidents;
  const wasStopped = interrupt !== undefined || crashes.length > 0;
  const cutOff = new Set(errors.filter(({ cancelled, address }) => cancelled && address).map(({ address }) => address));
  return errors.map((error) => {
    const struck = error.cancelled || cutOff.has(error.address);
    // The console prints all errors at the end, whenever they happened.
    const later = error.reporter !== "console" && error.seq > (interrupt?.seq ?? Infinity);
    return { ...error, effect: (struck && wasStopped) || later || undefined };
  });
}

/** Work that an interrupt cut short did not fail. */
export function spareInterrupted(
  instances: Instances,
  errors: readonly LoggedError[],
  incidents: Incidents,
  crashes: readonly Crash[],
): Instances {
  const { interrupt } = incidents;
  if (!interrupt || crashSeqOf(incidents, crashes) < interrupt.seq) return instances;
  const causes = new Set(errors.filter(({ effect }) => !effect).map(({ address }) => address));
  const effects = new Set(errors.filter(({ effect }) => effect).map(({ address }) => address));
  return reviseWork(instances, ({ status, name: { address }, endedSeq = Infinity }) =>
    status === "failed" && !causes.has(address) && (effects.has(address) || endedSeq > interrupt.seq)
      ? { status: "unfinished" }
      : undefined,
  );
}
