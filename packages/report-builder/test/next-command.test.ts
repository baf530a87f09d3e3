import { reportOf, stamped } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const PLANNED = "  # a_x.slow will be created\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n";
const AT_WORK = "a_x.slow: Creating...\na_x.slow: Still creating... [10s elapsed]\n";
const DONE =
  "a_x.slow: Creation complete after 12s [id=1]\n\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.\n";
const REFRESH = "a_x.other: Refreshing state... [id=1]\n";
const BANNER = stamped('0 [INFO]  Terraform version: 1.15.5\n0 [INFO]  CLI args: []string{"terraform", "apply"}\n');

const WORKLESS = [
  ["validate", "Success! The configuration is valid.\n"],
  ["force-unlock", "Terraform state has been successfully unlocked!\n"],
  ["state", "Removed a_x.other\nSuccessfully removed 1 resource instance(s).\n"],
  ["state", 'Move "a_x.other" to "a_x.new"\nSuccessfully moved 1 object(s).\n'],
  ["taint", 'Resource instance a_x.other["a b"] has been marked as tainted.\n'],
  ["untaint", "Resource instance a_x.other has been successfully untainted.\n"],
];
const NEXT = [
  ...WORKLESS,
  ["init", "Initializing the backend...\nTerraform has been successfully initialized!\n"],
  ["import", `${REFRESH}\nImport successful!\n`],
  ["plan", `${PLANNED}\nSaved the plan to: next.plan\n`],
  ["plan", `${REFRESH}${PLANNED}\nSaved the plan to: next.plan\n`],
  ["apply", `${REFRESH}${PLANNED}${AT_WORK}${DONE}`],
];

const endings = ({ runs }) => runs.map(({ command, outcome }) => [command, outcome]);

describe.each([
  ["of a saved plan", AT_WORK],
  ["below its plan", PLANNED + AT_WORK],
  ["with its log", BANNER + PLANNED + AT_WORK],
])("an apply %s that was killed", (_, killed) => {
  test.each(NEXT)("does not end with the success of the next command, %s", async (command, output) => {
    const report = await reportOf(killed + output);
    expect(endings(report)).toEqual([
      ["apply", "incomplete"],
      [command, "succeeded"],
    ]);
    expect(report.runs[0].resources).toMatchObject([{ address: "a_x.slow", status: "unfinished" }]);
  });
});

test.each(WORKLESS)("nor does a plan that was killed, before %s", async (command, output) => {
  expect(endings(await reportOf(REFRESH + output))).toEqual([
    [undefined, "incomplete"],
    [command, "succeeded"],
  ]);
});

test("an apply that refreshes a data source, as 0.11 does, is one run", async () => {
  const report = await reportOf(`${AT_WORK}data.a_x.late: Refreshing state...\n${DONE}`);
  expect(endings(report)).toEqual([["apply", "succeeded"]]);
});

const boxed = (title, detail) => `╷\n│ Error: ${title}\n│ \n│ ${detail}\n╵\n`;

test.each([
  ["Saved plan is stale", "The given plan file can no longer be applied."],
  ["No value for required variable", 'The root module input variable "size" is not set.'],
  ["Error acquiring the state lock", "Error message: resource temporarily unavailable"],
  ["Error acquiring the state lock", "Error message: AccessDenied"],
])("%s (%s) is the next command's, and no failure of what was at work", async (title, detail) => {
  const report = await reportOf(AT_WORK + boxed(title, detail));
  expect(endings(report)).toEqual([
    ["apply", "incomplete"],
    [undefined, "failed"],
  ]);
  expect(report.runs[0].resources).toMatchObject([{ status: "unfinished" }]);
});

test("such an error that a provisioner has printed is of the same run", async () => {
  const failure =
    "\nError: Error running command 'terraform apply p': exit status 1. Output: \n\nError: Saved plan is stale\n";
  expect(endings(await reportOf(AT_WORK + failure))).toEqual([["apply", "failed"]]);
});

describe("a command without a log, below one with its log,", () => {
  const LOGGED_PLAN = BANNER.replace('"apply"', '"plan"') + REFRESH;
  const NO_CHANGES = "\nNo changes. Your infrastructure matches the configuration.\n";
  const APPLY = `${REFRESH}${PLANNED}${AT_WORK}${DONE}`;

  test.each([
    ["a plan with no changes", LOGGED_PLAN + NO_CHANGES, APPLY, "succeeded"],
    ["a plan with no changes, if it refreshes nothing", LOGGED_PLAN + NO_CHANGES, AT_WORK + DONE, "succeeded"],
    ["a plan that failed", LOGGED_PLAN + boxed("Invalid count argument", "It is unknown."), APPLY, "failed"],
  ])("is no part of %s", async (_, logged, next, outcome) => {
    expect(endings(await reportOf(logged + next))).toEqual([
      ["plan", outcome],
      ["apply", "succeeded"],
    ]);
  });

  test("is not seen in a refresh that an error has overtaken", async () => {
    const late = "a_x.last: Refreshing state... [id=2]\n";
    const report = await reportOf(LOGGED_PLAN + boxed("Invalid count argument", "It is unknown.") + late);
    expect(endings(report)).toEqual([["plan", "failed"]]);
  });
});
