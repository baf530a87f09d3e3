import { findingsOf, runOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { banner, rulesOf } from "./logs.ts";

const box = (text) => `╷\n${text.replace(/^/gm, "│ ")}\n╵\n`;
const failure = (address, summary, detail = "") => box(`Error: ${summary}\n\n  with ${address},\n\n${detail}`);
const groupsOf = async (...errors) => (await runOf(errors.join(""))).findings.map(({ group }) => group);
const DONE = "\nApply complete! Resources: 0 added, 0 changed, 0 destroyed.\n";

describe("failures", () => {
  test("that differ only in their object and request have one cause", async () => {
    const denied = (name, id) =>
      failure(`a_x.${name}`, `creating Queue (${name}): RequestID: ${id}, the token has expired`);
    expect(await groupsOf(denied("jobs", "A1"), denied("mail", "B2"))).toEqual(["1", "1"]);
  });

  test("that share only a title stay apart", async () => {
    const errors = ["Too short.", "Too long."].map((detail, at) => failure(`a_x.b[${at}]`, "Invalid value", detail));
    expect(await groupsOf(...errors)).toEqual([undefined, undefined]);
  });

  test("keep the end of a command's long output", async () => {
    const detail = `Error running command 'x': exit status 1. Output: Starting.\n\n${"noise\n".repeat(400)}disk full`;
    const [{ message }] = (await runOf(failure("a_x.b", "local-exec provisioner error", detail))).findings;
    expect(message).toMatch(/Error running command.* … .*disk full\.$/);
  });

  test("are inferred of a resource that stopped ticking while another ticked on", async () => {
    const ticks = [10, 20, 30, 40].map((seconds) => `a_x.slow: Still creating... [${seconds}s elapsed]\n`);
    const run = await runOf(
      `a_x.slow: Creating...\na_x.gone: Creating...\n${ticks.join("")}a_x.slow: Still creating... [50s elapsed]\n`,
    );
    expect(statuses(run)).toEqual({ "a_x.gone": "failed", "a_x.slow": "unfinished" });
  });
});

test.each([
  ["./run.sh: line 3:  92 Killed     terraform plan\n", "core-crash", /killed.*out of memory/],
  [
    "Stack trace from the terraform-provider-dns_v1.0.0 plugin:\n\nfatal error: out of memory\n",
    "provider-crash",
    /dns provider ran out of memory/,
  ],
  [
    box(
      'Error: Failed to load plugin schemas\n\nfailed to instantiate provider "example.com/a/dns" to obtain\nschema: timeout while waiting for plugin to start',
    ),
    "run-failed",
    /^The dns provider never started/,
  ],
  [
    failure("a_x.b", "Plugin did not respond") + failure("a_x.c", "Plugin did not respond"),
    "provider-crash",
    /a_x\.b and a_x\.c/,
  ],
  [
    "a_x.b (remote-exec): Connecting to remote host via SSH...\na_x.b (remote-exec):   User: root\na_x.b: Still creating... [2m0s elapsed]\na_x.b: Still creating... [2m40s elapsed]\n",
    "long-wait",
    /silent for 40s.*Connecting to remote host/,
  ],
  [
    box(
      "Error: Error acquiring the state lock\n\nError message: 2 errors occurred:\n\t* blob is already locked\n\t* its metadata was empty",
    ),
    "state-lock",
    /already locked; its metadata was empty/,
  ],
  [
    `${DONE}\nError releasing the state lock!\n\nError message: lock was lost\n`,
    "state-lock",
    /not released.*lock was lost/,
  ],
  [
    "a.tftest.hcl... tearing down\nTerraform left the following resources in state after executing\na.tftest.hcl/one:\n  - a_x.b\n",
    "test-failed",
    /teardown of a\.tftest\.hcl failed\. Left behind: a_x\.b/,
  ],
])("%j is told as %s", async (text, rule, message) => {
  expect((await runOf(text)).findings[0]).toMatchObject({ rule, message: expect.stringMatching(message) });
});

test("state that was not saved comes with the command that recovers it", async () => {
  const run = await runOf(
    box("Error: Failed to save state\n\nError saving state: denied") +
      box('Error: Failed to persist state to backend\n\nThe state has been written to the file "errored.tfstate".'),
  );
  expect(run.findings).toMatchObject([
    { rule: "state-not-saved", advice: expect.stringContaining("state push errored.tfstate") },
  ]);
});

describe("a test names its failed run block", () => {
  const expected = [{ rule: "test-failed", message: expect.stringMatching(/"wrong" of a\.tftest\.hcl.*Not two/) }];

  test("in text", async () => {
    const run = await runOf(`a.tftest.hcl... in progress
  run "wrong"... fail
${box("Error: Test assertion failed\n\nNot two.")}  run "right"... pass

Failure! 1 passed, 1 failed.
`);
    expect(run).toMatchObject({
      outcome: "failed",
      findings: expected,
      tests: [{ status: "failed" }, { status: "succeeded" }],
    });
  });

  test("in -json", async () => {
    const diagnostic = { severity: "error", summary: "Test assertion failed", detail: "Not two." };
    const lines = [
      { type: "test_run", test_run: { path: "a.tftest.hcl", run: "wrong", status: "fail" } },
      { type: "diagnostic", diagnostic, "@testfile": "a.tftest.hcl", "@testrun": "wrong" },
    ];
    expect(await runOf(jsonLines(lines))).toMatchObject({ outcome: "failed", findings: expected });
  });
});

function jsonLines(lines) {
  const common = {
    "@level": "info",
    "@message": "",
    "@module": "terraform.ui",
    "@timestamp": "2025-01-01T10:00:00.000000Z",
  };
  return lines.map((line) => `${JSON.stringify({ ...common, ...line })}\n`).join("");
}

test("-json keeps an ephemeral resource", async () => {
  const hook = { resource: { addr: "ephemeral.a_x.b" }, action: "open" };
  const run = await runOf(
    jsonLines([
      { type: "ephemeral_op_start", hook },
      { type: "ephemeral_op_complete", hook },
    ]),
  );
  expect(statuses(run)).toEqual({ "ephemeral.a_x.b": "succeeded" });
});

describe("a failed read in a check block is a warning", () => {
  test("on the console", async () => {
    const warning = box(
      'Warning: refused\n\n  with data.a_x.b,\n  on main.tf line 2, in check "up":\n   2: data "a_x" "b" {',
    );
    const run = await runOf(`data.a_x.b: Reading...\n${warning}${DONE}`);
    expect([run.outcome, rulesOf(run), statuses(run)]).toEqual([
      "succeeded",
      ["check-failed"],
      { "data.a_x.b": "failed" },
    ]);
  });

  test("in a log", async () => {
    const read = (name, ...saved) => [
      `vertex "${name}": starting visit (*terraform.NodeApplyableResourceInstance)`,
      `readDataSource: ${name} configuration is complete, so reading from provider`,
      ...saved.map((prefix) => `${prefix}: writing state object for ${name}`),
      `vertex "${name}": visit complete`,
    ];
    const messages = [
      'vertex "(execute checks)": starting visit (*terraform.nodeCheckStart)',
      ...read("data.a_x.bad"),
      ...read("data.a_x.good", "NodeAbstractResourceInstance.writeResourceInstanceState"),
      "evalCheckRules: check.size status is now StatusFail",
    ];
    const run = await runOf(stamped(banner("1.15.5") + messages.map((message) => `1 [TRACE] ${message}\n`).join("")));
    expect(findingsOf(run, "check-failed")).toMatchObject([{ addresses: ["data.a_x.bad"] }, { subject: "size" }]);
    expect(statuses(run)).toEqual({ "data.a_x.bad": "failed", "data.a_x.good": "succeeded" });
  });
});
