import { checkExporter, runExporter, sampleNames, sampleReport } from "@tftrace/testing";
import { expect, test } from "vitest";
import plugin from "../src/index.ts";

const [json] = plugin.exporters;

test("conforms", () => checkExporter(json));

test.each(sampleNames)("gives back the report %s when parsed", async (name) => {
  const report = sampleReport(name);
  expect(JSON.parse(await runExporter(json, { report }))).toEqual(report);
});

test("leaves out what is undefined, and keeps control characters as escapes", async () => {
  const report = sampleReport("empty");
  Object.assign(report.runs[0], { version: undefined, command: "\u009b2J", interrupt: { atMs: undefined } });
  const text = await runExporter(json, { report });
  expect(text).toContain(String.raw`"command": "\u009b2J"`);
  expect(JSON.parse(text)).toStrictEqual(JSON.parse(JSON.stringify(report)));
});

test("puts each resource on a line of its own", async () => {
  const report = sampleReport("apply");
  const lines = (await runExporter(json, { report })).split("\n").filter((line) => line.includes('"operations"'));
  expect(lines.map((line) => JSON.parse(line.replace(/,$/, "")))).toEqual(report.runs[0].resources);
});
