import { createRequire } from "node:module";
import { checkExporter, runExporter, sampleReport } from "@tftrace/testing";
import { expect, test, vi } from "vitest";
import plugin from "../src/index.ts";

const [otlp] = plugin.exporters;
const { opentelemetry } = createRequire(import.meta.url)("@opentelemetry/otlp-transformer/build/src/generated/root.js");
const Request = opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;

const mapIds = (value, change) =>
  JSON.parse(JSON.stringify(value), (key, member) => (/(?:trace|span)Id$/i.test(key) ? change(member) : member));

/** A receiver drops a misspelt key without a word, so what counts is what is left after OpenTelemetry's own codec. */
async function exportSpans(report, input = {}) {
  const sent = JSON.parse(await runExporter(otlp, { report, ...input }));
  const bytes = Request.encode(Request.fromObject(mapIds(sent, (id) => Buffer.from(id, "hex").toString("base64"))));
  const received = Request.toObject(Request.decode(bytes.finish()), { longs: String, bytes: String });
  expect(mapIds(received, (id) => Buffer.from(id, "base64").toString("hex"))).toEqual(
    JSON.parse(JSON.stringify(sent), (_, member) =>
      Array.isArray(member) && member.length === 0 ? undefined : member,
    ),
  );
  return sent.resourceSpans.flatMap(({ scopeSpans }) => scopeSpans[0].spans);
}

const attribute = (span, name) => Object.values(span.attributes.find(({ key }) => key === name)?.value ?? {})[0];
const lengthMs = (span) => Number((BigInt(span.endTimeUnixNano) - BigInt(span.startTimeUnixNano)) / 1_000_000n);
const options = { utcOffset: "Z" };

function linksOf(spans) {
  const names = new Map(spans.map(({ spanId, name }) => [spanId, name]));
  const linked = spans.filter(({ links }) => links);
  return Object.fromEntries(linked.map(({ name, links }) => [name, links.map(({ spanId }) => names.get(spanId))]));
}

function reportOf(addresses, dependencies) {
  const report = sampleReport("empty");
  const evidence = { line: 1, column: 1 };
  const operations = [{ status: "succeeded", startMs: 0, endMs: 5, evidence }];
  Object.assign(report.runs[0], {
    clock: { startedAt: "2026-01-01T00:00:00.000Z", resolutionMs: 1 },
    resources: addresses.map((address) => ({ address, status: "succeeded", operations, evidence })),
    dependencies: dependencies.map(([from, to]) => ({ from, to })),
  });
  return report;
}

test("conforms", () => checkExporter(otlp));

test.each(["apply", "failure", "cycle", "hang", "throttled", "hostile"])("%s is one well-formed tree", async (name) => {
  const spans = await exportSpans(sampleReport(name), { options });
  const seen = new Set();
  for (const [index, span] of spans.entries()) {
    expect(`${span.traceId} ${span.spanId}`).toMatch(new RegExp(`^${spans[0].traceId.slice(0, 32)} [0-9a-f]{16}$`));
    expect(index === 0 ? span.parentSpanId === undefined : seen.has(span.parentSpanId)).toBe(true);
    expect(lengthMs(span)).toBeGreaterThanOrEqual(0);
    seen.add(span.spanId);
  }
  expect(seen.size).toBe(spans.length);
});

test("a failed resource has its time, its error and its walk", async () => {
  const report = sampleReport("failure");
  const [run] = report.runs;
  const failed = run.resources.find(({ status }) => status === "failed");
  const spans = await exportSpans(report, { options });
  const span = spans.find(({ name, status }) => name === failed.address && status);
  expect(lengthMs(span)).toBe(failed.durationMs);
  expect(span.status).toEqual({ code: 2, message: run.errors.find((e) => e.address === failed.address).summary });
  expect(spans.find(({ spanId }) => spanId === span.parentSpanId).name).toBe("apply walk");
  expect(spans[0]).toMatchObject({ status: { code: 2 }, events: run.findings.map(({ rule }) => ({ name: rule })) });
});

test("times are absolute, to the nanosecond's place", async () => {
  const [root] = await exportSpans(sampleReport("hostile"));
  expect(root.startTimeUnixNano).toBe(`${Date.UTC(2026, 0, 1, 18, 29, 55)}000000`);
});

test("work that never ended is closed at the end of the log, and marked", async () => {
  const report = sampleReport("hang");
  const spans = await exportSpans(report, { options });
  const working = report.runs[0].resources.find(({ activity }) => activity === "working");
  const span = spans.findLast(({ name }) => name === working.address);
  expect([span.endTimeUnixNano, attribute(span, "tftrace.unfinished")]).toEqual([spans[0].endTimeUnixNano, true]);
});

test("work whose end was not logged is given no length, and is not called unfinished", async () => {
  const report = reportOf(["a.b"], []);
  report.runs[0].durationMs = 9000;
  report.runs[0].resources[0].operations[0].endMs = undefined;
  const [, span] = await exportSpans(report);
  const marks = ["tftrace.duration.unknown", "tftrace.unfinished"].map((name) => attribute(span, name));
  expect([lengthMs(span), ...marks]).toEqual([0, true, undefined]);
});

test("links stay within a module's instance, and pass through blocks that did nothing", async () => {
  const report = reportOf(
    ["a.vpc", "module.m[0].a.x", "module.m[0].a.y", "module.m[1].a.x", "module.m[1].a.y", "a.last"],
    [
      ["module.m.a.x", "a.idle"],
      ["a.idle", "a.vpc"],
      ["module.m.a.y", "module.m.a.x"],
      ["a.last", "module.m.a.y"],
    ],
  );
  expect(linksOf(await exportSpans(report))).toEqual({
    "module.m[0].a.x": ["a.vpc"],
    "module.m[1].a.x": ["a.vpc"],
    "module.m[0].a.y": ["module.m[0].a.x"],
    "module.m[1].a.y": ["module.m[1].a.x"],
    "a.last": ["module.m[0].a.y", "module.m[1].a.y"],
  });
});

test("links past the limit are counted", async () => {
  const many = Array.from({ length: 200 }, (_, index) => `a.many[${index}]`);
  const last = (await exportSpans(reportOf([...many, "a.last"], [["a.last", "a.many"]]))).at(-1);
  expect([last.links.length, last.droppedLinksCount]).toEqual([128, 72]);
});

test("a call is the child of its resource only where that is certain", async () => {
  const report = reportOf(["a.b"], []);
  const call = {
    rpc: "ApplyResourceChange",
    address: "a.b",
    startMs: 1,
    durationMs: 2,
    evidence: report.runs[0].start,
  };
  report.runs[0].calls = [call, { ...call, inferred: true }];
  const [root, resource, certain, guessed] = await exportSpans(report);
  expect([certain.parentSpanId, guessed.parentSpanId]).toEqual([resource.spanId, root.spanId]);
});

test("each run is a trace of its own, and one without a clock is left out with a notice", async () => {
  const notice = vi.fn();
  const runs = ["apply", "empty", "failure"].flatMap((name) => sampleReport(name).runs);
  const spans = await exportSpans({ ...sampleReport("empty"), runs }, { options, onNotice: notice });
  expect(new Set(spans.map(({ traceId }) => traceId)).size).toBe(2);
  expect(notice).toHaveBeenCalledWith("Left out 1 run without a clock.");
  await expect(exportSpans(sampleReport("empty"))).rejects.toThrow("TF_LOG=trace");
});
