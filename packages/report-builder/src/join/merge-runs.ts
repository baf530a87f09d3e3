import {
  compareText,
  type Gap,
  type Operation,
  parseVertex,
  type Resource,
  type Run,
  type RunError,
} from "@tftrace/core";
import { mergeGraphs } from "./merge-graphs.ts";
import { failsAfter, isSameCommand, isSettledBy, vagueness } from "./standing.ts";

/**
 * One run from two accounts of it. The more telling one is the base, and the other fills in what that lacks.
 * Times come from the base alone, since no two inputs share a clock.
 */
export function mergeRuns(main: Run, joined: Run): Run {
  const [base, extra] = vagueness(joined) < vagueness(main) ? [joined, main] : [main, joined];
  const isSame = isSameCommand(base, extra);
  const { gaps: graphGaps, ...graph } = mergeGraphs(base, extra);
  const sources = new Map(graph.blocks.map(({ address, source }) => [address, source]));
  const placed = (resource: Resource) => fill(resource, { source: sources.get(parseVertex(resource.address).block) });
  const { clock, durationMs, lastProgressMs, idleMs, schedule, actions, http, ...untimed } = extra;
  const {
    outcomeInferred,
    declined,
    interrupt,
    openPrompt,
    stateLock,
    parallelism,
    arguments: _,
    ...lasting
  } = untimed;
  return {
    ...fill(base, lasting),
    ...graph,
    number: main.number,
    document: main.document,
    joined: main.joined,
    findings: main.findings,
    resources: mergeResources(base, extra, isSame).map(placed),
    secrets: [...base.secrets, ...extra.secrets],
    gaps: [
      ...graphGaps,
      ...base.gaps
        .filter((gap) => gap.kind !== "graph" && !(isSame && isClosedBy(extra, gap)) && !isSettledBy(extra, base, gap))
        .map((gap) => (isSame ? narrowed(gap, base, extra) : gap)),
    ],
    ...(isSame && mergeEndings(base, extra)),
  };
}

const isFields = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `base`, with each field that it lacks taken from `extra`. A place is taken whole or not at all. */
function fill<T extends object>(base: T, extra: Partial<T>): T {
  const filled = Object.entries(extra).flatMap(([key, value]) => {
    const own = Reflect.get(base, key);
    if (own === undefined) return value === undefined ? [] : [[key, value]];
    return isFields(own) && isFields(value) && !Object.hasOwn(own, "line") ? [[key, fill(own, value)]] : [];
  });
  return { ...base, ...Object.fromEntries(filled) };
}

function mergeResources(base: Run, extra: Run, isSame: boolean): Resource[] {
  const others = new Map(extra.resources.map((resource) => [resource.address, resource]));
  const merged = base.resources.map((own) => {
    const other = others.get(own.address);
    others.delete(own.address);
    return other ? mergeResource(own, withoutTimes(other, isSame), isSame) : own;
  });
  // A state's instances are no part of a run that does not mention them.
  const added = [...others.values()].filter(({ action }) => action !== undefined || base.resources.length === 0);
  return [...merged, ...added.map((resource) => withoutTimes(resource, isSame))].sort((a, b) =>
    compareText(a.address, b.address),
  );
}

/** What was planned has not thereby succeeded, so only an account of the same command keeps its status. */
function withoutTimes(resource: Resource, isSame: boolean): Resource {
  const { queuedMs, planningMs, waitedFor, operations, ...untimed } = resource;
  if (isSame) {
    return {
      ...untimed,
      operations: operations.map(({ walk, vertex, readyMs, startMs, endMs, waitedFor, step, ...rest }) => rest),
    };
  }
  const { inferred, activity, durationMs, blockedBy, ...lasting } = untimed;
  return { ...lasting, status: "unknown", operations: [] };
}

function mergeResource(own: Resource, other: Resource, isSame: boolean): Resource {
  const { inferred, activity, blockedBy, ...facts } = other;
  const isOpen = own.status === "unknown" || own.status === "unfinished" || own.inferred;
  const isTold = isSame && !inferred && (other.status === "succeeded" || other.status === "failed");
  if (!isOpen || !isTold) return fill(own, facts);
  const { status, operations, durationMs = own.durationMs } = other;
  const settled = { status, inferred, activity, blockedBy };
  const told = own.status === status ? own.operations : operations;
  return {
    ...fill(own, facts),
    ...settled,
    ...(own.status !== status && { durationMs }),
    operations: withLengths(own.operations, operations) ?? told,
  };
}

/** Below TRACE the log has the start of each change, and the console has its length. */
function withLengths(logged: readonly Operation[], printed: readonly Operation[]): Operation[] | undefined {
  const timed = logged.flatMap((operation) => {
    const { startMs, endMs, action, vertex } = operation;
    const { status, durationMs } = printed.find((each) => each.action === action) ?? {};
    const fits =
      startMs !== undefined && endMs === undefined && vertex === undefined && status && durationMs !== undefined;
    return fits ? { ...operation, status, durationMs, endMs: startMs + durationMs } : [];
  });
  return timed.length > 0 && timed.length === logged.length && timed.length === printed.length ? timed : undefined;
}

const isStated = ({ outcome, outcomeInferred }: Run) =>
  outcome !== "unknown" && outcome !== "incomplete" && !outcomeInferred;

const WITH_SEPARATE_CONSOLE =
  "Below TRACE, a console in a file of its own gives work times to the second, and no queue times or critical path.";

/** The gap of a log that had no work times, once its console has given them. */
const narrowed = (gap: Gap, base: Run, extra: Run): Gap =>
  gap.kind === "timing" && !hasWorkTimes(base) && hasWorkTimes(extra)
    ? { ...gap, message: WITH_SEPARATE_CONSOLE }
    : gap;

const hasWorkTimes = ({ resources }: Run) => resources.some(({ durationMs }) => durationMs !== undefined);

const isClosedBy = (extra: Run, { kind }: Gap) =>
  (kind === "outcome" && isStated(extra)) || (kind === "errors" && extra.errors.length > 0);

function mergeEndings(base: Run, extra: Run): Partial<Run> {
  const untimed = <T extends { atMs?: number }>(moment: T): T => ({ ...moment, atMs: undefined });
  const knowsMore = isStated(base) ? base.outcome === "succeeded" && failsAfter(extra, base) : isStated(extra);
  const { outcome, outcomeInferred, declined, openPrompt } = knowsMore ? extra : base;
  // A log shows only that the state was not saved, and the console says why.
  const isRetold = (error: RunError) => isUnsaved(error) && extra.errors.some(isUnsaved);
  return {
    forms: [...new Set([...base.forms, ...extra.forms])],
    outcome,
    outcomeInferred,
    declined,
    openPrompt,
    errors: mergeErrors(
      base.errors.filter((error) => !isRetold(error)),
      extra.errors.map(untimed),
    ),
    crashes: base.crashes.length > 0 ? base.crashes : extra.crashes.map(untimed),
    interrupt: base.interrupt ?? (extra.interrupt && untimed(extra.interrupt)),
    stateLock: base.stateLock ?? (extra.stateLock && untimed(extra.stateLock)),
  };
}

const isUnsaved = ({ state }: RunError) => state?.kind === "unsaved";

/** A log joins an error's summary and detail, where the console keeps them apart. */
const isSameError = (a: RunError, b: RunError) =>
  (a.address === undefined || b.address === undefined || a.address === b.address) &&
  (a.summary.startsWith(b.summary) || b.summary.startsWith(a.summary));

function mergeErrors(own: readonly RunError[], others: readonly RunError[]): RunError[] {
  const left = new Set(others);
  const merged = own.map((error) => {
    const twin = [...left].find((other) => isSameError(error, other));
    if (!twin) return error;
    left.delete(twin);
    const { inferred, effect, ...facts } = twin;
    return { ...fill(error, facts), evidence: [...error.evidence, ...twin.evidence] };
  });
  return [...merged, ...left];
}
