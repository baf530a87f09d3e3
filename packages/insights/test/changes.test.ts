import { planJson, recordedPlan, runOf, withFolder } from "@tftrace/harness";
import { expect, test } from "vitest";
import { compare, describeChange, explain, summarize } from "../src/index.ts";

test("groups changes under their roots, and counts them as Terraform does", async () => {
  const { changes } = summarize(await runOf(recordedPlan("plan.json"), withFolder()));
  expect(changes.headline).toBe(
    "12 changes come from 8 edits. 2 resources are destroyed, 4 replaced, 5 updated, 1 created, 1 forgotten and 1 moved.",
  );
  const { followers } = changes.groups.find(({ block }) => block === "terraform_data.network");
  expect(followers.map(({ address }) => address)).toEqual(["terraform_data.database", "terraform_data.backup"]);
  expect(changes.notes).toEqual([]);
});

test("tells a chain from its root, with each line on the way", async () => {
  const run = await runOf(recordedPlan("plan.json"), withFolder());
  expect(explain(run, "terraform_data.backup").instance.change.chains.flat().map(describeChange)).toEqual([
    "is updated: input",
    "is replaced, because triggers_replace (main.tf:19) refers to terraform_data.network.output, through local.wiring (main.tf:10)",
    "is updated, because input (main.tf:24) refers to terraform_data.database.id",
  ]);
  const { effects } = explain(run, "terraform_data.network").instance.change;
  expect(effects.map(({ address }) => address)).toEqual(["terraform_data.database", "terraform_data.backup"]);
});

test("says where the plan's own line counts more than the text shows", async () => {
  const text = '  # a_b.c will be destroyed\n  - resource "a_b" "c" {}\n\nPlan: 0 to add, 0 to change, 3 to destroy.\n';
  expect(summarize(await runOf(text)).changes.notes).toEqual([
    "The plan's own line counts 2 more to destroy than this input shows.",
  ]);
});

test("a deposed object is a destroy, and an ephemeral resource is no change", async () => {
  const plan = planJson([
    ["a_b.c", "update"],
    ["a_b.c", "delete", { deposed: "0a1b" }],
    ["ephemeral.a_b.d", "open"],
  ]);
  const { changes, counts } = summarize(await runOf(plan));
  expect(changes.headline).toBe("1 resource is updated. 1 deposed object is destroyed.");
  expect(counts.byAction).toEqual([{ action: "update", count: 1 }]);
});

test("a deposed object's removal lacks no root", async () => {
  const run = await runOf(planJson([["a_b.c", "delete", { deposed: "0a1b" }]]));
  // As in the log of a 0.12 apply, which has no plan to trace.
  const resources = run.resources.map((each) => ({ ...each, change: { deposed: each.change.deposed } }));
  expect(summarize({ ...run, resources }).changes.notes).toEqual([]);
});

test("a comparison names the change that returns", async () => {
  const [before, after] = await Promise.all(
    ["apply.txt", "replan.txt"].map((form) => runOf(recordedPlan(form), withFolder())),
  );
  expect(compare(before, after).returned).toEqual([{ address: "terraform_data.stamp", attributes: ["input"] }]);
});

test("tells a chain once where the trigger of its replacement is unknown", async () => {
  const replaced = { before: { id: "old-identity", input: "1" }, after: {}, after_unknown: { id: true, input: true } };
  const plan = planJson([
    ["a_b.key", "delete,create", { ...replaced, after: { input: "1" }, reason: "replace_because_tainted" }],
    ["a_b.rev", "update", { before: { size: 1 }, after: { size: 2 } }],
    ["a_b.user", "delete,create", { ...replaced, reason: "replace_by_triggers" }],
  ]);
  const resources = [
    { address: "a_b.key", expressions: {} },
    { address: "a_b.user", expressions: { input: { references: ["a_b.key.id", "a_b.key"] } } },
  ];
  const run = await runOf(JSON.stringify({ ...JSON.parse(plan), configuration: { root_module: { resources } } }));
  const { chains } = explain(run, "a_b.user").instance.change;
  expect(chains.map((chain) => chain.map(({ address }) => address))).toEqual([["a_b.key", "a_b.user"]]);
});
