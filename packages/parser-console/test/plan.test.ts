import { PLAN_TOOLS, planJson, recordedPlan, reportOf, resourceOf, runOf } from "@tftrace/harness";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const stated = (run) =>
  run.resources
    .filter(({ change }) => change)
    .map(({ address, action, change }) => [address, action, change.reason, change.movedFrom])
    .filter(([, action]) => action !== "forget");

describe.each(PLAN_TOOLS)("%s", (tool) => {
  test.each(["plan.txt", "plan.jsonl"])("%s states the same actions and reasons as the JSON", async (form) => {
    const expected = stated(await runOf(recordedPlan("plan.json", tool)));
    expect(expected).toHaveLength(14);
    const run = await runOf(recordedPlan(form, tool));
    expect(stated(run)).toEqual(expected);
    expect(run.plan.totals).toEqual({ add: 5, change: 5, destroy: 6 });
    expect(resourceOf(run, "terraform_data.handed_over").action).toBe("forget");
  });

  test("no value of the JSON reaches the report, even unmasked", async () => {
    const json = recordedPlan("plan.json", tool);
    expect(json).toContain("second-passphrase-Xk47");
    expect(JSON.stringify(await reportOf(json, { redact: false }))).not.toMatch(/passphrase|10\.1\.0\.0|log-bucket/);
  });
});

test("reads the text of 0.12, with nested blocks, a heredoc and unchanged attributes", async () => {
  const run = await runOf(`
Terraform will perform the following actions:

  # aws_instance.web must be replaced
+/- resource "aws_instance" "web" {
      ~ ami       = "ami-1111" -> "ami-2222" # forces replacement
      ~ id        = "i-0abc1234" -> (known after apply)
        key_name  = "ops"
      ~ user_data = <<~EOT
            # aws_instance.decoy will be destroyed
          + }
        EOT

      ~ root_block_device {
          ~ encrypted = false -> true # forces replacement
        }
    }

  # aws_eip.old (deposed object 0a1b2c3d) will be destroyed
  - resource "aws_eip" "old" {
      - id = "eipalloc-1" -> null
    }

Plan: 1 to add, 0 to change, 2 to destroy.
`);
  const { change } = resourceOf(run, "aws_instance.web");
  expect(change).toMatchObject({ forcedBy: ["ami", "root_block_device.encrypted"], createFirst: true });
  expect(change.attributes.map(({ path }) => path)).toEqual(["ami", "id", "user_data", "root_block_device.encrypted"]);
  expect(resourceOf(run, "aws_eip.old").change.deposed).toEqual(["0a1b2c3d"]);
  expect(run.resources.map(({ address }) => address)).toEqual(["aws_eip.old", "aws_instance.web"]);
});

test("a binary plan is refused with the command that converts it", async () => {
  await expect(reportOf("tfplan\x02rest")).rejects.toThrow("terraform show -json");
});

test("an action that is not known is refused, since it may be a destroy", async () => {
  await expect(reportOf(planJson([["a_b.c", "vaporise"]]))).rejects.toThrow("a_b.c whose actions are not known");
});

test("of any two values, the JSON reports a changed attribute only if they differ, and never a sensitive one's parts", async () => {
  const value = fc.jsonValue({ maxDepth: 3 });
  const property = fc.asyncProperty(value, value, async (before, after) => {
    const change = {
      before: { same: before, secret: before },
      after: { same: before, secret: after },
      after_sensitive: { secret: true },
    };
    const { attributes } = resourceOf(await runOf(planJson([["a_b.c", "update", change]])), "a_b.c").change;
    const differs = JSON.stringify(before) !== JSON.stringify(after);
    expect(attributes.map(({ path, digest }) => [path, digest])).toEqual(differs ? [["secret", undefined]] : []);
  });
  await fc.assert(property, { seed: 15, numRuns: 60 });
});

test("a resource depends on what the settings of its provider read", async () => {
  const reading = (name) => ({ proxy: [{ url: { references: [`a_b.${name}.id`, `a_b.${name}`] } }] });
  const using = (name, provider_config_key) => ({ address: `c_d.${name}`, provider_config_key });
  const configuration = {
    provider_config: {
      c: { name: "c", expressions: reading("x") },
      "c.two": { name: "c", alias: "two", expressions: reading("y") },
      "module.m:c": { name: "c", module_address: "module.m", expressions: reading("x") },
    },
    root_module: {
      resources: [{ address: "a_b.x" }, { address: "a_b.y" }, using("plain", "c")],
      module_calls: {
        m: { module: { resources: [{ address: "a_b.x" }, using("own", "module.m:c"), using("given", "c.two")] } },
      },
    },
  };
  const { dependencies } = await runOf(JSON.stringify({ format_version: "1.2", resource_changes: [], configuration }));
  expect(dependencies.map(({ from, to }) => `${from} → ${to}`)).toEqual([
    "c_d.plain → a_b.x",
    "module.m.c_d.given → a_b.y",
    "module.m.c_d.own → module.m.a_b.x",
  ]);
});

test("the JSON of a refresh-only plan has its moves among the drift", async () => {
  const moved = { address: "a_b.new", previous_address: "a_b.old", change: { actions: ["no-op"] } };
  const run = await runOf(JSON.stringify({ format_version: "1.2", planned_values: {}, resource_drift: [moved] }));
  expect(run.resources).toMatchObject([{ address: "a_b.new", action: "no-op", change: { movedFrom: "a_b.old" } }]);
  expect(run.plan.drift).toEqual([]);
});
