import { chooseRun } from "@tftrace/pipeline";
import { expect, test } from "vitest";
import { reportOf, runOf, stamped, statuses } from "./logs.ts";

const banner = (second, version, command) =>
  `${second} [INFO]  Terraform version: ${version}\n${second} [INFO]  Go runtime version: go1\n${second} [INFO]  CLI args: []string{"terraform", "${command}"}\n`;
const actions = (run) => Object.fromEntries(run.resources.map(({ address, action }) => [address, action]));

test.each([
  ["0.15.0", "900 [DEBUG] Adding temp file log sink: /tmp/x\n"],
  ["0.11.7", ""],
])("a run of %s does not last until the next one begins", async (version, preamble) => {
  const log = `${banner(0, version, "init")}2 [INFO]  command: done\n${preamble}${banner(900, version, "init")}`;
  expect((await reportOf(stamped(log))).runs.map(({ durationMs }) => durationMs)).toEqual([2000, 0]);
});

test("what a failed apply only refreshed was not skipped", async () => {
  const run = await runOf(`a_x.old: Refreshing state... [id=1]
  # a_x.bad will be created
  # a_x.next will be created
Plan: 2 to add, 0 to change, 0 to destroy.
a_x.bad: Creating...

Error: no room

  with a_x.bad,
`);
  expect(statuses(run)).toEqual({ "a_x.old": "succeeded", "a_x.bad": "failed", "a_x.next": "skipped" });
  expect(actions(run)["a_x.old"]).toBe("no-op");
});

test("an old destroy is no replacement, though its graph has both vertices", async () => {
  const visit = (name) => `1 [DEBUG] vertex root.${name}: walking\n`;
  const exit = (name) => `3 [TRACE] [walkDestroy] Exiting eval tree: ${name}\n`;
  const log = `0 [INFO] Terraform version: 0.6.14\n0 [DEBUG] Starting graph walk: walkDestroy
${visit("a_x.b (destroy)")}1 [DEBUG] apply: a_x.b: executing Apply\n${exit("a_x.b (destroy)")}${visit("a_x.b")}${exit("a_x.b")}`;
  expect(actions(await runOf(stamped(log, { legacy: true })))).toEqual({ "a_x.b": "delete" });
});

test("the error of a plan in 1.0 is read from its subgraph's line", async () => {
  const run = await runOf(
    stamped(`${banner(0, "1.0.11", "plan")}0 [DEBUG] Starting graph walk: walkPlan
0 [TRACE] vertex "a_x.b (expand)": starting visit (*terraform.nodeExpandPlannableResource)
0 [TRACE] vertex "a_x.b (expand)": expanding dynamic subgraph
0 [TRACE] vertex "a_x.b[0]": starting visit (*terraform.NodePlannableResourceInstance)
9 [TRACE] vertex "a_x.b[0]": visit complete
9 [TRACE] vertex "a_x.b (expand)": dynamic subgraph encountered errors: connection refused
9 [TRACE] vertex "a_x.b (expand)": visit complete
`),
  );
  expect(run.findings).toMatchObject([{ addresses: ["a_x.b[0]"], message: "a_x.b[0] failed: connection refused." }]);
});

test("a provisioner's error at DEBUG goes to the resource that was just said to fail", async () => {
  const log = `${banner(0, "0.13.3", "apply")}0 [DEBUG] Starting graph walk: walkApply
0 [DEBUG] a_x.b: applying the planned Create change
0 [DEBUG] a_x.c: applying the planned Create change
5 [WARN] Errors while provisioning a_x.c with "remote-exec", so aborting
5 [ERROR] eval: *terraform.EvalApplyPost, err: no route to host
`;
  expect((await runOf(stamped(log, { legacy: true }))).findings).toMatchObject([
    { rule: "resource-failed", addresses: ["a_x.c"], message: expect.stringContaining("no route to host") },
  ]);
});

test("at TF_LOG=error, an instance's error is one failure, though its block repeats it", async () => {
  const run = await runOf(
    stamped('0 [ERROR] vertex "a_x.b[\\"k\\"]" error: no\n0 [ERROR] vertex "a_x.b (expand)" error: no\n'),
  );
  expect(run.findings).toMatchObject([{ rule: "resource-failed", addresses: ['a_x.b["k"]'] }]);
});

test("a provider that was killed comes before the panic that it caused in core", async () => {
  const run = await runOf(
    stamped(`${banner(0, "0.14.10", "plan")}1 [DEBUG] plugin: plugin process exited: path=p/terraform-provider-aws_v3.64.2_x5 pid=1 error="signal: killed"
panic: transport is closing

goroutine 1 [running]:
github.com/hashicorp/terraform/plugin.(*GRPCProvider).getSchema(0x1)
\t/src/grpc_provider.go:80 +0x2b9
`),
  );
  expect(run.findings.map(({ rule }) => rule)).toEqual(["provider-crash", "core-crash"]);
});

test("without any walk, the default run is the last that did something", async () => {
  const report = await reportOf(
    stamped(`${banner(0, "1.9.3", "apply")}1 [INFO]  Starting apply for a_x.b\n${banner(9, "1.9.3", "fmt")}`),
  );
  expect(chooseRun(report).command).toBe("apply");
});

test("output that ends at the question says so", async () => {
  const run = await runOf(
    "  # a_x.b will be destroyed\nPlan: 0 to add, 0 to change, 1 to destroy.\n\nDo you really want to destroy all resources?\n",
  );
  expect([run.command, run.outcome, statuses(run)]).toEqual(["destroy", "incomplete", { "a_x.b": "unknown" }]);
  expect(run.findings[0].message).toContain("at the question of approval");
});
