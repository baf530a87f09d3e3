import { resourceOf, runOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const BANNER = `
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"apply", "-auto-approve"}
`;
const applyGraph = (references) => `1 [DEBUG] Building and walking apply graph for NormalMode plan
${Object.entries(references)
  .map(([from, to]) => `1 [DEBUG] ReferenceTransformer: "${from}" references: [${to}]`)
  .join("\n")}
1 [DEBUG] Starting graph walk: walkApply
`;

describe("a change that fails before it begins", () => {
  const PLAN = `a_x.b: Refreshing state... [id=1]
a_x.c: Refreshing state... [id=2]

  # a_x.a will be created
  # a_x.b will be updated in-place
  # a_x.c will be updated in-place

Plan: 1 to add, 2 to change, 0 to destroy.
`;
  const GRAPH = applyGraph({ "a_x.a": "", "a_x.b": "a_x.a", "a_x.c": "a_x.b" });
  const WORK = "a_x.a: Creating...\na_x.a: Creation complete after 0s [id=3]\n";
  const LOGGED = '2 [ERROR] vertex "a_x.b" error: Resource precondition failed\n';
  const PRINTED = '╷\n│ Error: Resource precondition failed\n│ \n│   on main.tf line 7, in resource "a_x" "b":\n╵\n';

  test.each([
    ["DEBUG", BANNER + PLAN + GRAPH + WORK + LOGGED + PRINTED],
    ["the console", PLAN + WORK + PRINTED],
  ])("is the failure of its resource, and not of its refresh: %s", async (_, log) => {
    const run = await runOf(stamped(log));
    expect(statuses(run)).toEqual({ "a_x.a": "succeeded", "a_x.b": "failed", "a_x.c": "skipped" });
    expect(resourceOf(run, "a_x.b")).toMatchObject({ action: "update", operations: [] });
  });

  test("is not the failure of the removal before it", async () => {
    const removal = "1 [INFO]  Starting apply for a_x.b\n1 [DEBUG] a_x.b: applying the planned Delete change\n";
    const graph = applyGraph({ "a_x.b": "", "a_x.b (destroy)": "" });
    const { findings } = await runOf(stamped(BANNER + graph + removal + LOGGED));
    expect(findings[0].message).toBe("a_x.b failed: Resource precondition failed.");
  });
});

describe("a plan that fails", () => {
  const DB = 'module.m.a_x.db["eu"]';
  const PROTECTED = `Resource ${DB} has\nlifecycle.prevent_destroy set, but the plan calls for this resource to be destroyed.`;
  const printed = (error) => `data.a_x.d: Reading...
data.a_x.d: Read complete after 0s [id=1]
a_x.old: Refreshing state... [id=2]

Terraform planned the following actions, but then encountered a problem:

  # ${DB} must be replaced
  # a_x.n will be updated in-place

Plan: 1 to add, 1 to change, 1 to destroy.

Error: ${error}
`;
  const streamed = [
    { type: "version", terraform: "1.15.5" },
    { type: "planned_change", change: { resource: { addr: DB }, action: "replace" } },
    { type: "planned_change", change: { resource: { addr: "a_x.n" }, action: "update" } },
    { type: "change_summary", changes: { add: 1, change: 1, remove: 1, operation: "plan" } },
    {
      type: "diagnostic",
      diagnostic: { severity: "error", summary: "Instance cannot be destroyed", detail: PROTECTED },
    },
  ].map((line) => `${JSON.stringify({ "@level": "info", "@message": "", "@module": "terraform.ui", ...line })}\n`);

  test.each([
    ["the console", printed(`Instance cannot be destroyed\n\n  on main.tf line 2:\n\n${PROTECTED}`)],
    ["-json", streamed.join("")],
  ])("on prevent_destroy names the culprit, and skips nothing: %s", async (_, output) => {
    expect(statuses(await runOf(output))).toMatchObject({ [DB]: "failed", "a_x.n": "unknown" });
  });

  test("does not count a block beside its instances", async () => {
    const log = `${BANNER}a_x.db["eu"]: Refreshing state... [id=1]
1 [ERROR] vertex "a_x.db (destroy)" error: Instance cannot be destroyed
`;
    expect(Object.keys(statuses(await runOf(stamped(log))))).toEqual(['a_x.db["eu"]']);
  });

  test("on an error of no resource skips nothing", async () => {
    const run = await runOf(printed('Invalid index\n\n  on main.tf line 9, in output "o":\n'));
    expect(Object.values(statuses(run))).not.toContain("skipped");
  });

  test("does not show that what it could not plan is unchanged", async () => {
    const run = await runOf(printed("no access\n\n  with a_x.old,\n"));
    expect(resourceOf(run, "a_x.old")).toMatchObject({ action: undefined, status: "failed" });
  });
});

test.each(["Delete", "NoOp"])("a data source that was read is not skipped for a planned %s", async (action) => {
  const run = await runOf(
    stamped(`${BANNER}1 [DEBUG] Starting graph walk: walkPlan
1 [TRACE] vertex "data.a_x.d": starting visit (*terraform.NodePlannableResourceInstance)
1 [TRACE] readDataSource: data.a_x.d configuration is complete, so reading from provider
1 [TRACE] vertex "data.a_x.d": visit complete
1 [TRACE] DiffTransformer: found ${action} change for data.a_x.d
${applyGraph({ "a_x.b (destroy)": "" })}2 [TRACE] vertex "a_x.b (destroy)": starting visit (*terraform.NodeDestroyResourceInstance)
2 [ERROR] vertex "a_x.b (destroy)" error: in use
2 [TRACE] vertex "a_x.b (destroy)": visit complete, with errors
`),
  );
  expect(statuses(run)).toEqual({ "a_x.b": "failed", "data.a_x.d": "succeeded" });
});
