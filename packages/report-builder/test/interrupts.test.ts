import { reportOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const INTERRUPT = `
Interrupt received.
Please wait for Terraform to exit or data loss may occur.
Gracefully shutting down...
`;
const plan = (...names) => `Terraform will perform the following actions:
${names.map((name) => `\n  # a_x.${name} will be created\n  + resource "a_x" "${name}" {}\n`).join("")}
Plan: ${names.length} to add, 0 to change, 0 to destroy.`;
const BEGUN = "a_x.a: Creating...";
const DONE = "a_x.a: Creation complete after 1s [id=1]";
const COMPLETE = "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.";

const runsOf = async (...lines) => (await reportOf(`${lines.join("\n")}\n`)).runs;

describe("an interrupt before 'Apply complete!'", () => {
  test.each([
    ["after the work", [plan("a"), BEGUN, DONE, INTERRUPT]],
    ["after the work of a saved plan, from 1.0 on", ["Terraform v1.15.5\non linux_amd64", BEGUN, DONE, INTERRUPT]],
    ["during the last of the work", [plan("a"), BEGUN, INTERRUPT, DONE]],
  ])("stopped nothing %s", async (_, lines) => {
    expect(await runsOf(...lines, COMPLETE)).toMatchObject([{ outcome: "succeeded", findings: [] }]);
  });

  test.each([
    ["work that was begun", [plan("a"), BEGUN, INTERRUPT]],
    ["work that was planned", [plan("a", "b"), BEGUN, DONE, INTERRUPT]],
    ["work of a saved plan, for all that is known", [BEGUN, DONE, INTERRUPT]],
  ])("stopped %s", async (_, lines) => {
    expect(await runsOf(...lines, COMPLETE)).toMatchObject([{ outcome: "interrupted" }]);
  });
});

test.each([
  ["interrupted", [BEGUN, INTERRUPT]],
  ["succeeded", [BEGUN, DONE, INTERRUPT]],
])("an apply that exits with 0 after an interrupt has %s", async (outcome, lines) => {
  expect(await runsOf(plan("a"), ...lines, COMPLETE, "tftrace: the command exited with status 0")).toMatchObject([
    { outcome },
  ]);
});

test("an interrupt is read where it lands below a record", async () => {
  const log = stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"test"}
1 [DEBUG] a_x.a: applying the planned Delete change
${INTERRUPT}
2 [DEBUG] TestFileRunner: completed apply for one
  run "one"... pass
  run "two"... skip`);
  expect(await runsOf(log, "\nSuccess! 1 passed, 0 failed, 1 skipped.")).toMatchObject([{ outcome: "interrupted" }]);
});

describe("after a second interrupt", () => {
  const ui = (type, fields) => JSON.stringify({ "@message": "", "@module": "terraform.ui", type, ...fields });
  const hook = (type) => ui(type, { hook: { resource: { addr: "a_x.a" }, action: "create" } });
  const CANCELED = "\nError: operation canceled\n";

  test("work that ends below the error is the same run's", async () => {
    const json = await runsOf(
      ui("version", { terraform: "1.15.5" }),
      hook("apply_start"),
      ui("log", { "@message": INTERRUPT }),
      ui("diagnostic", { diagnostic: { severity: "error", summary: "operation canceled" } }),
      hook("apply_errored"),
    );
    expect(json.map(({ outcome }) => outcome)).toEqual(["interrupted"]);
    const text = await runsOf(BEGUN, INTERRUPT, CANCELED, DONE);
    expect(text.map((run) => [run.outcome, statuses(run)])).toEqual([["interrupted", { "a_x.a": "succeeded" }]]);
  });

  test("work that begins again is another run's", async () => {
    const runs = await runsOf(BEGUN, INTERRUPT, CANCELED, BEGUN, DONE, COMPLETE);
    expect(runs.map(({ outcome }) => outcome)).toEqual(["interrupted", "succeeded"]);
  });
});
