import { checkExporter, runExporter, sampleNames, sampleReport } from "@tftrace/testing";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import fc from "fast-check";
import schemas from "har-schema";
import { expect, test, vi } from "vitest";
import plugin from "../src/index.ts";

const [har] = plugin.exporters;
const ajv = addFormats(new Ajv({ strict: false, validateSchema: false, schemas: Object.values(schemas) }));

async function exportLog(report, input = {}) {
  const file = JSON.parse(await runExporter(har, { report, ...input }));
  ajv.validate("har.json", file);
  expect(ajv.errors).toBeNull();
  return file.log;
}

function reportOf(exchanges, startedAt = "2026-01-02T03:04:05.000+01:00") {
  const report = sampleReport("empty");
  report.runs[0].clock = { startedAt, resolutionMs: 1 };
  report.runs[0].http = { requests: exchanges.length, throttled: 0, exchanges };
  return report;
}

const exchange = (url, fields = {}) => ({
  request: { method: "PUT", url, headers: [{ name: "content-type", value: "application/json" }], body: "{}" },
  response: { status: 429, headers: [], body: "später" },
  startMs: 1500,
  durationMs: 20,
  evidence: { line: 7, column: 1 },
  ...fields,
});

test("conforms", () => checkExporter(har));

test.each(sampleNames)("%s is valid, with an entry for each request", async (name) => {
  const report = sampleReport(name);
  const { entries } = await exportLog(report, { options: { utcOffset: "Z" } });
  expect(entries.map(({ response }) => response.status)).toEqual(
    (report.runs[0].http?.exchanges ?? []).map(({ response }) => response?.status ?? 0),
  );
});

test("an entry has the time, the messages and the place in the log", async () => {
  const { entries } = await exportLog(reportOf([exchange("https://api.test/a?b=c d", { address: "a.b" })]));
  expect(entries).toMatchObject([
    {
      startedDateTime: "2026-01-02T02:04:06.500Z",
      time: 20,
      request: {
        url: "https://api.test/a?b=c%20d",
        queryString: [{ name: "b", value: "c d" }],
        postData: { mimeType: "application/json", text: "{}" },
      },
      response: { status: 429, content: { size: 7, text: "später" } },
      _terraform: { address: "a.b", line: 7 },
    },
  ]);
});

test("a missing or guessed response is marked", async () => {
  const { entries } = await exportLog(
    reportOf([
      exchange("https://api.test", { response: undefined, durationMs: undefined }),
      exchange("https://api.test", { response: { status: 200, headers: [], inferred: true } }),
    ]),
  );
  expect(entries.map(({ comment }) => comment)).toEqual([
    expect.stringContaining("no response"),
    expect.stringContaining("guess"),
  ]);
});

test("says what it has to leave out, and what would log it", async () => {
  const notice = vi.fn();
  expect((await exportLog(reportOf([exchange("/no/host")]), { onNotice: notice })).entries).toEqual([]);
  expect((await exportLog(sampleReport("empty"), { onNotice: notice })).entries).toEqual([]);
  expect(notice.mock.calls).toEqual([
    [expect.stringContaining("Left out 1 request")],
    [expect.stringContaining("TF_LOG=debug")],
  ]);
});

test("asks for a time zone that the log lacks", async () => {
  const report = reportOf([exchange("https://api.test")], "2015-12-17T16:28:19");
  await expect(exportLog(report)).rejects.toThrow("--option utcOffset");
  const { entries } = await exportLog(report, { options: { utcOffset: "-08:00" } });
  expect(entries[0].startedDateTime).toBe("2015-12-18T00:28:20.500Z");
});

test("any path and query give a valid URL", async () => {
  const tails = fc.sample(fc.string(), { seed: 1, numRuns: 500 });
  const { entries } = await exportLog(reportOf(tails.map((tail) => exchange(`https://api.test/${tail}?${tail}`))));
  expect(entries).toHaveLength(tails.length);
});

test.each([0, 1, 3])("with %i entries, the text is what JSON.stringify would indent", async (count) => {
  const text = await runExporter(har, { report: reportOf(Array(count).fill(exchange("https://example.com/a]"))) });
  expect(JSON.parse(text).log.entries).toHaveLength(count);
  expect(text).toBe(`${JSON.stringify(JSON.parse(text), null, 2)}\n`);
});
