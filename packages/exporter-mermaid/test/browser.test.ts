import { createRequire } from "node:module";
import { runExporter, sampleReport } from "@tftrace/testing";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import which from "which";
import plugin from "../src/index.ts";

const [flowchart, gantt] = plugin.exporters;
const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => which.sync(name, { nothrow: true }))
  .find(Boolean);

describe.skipIf(!executablePath)("in Chromium (needs it on PATH)", () => {
  const session = {};
  beforeAll(async () => {
    session.browser = await chromium.launch({ executablePath });
    session.page = await session.browser.newPage({ timezoneId: "Asia/Kathmandu" });
    await session.page.addScriptTag({ path: createRequire(import.meta.url).resolve("mermaid/dist/mermaid.min.js") });
  });
  afterAll(() => session.browser?.close());

  async function show(text, selector) {
    await session.page.evaluate(async (source) => {
      document.body.replaceChildren();
      document.body.innerHTML = (await mermaid.render("diagram", source)).svg;
    }, text);
    return session.page.locator(selector).allTextContents();
  }

  test("every instance's key is shown as it is", async () => {
    const report = sampleReport("hostile");
    const labels = await show(await runExporter(flowchart, { report, view: { detail: "instances" } }), ".node");
    const expected = report.runs[0].resources.map(({ address }) =>
      address.replace(/^module\..*__proto__\./, "").replace(/\p{Cc}/gu, "\uFFFD"),
    );
    expect(labels.sort()).toEqual(expected.sort());
  });

  test("text that Mermaid would refuse is collapsed until it is drawn", async () => {
    const nodes = Array.from({ length: 600 }, (_, index) => {
      const label = `t.${"n".repeat(80)}${index}`;
      return { id: `module.m.${label}`, kind: "resource", label, modulePath: ["module.m"] };
    });
    const input = { report: sampleReport("empty"), graph: { nodes, edges: [] } };
    const whole = await runExporter(flowchart, { ...input, options: { limits: false } });
    expect((await show(whole, ".node")).join()).toContain("Maximum text size");
    expect(await show(await runExporter(flowchart, input), ".node")).toContain("module.m600 resources");
  });

  test("the timeline's axis is elapsed time in any zone", async () => {
    const ticks = await show(await runExporter(gantt, { report: sampleReport("apply") }), ".tick");
    expect(ticks).toEqual(["00:05", "00:10", "00:15", "00:20"]);
  });
});
