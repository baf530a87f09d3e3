import { describeGap, type ExporterContext, printableJson, type Run, TftraceError } from "@tftrace/core";
import { type Interval, packLanes } from "./lanes.ts";
import { type Group, groupsOf, type Slice } from "./tracks.ts";

type TraceEvent = { ph: string; name: string; pid: number; tid: number; ts: number } & Record<string, unknown>;

type Placed = Slice & { pid: number; tid: number; cat: string };

/** Thread ids must differ across processes, so each group has a range of them. */
const LANES_PER_GROUP = 10_000_000;

const microseconds = (ms: number) => Math.round(ms * 1000);

/** One event a line. Times count from the start of the run. */
export function* render({ run, notice }: ExporterContext): Generator<string> {
  if (!run.clock) {
    throw new TftraceError(
      "usage",
      "A timeline needs times, and this input has no clock. Capture the run with TF_LOG=trace, or with -json.",
    );
  }
  for (const gap of run.gaps) if (gap.kind === "timing") notice(describeGap(gap));

  let separator = '{"displayTimeUnit":"ms","traceEvents":[';
  for (const event of traceEvents(run)) {
    yield `${separator}\n${printableJson(event)}`;
    separator = ",";
  }
  yield "\n]}\n";
}

function* traceEvents(run: Run): Generator<TraceEvent> {
  const groups = groupsOf(run);
  for (const [index, group] of Object.values(groups).entries()) {
    if (group.slices.length === 0) continue;
    const pid = index + 1;
    const slices = packLanes(group.slices).map(({ lane, name, startMs, endMs, args }) => ({
      name,
      startMs,
      endMs,
      args,
      pid,
      tid: pid * LANES_PER_GROUP + lane,
      cat: group.category,
    }));
    yield* names(group, pid, slices);
    for (const { name, cat, tid, startMs, endMs, args } of slices) {
      const ts = microseconds(startMs);
      yield { ph: "X", name, cat, pid, tid, ts, dur: microseconds(endMs) - ts, args };
    }
    if (group === groups.work || group === groups.queue) yield* counter(pid, slices);
    if (group === groups.work) yield* flows(slices);
    if (group === groups.run) yield* moments(run, pid);
  }
}

function* names({ name }: Group, pid: number, slices: readonly Placed[]): Generator<TraceEvent> {
  const first = pid * LANES_PER_GROUP;
  const metadata = { ph: "M", pid, tid: first, ts: 0 };
  yield { ...metadata, name: "process_name", args: { name } };
  yield { ...metadata, name: "process_sort_index", args: { sort_index: pid } };
  for (const tid of new Set(slices.map((slice) => slice.tid))) {
    yield { ...metadata, tid, name: "thread_name", args: { name: `Lane ${tid - first + 1}` } };
  }
}

/** How many of the intervals are under way, at each time when that changes. */
function* counter(pid: number, intervals: readonly Interval[]): Generator<TraceEvent> {
  const changes = new Map<number, number>();
  for (const { startMs, endMs } of intervals) {
    changes.set(startMs, (changes.get(startMs) ?? 0) + 1);
    changes.set(endMs, (changes.get(endMs) ?? 0) - 1);
  }
  let count = 0;
  for (const [atMs, change] of [...changes].sort(([a], [b]) => a - b)) {
    count += change;
    yield { ph: "C", name: "Resources", pid, tid: pid * LANES_PER_GROUP, ts: microseconds(atMs), args: { count } };
  }
}

/** Arrows along the critical path. Each end stands at the start of its slice, where DevTools as well as Perfetto binds it. */
function* flows(work: readonly Placed[]): Generator<TraceEvent> {
  // An arrow cannot be bound to a slice without length, so it passes over those.
  const path = work.filter(({ args, startMs, endMs }) => args.critical && endMs > startMs);
  for (const [id, target] of path.entries()) {
    const source = path[id - 1];
    if (!source || source.endMs > target.startMs) continue;
    const flow = { name: "critical path", cat: target.cat, pid: target.pid, id };
    yield { ...flow, ph: "s", tid: source.tid, ts: microseconds(source.startMs) };
    yield { ...flow, ph: "f", bp: "e", tid: target.tid, ts: microseconds(target.startMs) };
  }
}

function* moments({ errors, crashes, interrupt }: Run, pid: number): Generator<TraceEvent> {
  const all = [
    ...errors.map(({ atMs, summary, address }) => ({ name: "Error", atMs, args: { summary, address } })),
    ...crashes.map(({ atMs, message, provider }) => ({ name: "Crash", atMs, args: { message, provider } })),
    { name: "Interrupt", atMs: interrupt?.atMs, args: {} },
  ];
  for (const { name, atMs, args } of all) {
    if (atMs === undefined) continue;
    yield { ph: "i", s: "p", name, cat: "run", pid, tid: pid * LANES_PER_GROUP, ts: microseconds(atMs), args };
  }
}
