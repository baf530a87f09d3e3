import { recorded, resourceOf, runOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const CONSOLE =
  /^\S.*: (?:Creat|Destr|Modif|Still|Read|Refresh|Provision)|^(?:Apply complete|Plan: |Error: | {2}(?:#|with|on) )|^│/;

/** What the same run would have logged without these levels. */
function without(levels, log) {
  let isKept = true;
  const keeps = (line) => {
    const level = /^\S+Z \[(\w+)\]/.exec(line)?.[1];
    if (level) isKept = !levels.includes(level);
    return isKept || (!level && CONSOLE.test(line));
  };
  return log.split("\n").filter(keeps).join("\n");
}

const changesOf = (run) =>
  new Map(
    run.resources.flatMap(({ address, operations }) =>
      operations.flatMap((operation) => (operation.action ? [[`${operation.action} ${address}`, operation]] : [])),
    ),
  );

describe.each([
  "builtin-ordered-tf-1.15.5",
  "builtin-stack-tf-1.15.5",
  "builtin-stack-tofu-1.11.5",
  "builtin-starved-tf-1.15.5",
  "builtin-failure-tofu-1.11.5",
])("%s, against its own TRACE log", (name) => {
  const compared = async (...levels) => {
    const [truth, run] = await Promise.all([recorded(name), without(levels, recorded(name))].map((log) => runOf(log)));
    const changes = changesOf(run);
    return { truth, run, pairs: [...changesOf(truth)].map(([key, exact]) => [key, changes.get(key), exact]) };
  };

  test("DEBUG gives the same times, waits and path", async () => {
    const { truth, run, pairs } = await compared("TRACE");
    expect(run.forms).toContain("debug");
    for (const [key, told, exact] of pairs) {
      for (const time of ["readyMs", "startMs", "endMs"]) {
        expect(Math.abs(told[time] - exact[time]), `${time} of ${key}`).toBeLessThan(100);
      }
      expect(told.waitedFor, key).toEqual(exact.waitedFor);
    }
    expect(run.criticalPath).toEqual(truth.criticalPath);
    expect(run.findings.map(({ rule }) => rule)).toEqual(truth.findings.map(({ rule }) => rule));
  });

  test("INFO gives each time to within a second, and no work begins before its dependency ends", async () => {
    const { truth, run, pairs } = await compared("TRACE", "DEBUG");
    const changes = changesOf(run);
    for (const [key, told, { durationMs, waitedFor }] of pairs) {
      expect(Math.abs(told.durationMs - durationMs), key).toBeLessThan(1000);
      const gate = waitedFor && changes.get(`${waitedFor.action} ${waitedFor.address}`);
      expect(told.startMs, key).toBeGreaterThanOrEqual(gate?.endMs ?? 0);
    }
    expect(Math.abs(run.durationMs - truth.durationMs)).toBeLessThan(1000);
    expect(run.criticalPath).toEqual([]);
  });
});

const applying = (references, text, flags = "") =>
  runOf(
    stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"apply", "-auto-approve"${flags}}
0 [DEBUG] Building and walking apply graph for NormalMode plan
${Object.entries(references)
  .map(([from, to]) => `0 [DEBUG] ReferenceTransformer: "${from}" references: [${to}]`)
  .join("\n")}
0 [DEBUG] Starting graph walk: walkApply${text}`),
  );
const begins = (second, address) => `\n${address}: Creating...\n${second} [INFO]  Starting apply for ${address}`;
const ends = (address, seconds) => `\n${address}: Creation complete after ${seconds}s [id=x]`;
const DONE = "\nApply complete! Resources: 2 added, 0 changed, 0 destroyed.\n";

test("a run lasts until its last console line, though no record follows", async () => {
  const run = await applying({ "t_a.a": "" }, begins(2, "t_a.a") + ends("t_a.a", 75) + DONE);
  expect(run.durationMs).toBe(77_000);
  expect(run.phases.at(1)).toMatchObject({ name: "apply", durationMs: 77_000 });
});

test("a record that overtakes the console changes nothing", async () => {
  const overtaken = `\n3.2 [INFO]  Starting apply for t_a.b${ends("t_a.a", 3)}\nt_a.b: Creating...`;
  const run = await applying({ "t_a.b": "t_a.a" }, begins(0, "t_a.a") + overtaken + ends("t_a.b", 2) + DONE);
  expect(run.criticalPath).toEqual(["t_a.a", "t_a.b"]);
  expect(run.resources.map(({ durationMs }) => durationMs)).toEqual([3200, 2000]);
});

test("a late start with slots to spare is no queue", async () => {
  const text = begins(0, "t_a.a") + ends("t_a.a", 1) + begins(9, "t_a.b") + ends("t_a.b", 1) + DONE;
  const run = await applying({ "t_a.b": "t_a.a" }, text);
  expect(resourceOf(run, "t_a.b").queuedMs).toBe(0);
  expect(run.schedule.between.unknownMs).toBe(8000);
});

test("in a hang, what is due is queued only if every slot is taken", async () => {
  const plan = ["a", "b", "c"].map((name) => `\n  # t_a.${name} will be created`).join("");
  const text = `${plan}${begins(1, "t_a.a")}\nt_a.a: Still creating... [1m10s elapsed]\n`;
  const graph = { "t_a.a": "", "t_a.c": "t_a.b" };
  const full = await applying(graph, text, ', "-parallelism=1"');
  expect(resourceOf(full, "t_a.b")).toMatchObject({ activity: "queued", queuedMs: 70_000 });
  expect(resourceOf(full, "t_a.c").blockedBy).toEqual(["t_a.b"]);
  expect(statuses(await applying(graph, text))).toMatchObject({ "t_a.b": "unknown" });
});

test("a graph that the run did not respect gives no path", async () => {
  const text = begins(0, "t_a.a") + begins(0, "t_a.b") + ends("t_a.a", 1) + ends("t_a.b", 2) + DONE;
  expect((await applying({ "t_a.b": "t_a.a" }, text)).criticalPath).toEqual([]);
});

test("an action that holds up a resource is a step", async () => {
  const action = "action.t_run.migrate (triggered by t_a.db)";
  const text = `\nAction started: ${action}\nAction complete: ${action}${begins(12, "t_a.db")}${ends("t_a.db", 1)}${DONE}`;
  const { schedule } = await applying({ "t_a.db": "" }, text);
  expect(schedule.steps.map(({ address, durationMs }) => [address, durationMs])).toEqual([
    ["action.t_run.migrate", 12_000],
    ["t_a.db", 1000],
  ]);
});

test("a plan without changes has succeeded, wherever the console says so", async () => {
  const run = await runOf(
    stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"plan"}
1 [INFO]  backend/local: plan operation completed

No changes. Your infrastructure matches the configuration.

Terraform has compared your real infrastructure against your configuration
and found no differences, so no changes are needed.
`),
  );
  expect(run.outcome).toBe("succeeded");
});

describe("at INFO", () => {
  const BANNER = `
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"apply", "-auto-approve"}
`;
  const PLUGIN = "path=.terraform/providers/registry.terraform.io/acme/a/1.0.0/linux_amd64/terraform-provider-a_v1.0.0";
  const STARTED = `${BANNER}1 [DEBUG] provider: starting plugin: ${PLUGIN}
1 [TRACE] provider.stdio: waiting for stdio data
2 [INFO]  Starting apply for a_x.b
`;
  const messages = (all) => all.map(({ message }) => message).join("\n");

  test.each([
    ["a change", "a_x.b: Creating...\n1 [INFO]  Starting apply for a_x.b\na_x.b: Still creating... [10s elapsed]\n"],
    ["a read", "data.a_x.b: Reading...\ndata.a_x.b: Still reading... [10s elapsed]\n"],
  ])("a log that stops in %s names it", async (_, work) => {
    const { findings } = await runOf(stamped(BANNER + work));
    expect(messages(findings)).toMatch(/^The log stops early: .* At work then: (data\.)?a_x\.b/);
  });

  test("the level of the providers is not taken for that of core", async () => {
    const exited = `3 [INFO]  provider: plugin process exited: ${PLUGIN}\n3 [DEBUG] provider: plugin exited\n`;
    const run = await runOf(stamped(STARTED + exited));
    expect(run).toMatchObject({ forms: ["info"], outcome: "succeeded", outcomeInferred: true });
  });

  test.each([BANNER, STARTED])("no line would show a walk, so none is said to be lacking", async (log) => {
    expect(messages((await runOf(stamped(log))).gaps)).not.toContain("walk");
  });
});

test("a log made with TF_LOG_PROVIDER alone is not said to lack its start", async () => {
  const { forms, gaps } = await runOf(
    stamped(`
0 [INFO]  provider: configuring client automatic mTLS
0 [DEBUG] provider: starting plugin: path=terraform-provider-a_v1.0.0 args=["terraform-provider-a_v1.0.0"]
0 [DEBUG] provider: using plugin: version=5
0 [TRACE] provider.stdio: waiting for stdio data
1 [INFO]  provider: plugin process exited: plugin=terraform-provider-a_v1.0.0 id=7
`),
  );
  expect([forms, gaps.map(({ kind }) => kind)]).toEqual([["provider"], ["outcome"]]);
});

test.each([
  "0 [DEBUG] provider: using plugin: version=5",
  "0 [DEBUG] provider.terraform-provider-a_v1.0.0: Served request",
  '0 [DEBUG] provider.stdio: received EOF, stopping recv loop: err="EOF"',
])("a tail that has only lines on providers, from %s on, lacks its start", async (first) => {
  const exit = "1 [INFO]  provider: plugin process exited: plugin=terraform-provider-a_v1.0.0 id=7";
  const { gaps } = await runOf(stamped(`${first}\n${exit}\n`));
  expect(gaps.filter(({ kind }) => kind === "truncated")).toMatchObject([
    { message: expect.stringContaining("The start of the log is missing"), evidence: { line: 1 } },
  ]);
});

describe("a log at WARN", () => {
  const FAILURE = stamped(`
0 [WARN]  Errors while provisioning a_x.b with "local-exec", so aborting
0 [ERROR] vertex "a_x.b (destroy)" error: local-exec provisioner error
`);

  test("does not call a destroy an apply", async () => {
    expect(await runOf(FAILURE)).toMatchObject({ command: undefined, outcome: "failed" });
  });

  test("is not said to be at INFO", async () => {
    const { gaps } = await runOf(`a_x.b: Destroying... [id=1]\n${FAILURE}`);
    expect(gaps.find(({ kind }) => kind === "timing").message).toMatch(/^Below DEBUG /);
  });
});

test("lines on providers that follow one of core's own are an excerpt, at that one's level", async () => {
  const { forms, gaps } = await runOf(
    stamped(`
0 [DEBUG] created provider logger: level=trace
0 [DEBUG] provider: using plugin: version=5
0 [TRACE] provider.stdio: waiting for stdio data
`),
  );
  expect([forms, gaps[0].kind]).toEqual([["debug"], "truncated"]);
});
