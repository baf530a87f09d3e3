import { findingsOf, recordedIn, resourceOf, runOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { banner, rulesOf } from "./logs.ts";

const recording = recordedIn("blame");

const exit = (second, provider, error) =>
  `${second} [ERROR] provider: plugin process exited: plugin=terraform-provider-${provider}_v1.0.0 id=1 error="${error}"\n`;
const STARTED = `${banner("1.15.5")}1 [DEBUG] time_sleep.a: applying the planned Create change\n`;
const UNANSWERED = '[ERROR] vertex "time_sleep.a" error: Plugin did not respond\n';
const STOP = "[WARN]  terraform: Stop called, initiating interrupt sequence\n";

describe("a provider's death", () => {
  test.each(["1.15.5", "0.13.7", "0.12.31"].map((version) => `group-signal-tf-${version}-debug-merged`))(
    "by a signal to the process group is the interrupt: %s",
    async (name) => {
      const run = await runOf(recording(name));
      expect([run.outcome, rulesOf(run), run.crashes]).toEqual(["interrupted", ["interrupted-run"], []]);
      expect(run.findings[0].addresses).toContain("time_sleep.a");
    },
  );

  test.each([
    [2.01, ["interrupted-run"]],
    [60, ["provider-crash", "interrupted-run"]],
  ])("at 2s, with an interrupt at %ds, is %j", async (second, rules) => {
    const log = `${STARTED}${exit(2, "time", "signal: terminated")}2 ${UNANSWERED}${second} ${STOP}`;
    expect(rulesOf(await runOf(stamped(log))).filter((rule) => rule !== "truncated-log")).toEqual(rules);
  });

  test("by a signal of its own is not the fault of its version or of a resource", async () => {
    const { findings } = await runOf(recording("provider-signal-tofu-1.11.5-debug-merged"));
    expect(findings).toMatchObject([{ rule: "provider-crash", addresses: [], affected: ["time_sleep.a"] }]);
    expect(findings[0].message).toMatch(/^The time provider \S+ was stopped by a signal/);
    expect(findings[0].advice).toContain("what sent the signal");
  });

  test("does not take on another provider's unanswered calls", async () => {
    const error =
      "\nError: Plugin did not respond\n\n  with time_sleep.a,\n\nThe plugin failed to respond to the plugin.(*GRPCProvider).ApplyResourceChange call.\n";
    const log = `${STARTED}${exit(2, "random", "signal: killed")}${exit(2, "time", "signal: killed")}2 ${UNANSWERED}${error}`;
    const [random, time] = findingsOf(await runOf(stamped(log)), "provider-crash");
    expect(random.message).not.toMatch(/respond|time_sleep/);
    expect(random.affected ?? []).toEqual([]);
    expect(time.message).toContain("It did not respond to ApplyResourceChange. It was working on time_sleep.a.");
  });

  test("spares the work of another alias", async () => {
    const { crashes, findings } = await runOf(recording("alias-killed-tf-1.15.5"));
    expect(crashes).toMatchObject([{ addresses: ["time_sleep.b"] }]);
    expect(findings).toMatchObject([{ affected: ["time_sleep.b"] }]);
  });

  test.each(["idle-killed-tf-1.15.5", "idle-killed-tf-1.15.5-debug"])(
    "while idle has no work in hand: %s",
    async (name) => {
      const { crashes, findings } = await runOf(recording(name));
      expect(crashes).toMatchObject([{ provider: "random", addresses: [] }]);
      expect(findings).toMatchObject([{ affected: ["random_id.r2"] }]);
      expect(findings[0].message).toMatch(/too\. Failed as a result: random_id\.r2\.$/);
    },
  );
});

describe("an interrupt", () => {
  test.each(["slow-stop-tofu-1.11.5-ui-json", "slow-stop-tofu-1.11.5-debug-merged"])(
    "has the work and the times as of the signal: %s",
    async (name) => {
      const [{ addresses, message }] = (await runOf(recording(name))).findings;
      expect(addresses).toEqual(["data.external.w[0]", "data.external.w[1]"]);
      expect(message).toMatch(/w\[0\] \(52\dms\) and data\.external\.w\[1\] \(52\dms\)\./);
    },
  );

  test("keeps work whose first line is a tick after it, and does not pass that time off as the signal's", async () => {
    const { findings } = await runOf("Interrupt received.\na_x.b: Still creating... [2m0s elapsed]\n");
    expect(findings[0].message).toMatch(/At work then: a_x\.b \(2m( 0+s)? in all\)/);
  });
});

describe("a failed action", () => {
  test.each(["action-tf-1.15.5-ui", "action-tf-1.15.5-ui-json", "action-tf-1.15.5-debug-merged"])(
    "is named, and its resource has succeeded: %s",
    async (name) => {
      const run = await runOf(recording(name));
      expect(statuses(run)["time_sleep.a"]).toBe("succeeded");
      expect(run.actions.map(({ status }) => status)).toEqual(["succeeded", "failed"]);
      expect(rulesOf(run)).toEqual(["run-failed"]);
      expect(run.findings[0].message).toMatch(/^action\.local_command\.post: .*Command Execution Failed/);
    },
  );

  test("is not guessed where one block called for two", async () => {
    const { errors } = await runOf(recording("actions-tf-1.15.5-debug-merged"));
    const told = errors.filter(({ detail }) => detail).map(({ vertex, block }) => vertex ?? block);
    expect(told).toEqual(["action.local_command.pre", "terraform_data.b", "terraform_data.b"]);
  });
});

describe("a failed teardown", () => {
  test.each(["tf-1.15.5-ui-json", "tf-1.11.4-ui", "tf-1.11.4-stderr", "tofu-1.11.5-ui", "tofu-1.11.5-ui-json"])(
    "is no run block's, and names what it left: %s",
    async (name) => {
      const { findings } = await runOf(recording(`teardown-${name}`));
      expect(findings).toMatchObject([
        { rule: "test-failed", addresses: ["terraform_data.p"], affected: ['terraform_data.a["x, y"]'] },
      ]);
      expect(findings[0].message).toMatch(
        /^The teardown of tests\/a\.tftest\.hcl failed at terraform_data\.p: .*exit status 1\. Left behind: /,
      );
    },
  );

  test("is not credited with an earlier block's removal", async () => {
    const run = await runOf(recording("teardown-tf-1.15.5-debug-merged"));
    expect(resourceOf(run, "time_sleep.a")).toMatchObject({ action: "delete", status: "unknown", operations: [] });
    expect(run.findings).toMatchObject([{ rule: "test-failed", affected: ["time_sleep.a"] }]);
  });
});

test.each([
  'a_x.a (destroy), a_x.b["x, (y\\", z"] (destroy), module.m["p,  q"].a_x.c',
  'a_x.a (destroy), a_x.b["x,\n(y\\", z"] (destroy), module.m["p,  q"].a_x.c',
  '\n  a_x.a (destroy)\n  a_x.b["x, (y\\", z"] (destroy)\n  module.m["p,  q"].a_x.c',
])("a cycle's list keeps its keys whole: %j", async (list) => {
  const { cycles } = await runOf(`\nError: Cycle: ${list}\n\n`);
  expect(cycles[0].vertices).toEqual(["a_x.a (destroy)", 'a_x.b["x, (y\\", z"] (destroy)', 'module.m["p,  q"].a_x.c']);
});

test("the teardown of a test does not make up for a failure before it", async () => {
  const run = await runOf(recording("failed-block-tf-1.15.5-debug"));
  expect([run.outcome, resourceOf(run, "null_resource.a[0]").status]).toEqual(["failed", "failed"]);
});

describe("a call that the console says was cancelled", () => {
  const PROGRESS = "a_x.first: Creating...\na_x.first: Creation complete after 0s [id=1]\n";
  const CANCELLED =
    "\nError: Request cancelled\n\n  with a_x.b,\n\nThe plugin.(*GRPCProvider).ValidateResourceConfig request was\ncancelled.\n";

  test("found its provider gone", async () => {
    const { findings } = await runOf(PROGRESS + CANCELLED);
    expect(findings).toMatchObject([{ rule: "provider-crash", addresses: [], affected: ["a_x.b"] }]);
  });

  test.each([
    ["an interrupt", `${PROGRESS}\nInterrupt received.\n${CANCELLED}`],
    ["an interrupt's error", `${PROGRESS}\nError: execution halted\n${CANCELLED}`],
    ["no standard output", CANCELLED],
  ])("is no crash with %s", async (_, text) => expect((await runOf(text)).crashes).toEqual([]));
});
