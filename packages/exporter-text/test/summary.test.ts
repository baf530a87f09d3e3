import { readdirSync } from "node:fs";
import { planJson, recorded, reportOf } from "@tftrace/harness";
import { checkExporter } from "@tftrace/testing";
import { describe, expect, test } from "vitest";
import plugin from "../src/index.ts";
import { render } from "../src/summary/render.ts";

const PLAIN = { width: 80, color: false };

async function summaryOf(text, style = PLAIN) {
  const report = await reportOf(text);
  return render(report, report.runs.at(-1), style);
}

describe("the summary", () => {
  const names = readdirSync(new URL("../../../fixtures/logs", import.meta.url)).filter((file) =>
    file.endsWith(".log.gz"),
  );

  test.each(names)("of %s fits one screen", async (file) => {
    const lines = (await summaryOf(recorded(file.replace(".log.gz", "")))).trimEnd().split("\n");
    expect(lines.length).toBeLessThanOrEqual(30);
    // Only an address, which is never broken, may stand out.
    expect(lines.filter((line) => line.length > 80 && line.slice(80).includes(" ") && !line.includes('["'))).toEqual(
      [],
    );
  });

  test.each([
    ["hang-tf-1.15.5", /^The apply made no progress for its last 1m/],
    ["failure-tf-0.12.31", /^The apply failed after \d+s: 1 resource failed\./],
    ["stack-tf-0.12.31-debug", /^The apply appears to have succeeded/],
  ])("of %s leads with the verdict", async (name, verdict) => expect(await summaryOf(recorded(name))).toMatch(verdict));

  test("of many failures with one cause shows one, and counts the rest", async () => {
    const error = (index) => `\nError: no room\n\n  with a_x.r[${index}],\n`;
    const indices = Array.from({ length: 50 }, (_, index) => index);
    const summary = await summaryOf(
      indices.map((index) => `a_x.r[${index}]: Creating...\n`).join("") + indices.map(error).join(""),
    );
    expect(summary).toContain("The same goes for 49 more: a_x.r[1], ");
    expect(summary.split("\n").length).toBeLessThan(30);
  });

  test("of a plan keeps room for its deposed objects", async () => {
    const names = Array.from({ length: 40 }, (_, index) => `a_x.resource_with_a_long_name_${index}`);
    const changes = names.flatMap((address) => [
      [address, "delete,create"],
      [address, "delete", { deposed: "0e7a5a50" }],
    ]);
    expect((await summaryOf(planJson(changes))).trimEnd().split("\n").length).toBeLessThanOrEqual(30);
  });

  test("conforms", () => checkExporter(plugin.exporters[0]));

  test("takes its width and colour from its options", async () => {
    const summary = await summaryOf(recorded("failure-tf-0.12.31"), { width: 40, color: true });
    expect(summary.split("\n")[0]).toBe("\x1b[1m\x1b[31mThe apply failed after 10s: 1 resource\x1b[39m\x1b[22m");
  });

  test("lists the file's other runs", async () => {
    expect(await summaryOf(recorded("cycle-tf-1.15.5") + recorded("starved-tf-1.15.5"))).toContain(
      "--run: 1: apply (failed)",
    );
  });

  test("lets no log steer the terminal", async () => {
    const summary = await summaryOf(
      'a_x.r["\x07"]: Creating...\n\nError: \x1b]0;title\x07 \x9b2J \u202eboo\n\n  with a_x.r["\x07"],\n',
    );
    expect(summary).toContain("boo");
    expect(summary).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});

test("secret-in-log takes one line, after the errors", async () => {
  const lines = (
    await summaryOf(`${recorded("secrets-tf-1.15.5-merged").replace(/Apply complete!.*/s, "")}\n│ Error: refused\n╵\n`)
  ).split("\n");
  const at = lines.findIndex((line) => line.includes("secret-in-log"));
  expect(lines.slice(at, at + 2)).toEqual([expect.stringMatching(/log line 7 +The log holds credentials/), ""]);
  expect(lines.slice(0, at).join("\n")).toContain("refused");
});

test("no wrapping brings a runner's command to the start of a line", async () => {
  const log = `│ Error: ${"x ::add-mask::y ".repeat(12)}##[error]z ##vso[task.complete]\n╵\n`;
  for (let width = 40; width < 60; width++) {
    const summary = await summaryOf(log, { ...PLAIN, width });
    expect(summary).toContain("add-mask");
    expect(summary).not.toMatch(/^\s*::|##\w*\[/m);
  }
});

test("names a deposed object beside the change of its instance", async () => {
  const headings = ["will be destroyed", "(deposed object 6c3bebdd) will be destroyed"];
  const plan = `${headings.map((heading) => `  # a_x.b ${heading}\n\n`).join("")}Plan: 0 to add, 0 to change, 2 to destroy.\n`;
  expect(await summaryOf(plan)).toMatch(/^a_x\.b is destroyed\na_x\.b has its deposed object 6c3bebdd destroyed/m);
});
