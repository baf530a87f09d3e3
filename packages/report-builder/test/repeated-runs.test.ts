import { recorded, recordedPlan, reportOf } from "@tftrace/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseRun } from "../../pipeline/src/index.ts";
import { ALONE, appendedLog, logOf, times } from "./appended.ts";
import { logged } from "./fixtures.ts";

const listed = ({ runs }) =>
  runs.map(({ number, version, command, outcome, durationMs }) => [number, version, command, outcome, durationMs]);
const wholeRuns = ({ runs }) => runs.filter(({ forms }) => forms.length > 0).map(({ number }) => number);

test("of a command that is repeated, only the last few runs stay whole", async () => {
  const log = logOf(times(20, "plan"));
  expect(wholeRuns(await reportOf(log, { otherRuns: false }))).toEqual([16, 17, 18, 19, 20]);
  expect(wholeRuns(await reportOf(log))).toHaveLength(20);
});

test.each([
  ["plan", [...times(20, "otherSavedPlan"), "plan"]],
  ["apply", [...times(20, "otherSavedPlan"), "savedPlan", "apply", ...times(3, "help")]],
])("the last %s still knows what an apply long ago had set, by way of that apply's own plan", async (_, later) => {
  const report = await reportOf(logOf(["savedPlan", "apply", ...later]), { otherRuns: false });
  expect(wholeRuns(report).length).toBeLessThan(12);
  expect(chooseRun(report).resources[0].change.returned).toEqual({ run: 2, attributes: ["size"] });
});

test("in any order of commands, the chosen run and the list of runs are the same", async () => {
  let outlines = 0;
  await fc.assert(
    fc.asyncProperty(appendedLog, async (log) => {
      const [whole, brief] = [await reportOf(log), await reportOf(log, { otherRuns: false })];
      expect(chooseRun(brief)).toEqual(chooseRun(whole));
      expect(listed(brief)).toEqual(listed(whole));
      outlines += whole.runs.length - wholeRuns(brief).length;
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(outlines).toBeGreaterThan(150);
});

test("every run stays whole in a stack, and where a further input may be of any", async () => {
  const stack = await reportOf(recorded("stack-tf-1.15.5-terragrunt-1.0.6-parallel").repeat(6), { otherRuns: false });
  expect(wholeRuns(stack)).toHaveLength(stack.runs.length);
  const content = [Buffer.from(recordedPlan("plan.json"))].values();
  const further = [{ name: "plan.json", content: ReadableStream.from(content) }];
  const joined = await reportOf(recordedPlan("apply.txt").repeat(8), { otherRuns: false, with: further });
  expect(wholeRuns(joined)).toHaveLength(8);
});

test.each([
  "Error running command 'dbtool migrate --host db.internal --user admin --password\n│ %s': exit status 1.",
  "Error running command 'mysql --host db.internal.example --user admin orders\n│ -p%s -e status': exit status 1.",
])("a secret that only the joined lines of an outlined run give away stays masked: %j", async (detail) => {
  const secret = "Tr0ub4dor-horse9";
  const failure = (title, text) =>
    `a_x.b: Creating...\n╷\n│ Error: ${title}\n│ \n│   with a_x.b,\n│   on main.tf line 1:\n│ \n│ ${text}\n╵\n`;
  const first = failure("local-exec provisioner error", detail.replace("%s", secret));
  const report = await reportOf(first + failure(`login refused for ${secret}`, "Try again.").repeat(8), {
    otherRuns: false,
  });
  expect(wholeRuns(report)).not.toContain(1);
  expect(chooseRun(report).errors[0].summary).toBe("login refused for REDACTED-1");
  expect(JSON.stringify(report)).not.toContain(secret);
});

test("so does one that only a vertex's name in such a run gives away", async () => {
  const secret = "Tr0ub4dor-horse9";
  const visiting = (vertex) =>
    logged(
      '"plan"',
      "Plan",
      ALONE,
      `0 [TRACE] vertex "${vertex}": starting visit (*terraform.N)\n0 [TRACE] vertex "root": visit complete`,
    );
  const first = visiting(String.raw`module.m[\"postgres://admin:${secret}@db/app\"].local.x`);
  const log = `${first}${visiting("local.x").repeat(8)}\nError: login refused for ${secret}\n`;
  const report = await reportOf(log, { otherRuns: false });
  expect(wholeRuns(report)).not.toContain(1);
  expect(chooseRun(report).errors[0].summary).toBe("login refused for REDACTED-1");
});
