import { Handlers, Processor, Types } from "@paulirish/trace_engine";
import { checkExporter, runExporter, sampleReport } from "@tftrace/testing";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import plugin from "../src/index.ts";
import { packLanes } from "../src/lanes.ts";

const [perfetto] = plugin.exporters;
const exportEvents = async (report) => JSON.parse(await runExporter(perfetto, { report })).traceEvents;

/** Reads the events with the engine of the Performance panel in Chrome's DevTools. */
async function read(events) {
  const { Meta, Flows, Renderer, Samples, NetworkRequests } = Handlers.ModelHandlers;
  const handlers = { Meta, Flows, Renderer, Samples, NetworkRequests };
  const processor = new Processor.TraceProcessor(handlers, Types.Configuration.defaults());
  await processor.parse(events, { isCPUProfile: true });
  return processor.data;
}

test("conforms", () => checkExporter(perfetto));

test.each(["apply", "failure", "cycle", "hang", "throttled", "hostile"])(
  "DevTools keeps every slice of %s",
  async (name) => {
    const events = await exportEvents(sampleReport(name));
    const { Renderer } = await read(events);
    const threads = [...Renderer.processes.values()].flatMap((process) => [...process.threads.values()]);
    // A slice that overlapped another would be dropped from the tree, or become its child.
    const roots = threads.flatMap(({ tree }) => [...tree.roots].map(({ entry }) => entry));
    const lasting = ({ ph, dur }) => ph === "X" && dur > 0;
    expect(new Set(roots.filter(lasting))).toEqual(new Set(events.filter(lasting)));
    for (const { name } of threads) expect(name).toMatch(/^Lane \d+$/);
  },
);

test.each(["apply", "hostile"])("DevTools binds the arrows of %s along the critical path", async (name) => {
  const report = sampleReport(name);
  const path = report.runs[0].schedule.steps.filter(({ durationMs }) => durationMs > 0).map(({ address }) => address);
  const { Flows } = await read(await exportEvents(report));
  expect(path.length).toBeGreaterThan(2);
  expect(Flows.flows.map((flow) => flow.map(({ name }) => name))).toEqual(
    path.slice(1).map((to, at) => [path[at], to]),
  );
});

test("a slice is as long as the work, in microseconds", async () => {
  const report = sampleReport("apply");
  const slices = (await exportEvents(report)).filter(({ ph, args }) => ph === "X" && args.walk === "apply");
  expect(Object.fromEntries(slices.map(({ name, dur }) => [name, dur]))).toMatchObject(
    Object.fromEntries(
      report.runs[0].resources
        .filter(({ action }) => action === "create")
        .map(({ address, durationMs }) => [address, durationMs * 1000]),
    ),
  );
});

test("in a hang, work and queue are told apart, marked, and last until the log ends", async () => {
  const report = sampleReport("hang");
  const [run] = report.runs;
  const open = (await exportEvents(report)).filter(({ ph, args }) => ph === "X" && args.unfinished);
  const names = (category) => open.filter(({ cat }) => cat === category).map(({ name }) => name);
  const addresses = (wanted) => run.resources.filter(({ activity }) => activity === wanted).map((r) => r.address);
  expect(addresses("working")).not.toHaveLength(0);
  expect(names("resource").sort()).toEqual(addresses("working").sort());
  expect(names("queue").sort()).toEqual(addresses("queued").sort());
  for (const { ts, dur } of open) expect(ts + dur).toBe(run.durationMs * 1000);
});

test("work whose end was not logged is given no length, with a notice", async () => {
  const report = sampleReport("hostile");
  const [{ resources, gaps }] = report.runs;
  Object.assign(resources[0].operations[0], { status: "succeeded", endMs: undefined });
  gaps.splice(0, gaps.length, { kind: "timing", message: "No ends.", capture: "TF_LOG=trace" });
  const notice = vi.fn();
  const { traceEvents } = JSON.parse(await runExporter(perfetto, { report, onNotice: notice }));
  const slice = traceEvents.find(({ name }) => name === resources[0].address);
  expect([slice.dur, slice.args.durationUnknown, slice.args.unfinished]).toEqual([0, true, undefined]);
  expect(notice.mock.calls).toEqual([["No ends. Capture with TF_LOG=trace."]]);
});

test("shows the reads of the plan as well as the changes of the apply", async () => {
  const walks = (await exportEvents(sampleReport("apply"))).flatMap(({ args }) => args?.walk ?? []);
  expect([...new Set(walks)]).toEqual(["plan", "apply"]);
});

test("without a clock, names the capture that has one", async () => {
  await expect(exportEvents(sampleReport("empty"))).rejects.toThrow("TF_LOG=trace");
});

test("lanes never overlap, and are no more than the most intervals at one time", () => {
  const interval = fc.tuple(fc.nat(20), fc.nat(6)).map(([startMs, length]) => ({ startMs, endMs: startMs + length }));
  const property = fc.property(fc.array(interval, { maxLength: 40, size: "max" }), (intervals) => {
    const packed = packLanes(intervals);
    for (const [index, a] of packed.entries()) {
      const clashes = packed.slice(index + 1).filter((b) => b.lane === a.lane && b.startMs < a.endMs);
      expect(clashes).toEqual([]);
    }
    const busy = packed.map(
      (a) => 1 + packed.filter((b) => b !== a && b.startMs <= a.startMs && a.startMs < b.endMs).length,
    );
    expect(new Set(packed.map(({ lane }) => lane)).size).toBeLessThanOrEqual(Math.max(0, ...busy));
  });
  fc.assert(property, { seed: 1 });
});
