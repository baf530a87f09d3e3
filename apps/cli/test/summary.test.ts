import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { summarize } from "../src/summary/summarize.ts";
import { explain } from "../src/why/explain.ts";
import { fromRoot } from "./built.ts";
import { recorded, reportOf, runOf } from "./logs.ts";

const PLAIN = { width: 80, color: false };

async function summaryOf(text, style = PLAIN) {
  const report = await reportOf(text);
  return summarize(report, report.runs.at(-1), style);
}

describe("the summary", () => {
  const names = readdirSync(fromRoot("fixtures/logs")).filter((file) => file.endsWith(".log.gz"));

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

  test("of many failures shows a few and counts the rest", async () => {
    const error = (index) => `\nError: no room\n\n  with a_x.r[${index}],\n`;
    const indices = Array.from({ length: 50 }, (_, index) => index);
    const summary = await summaryOf(
      indices.map((index) => `a_x.r[${index}]: Creating...\n`).join("") + indices.map(error).join(""),
    );
    expect(summary).toContain("48 more findings");
    expect(summary.split("\n").length).toBeLessThan(30);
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

describe("why", () => {
  test("tells what a resource waited for, its error, and what it held up", async () => {
    const story = explain(
      await runOf(recorded("failure-tf-1.15.5-merged")),
      "module.db.null_resource.migrate[1]",
      undefined,
      PLAIN,
    );
    expect(story).toMatch(/^module\.db\.null_resource\.migrate\[1\]: create, failed\n/);
    expect(story).toMatch(/Waited +for module\.db\.null_resource\.server/);
    expect(story).toMatch(/queued \d+ms, worked 2\.\ds, failed/);
    expect(story).toMatch(/Error .*local-exec provisioner error/);
    expect(story).toMatch(/Held up +Never started because of it: module\.db\.null_resource\.seed/);
  });

  test("lists the instances of a block", async () => {
    const story = explain(
      await runOf(recorded("failure-tf-0.12.31")),
      "module.db.null_resource.migrate",
      undefined,
      PLAIN,
    );
    expect(story).toMatch(/3 instances[\s\S]*failed .*migrate\[1\]\n +succeeded .*migrate\[0\]/);
  });

  test("gives the chain through outputs, with the step that added each edge", async () => {
    const run = await runOf(recorded("failure-tf-0.12.31"), { buildSteps: true });
    expect(explain(run, "null_resource.app", "module.db.null_resource.seed", PLAIN)).toMatch(
      /null_resource\.app\n {2}→ module\.db\.output\.schema {2}\(ReferenceTransformer, line \d+\)\n {2}→ module\.db\.null_resource\.seed/,
    );
    expect(explain(run, "null_resource.network", "null_resource.app", PLAIN)).toContain("the other way");
    expect(explain(run, "null_resource.cdn", "null_resource.app", PLAIN)).toBe(
      "null_resource.cdn does not depend on null_resource.app.\n",
    );
  });

  test("suggests what a mistyped address may mean", async () => {
    const run = await runOf(recorded("failure-tf-0.12.31"));
    expect(() => explain(run, "null_resource.netwrok", undefined, PLAIN)).toThrow("Did you mean null_resource.network");
  });
});
