import { PLAN_TOOLS, planJson, recordedPlan, resourceOf, runOf, withFolder } from "@tftrace/harness";
import { expect, test } from "vitest";

const rootsOf = (run, address) => resourceOf(run, address).change.roots;
const REPLACED = {
  before: { id: "old-identity" },
  after: {},
  after_unknown: { id: true },
  reason: "replace_because_tainted",
};

test.each(PLAN_TOOLS.flatMap((tool) => ["plan.json", "plan.txt"].map((form) => [tool, form])))(
  "%s %s is traced exactly with its folder",
  async (tool, form) => {
    const run = await runOf(recordedPlan(form, tool), withFolder());
    expect(rootsOf(run, "terraform_data.backup")).toEqual(["terraform_data.network"]);
    expect(rootsOf(run, "module.app.terraform_data.server")).toEqual(["terraform_data.audit"]);
    // It depends on the database, and takes nothing from it.
    expect(rootsOf(run, "terraform_data.bystander")).toEqual(["terraform_data.bystander"]);
    // The local that it reads also holds a value of `audit`, under another key.
    expect(resourceOf(run, "terraform_data.database").change.causes).toMatchObject([
      {
        address: "terraform_data.network",
        reads: "output",
        forces: true,
        source: { line: 19 },
        through: [{ vertex: "local.wiring" }],
      },
    ]);
    expect(run.resources.filter(({ change }) => change?.inferred)).toEqual([]);
  },
);

test("without attributes or a graph, a revision has no root", async () => {
  expect(rootsOf(await runOf(recordedPlan("plan.jsonl")), "terraform_data.database")).toBeUndefined();
});

test("a for expression reads only what its body names", async () => {
  const unknown = { before: { ids: "x" }, after: {}, after_unknown: { ids: true } };
  const plan = planJson([
    ["a_b.ids[0]", "delete,create", REPLACED],
    ["a_b.names[0]", "delete,create", REPLACED],
    ["a_b.user", "update", unknown],
  ]);
  const folder = withFolder({
    "main.tf": `
      resource "a_b" "ids" { count = 1 }
      resource "a_b" "names" { count = 1 }
      resource "a_b" "user" { ids = concat([for each in a_b.ids : each.id], [for each in a_b.names : each.name]) }`,
  });
  expect(rootsOf(await runOf(plan, folder), "a_b.user")).toEqual(["a_b.ids[0]"]);
});

test("a change that undoes drift begins there, and so does one that reads what drifted", async () => {
  const [up, down] = [
    { before: { size: 1 }, after: { size: 2 } },
    { before: { size: 2 }, after: { size: 1 } },
  ];
  const plan = planJson(
    [
      ["a_b.reverted", "update", down],
      ["a_b.reader", "update", up],
    ],
    [
      ["a_b.reverted", "update", up],
      ["a_b.moved_on", "update", up],
    ],
  );
  const folder = withFolder({
    "main.tf": `
      resource "a_b" "reverted" { size = 1 }
      resource "a_b" "moved_on" {}
      resource "a_b" "reader" { size = a_b.moved_on.size }`,
  });
  const run = await runOf(plan, folder);
  expect(resourceOf(run, "a_b.reverted").change).toMatchObject({ origin: "drift", roots: ["a_b.reverted"] });
  expect(rootsOf(run, "a_b.reader")).toEqual(["a_b.moved_on"]);
});

test("two changes are never inferred to cause each other", async () => {
  const run = await runOf(`
  # data.a_b.shared will be read during apply
  # (depends on a resource or a module with changes pending)
 <= data "a_b" "shared" {
      + id = (known after apply)
    }

  # a_b.web must be replaced
-/+ resource "a_b" "web" {
      ~ parent = "parent-1" -> (known after apply) # forces replacement
    }

Plan: 1 to add, 0 to change, 1 to destroy.
`);
  expect(resourceOf(run, "a_b.web").change).toMatchObject({ causedBy: ["data.a_b.shared"], inferred: true });
  expect(resourceOf(run, "data.a_b.shared").change.causedBy).toBeUndefined();
});

test("without references, neither of two attributes that change alike is called the root", async () => {
  const renamed = (name) => ({ before: { [name]: "first-name" }, after: { [name]: "second-name" } });
  const run = await runOf(
    planJson([
      ["a_b.one", "update", renamed("name")],
      ["a_b.two", "update", renamed("parent")],
    ]),
  );
  expect(run.resources.map(({ change }) => change.roots)).toEqual([undefined, undefined]);
});

test("a list that loses the id of a destroyed object follows from that", async () => {
  const plan = planJson([
    ["a_b.gone[2]", "delete", { before: { id: "subnet-0002" } }],
    ["c_d.user", "update", { before: { ids: ["subnet-0001", "subnet-0002"] }, after: { ids: ["subnet-0001"] } }],
  ]);
  expect(resourceOf(await runOf(plan), "c_d.user").change).toMatchObject({ roots: ["a_b.gone[2]"], inferred: true });
});

test("what a replacement changes in an ignored attribute is no edit", async () => {
  const change = {
    before: { parent: "a", image: "1" },
    after: { image: "2" },
    after_unknown: { parent: true },
    replace_paths: [["parent"]],
  };
  const plan = planJson([
    ["a_b.child", "delete,create", change],
    ["a_b.parent", "delete,create", REPLACED],
  ]);
  const folder = withFolder({
    "main.tf": `
      resource "a_b" "parent" {}
      resource "a_b" "child" {
        parent = a_b.parent.id
        image  = "2"
        lifecycle { ignore_changes = [image] }
      }`,
  });
  expect(rootsOf(await runOf(plan, folder), "a_b.child")).toEqual(["a_b.parent"]);
});

test("without the folder, which has ignore_changes, an edit that a replacement only brings along is not sure", async () => {
  const change = { before: { zone: "a", image: "1" }, after: { zone: "b", image: "2" }, replace_paths: [["zone"]] };
  const follower = { before: { image: "1" }, after: { image: "2" } };
  const resources = [
    { address: "a_b.vm", expressions: { zone: { constant_value: "b" }, image: { constant_value: "2" } } },
    { address: "a_b.copy", expressions: { image: { references: ["a_b.vm.image", "a_b.vm"] } } },
  ];
  const plan = JSON.parse(
    planJson([
      ["a_b.copy", "update", follower],
      ["a_b.vm", "delete,create", change],
    ]),
  );
  const run = await runOf(JSON.stringify({ ...plan, configuration: { root_module: { resources } } }));
  expect(run.resources.map(({ change }) => [change.roots, change.inferred])).toEqual([
    [["a_b.vm"], true],
    [["a_b.vm"], undefined],
  ]);
});

const TRIGGERED = { ...REPLACED, reason: "replace_by_triggers" };
const REVISED = { before: { input: "1" }, after: { input: "2" } };

test("a plan's JSON does not list replace_triggered_by, so what a block refers to is not taken for its trigger", async () => {
  const resources = [
    { address: "a_b.key", expressions: {} },
    { address: "a_b.rev", expressions: { input: { constant_value: "2" } } },
    { address: "a_b.user", expressions: { input: { references: ["a_b.key.id", "a_b.key"] } } },
  ];
  const plan = planJson([
    ["a_b.key", "delete,create", REPLACED],
    ["a_b.rev", "update", REVISED],
    ["a_b.user", "delete,create", TRIGGERED],
  ]);
  const run = await runOf(JSON.stringify({ ...JSON.parse(plan), configuration: { root_module: { resources } } }));
  expect(resourceOf(run, "a_b.user").change).toSatisfy(({ causedBy, roots }) => !causedBy && !roots);
});

test("the only other change in its module is the trigger", async () => {
  const plan = planJson([
    ["a_b.elsewhere", "update", REVISED],
    ["module.m[0].a_b.rev", "update", { before: { size: 1 }, after: { size: 2 } }],
    ["module.m[0].a_b.user", "delete,create", TRIGGERED],
    ["module.m[1].a_b.other", "delete,create", REPLACED],
  ]);
  expect(resourceOf(await runOf(plan), "module.m[0].a_b.user").change.causes).toMatchObject([
    { address: "module.m[0].a_b.rev", kind: "trigger", inferred: true },
  ]);
});

test.each([
  ["Plan: 1 to add, 1 to change, 1 to destroy.", ["a_b.rev"]],
  ["Plan: 1 to add, 2 to change, 1 to destroy.", undefined],
  ["", undefined],
])("an excerpt of a plan may lack the trigger: %j", async (totals, causedBy) => {
  const run = await runOf(`
  # a_b.rev will be updated in-place
  ~ resource "a_b" "rev" {
      ~ input = "1" -> "2"
    }

  # a_b.user will be replaced due to changes in replace_triggered_by
-/+ resource "a_b" "user" {
      ~ id = "old" -> (known after apply)
    }

${totals}
`);
  expect(resourceOf(run, "a_b.user").change.causedBy).toEqual(causedBy);
});

const ignoring = (ignored, body) =>
  withFolder({
    "main.tf": `
      resource "a_b" "key" {}
      resource "a_b" "user" {
        ${body}
        lifecycle { ignore_changes = [${ignored}] }
      }`,
  });
const MAP = 'keys = { a = a_b.key.id, ab = "2" }';

test.each([
  ['keys["a"]', MAP, ["a_b.user"]],
  ["keys.a", MAP, ["a_b.user"]],
  ['"keys.a"', MAP, ["a_b.user"]],
  ["keys[0].a", 'keys {\n a = a_b.key.id\n ab = "2"\n }', ["a_b.user"]],
  ['keys["ab"]', MAP, ["a_b.key"]],
  ['keys["c"]', MAP, ["a_b.key", "a_b.user"]],
])("of a value that forces a replacement, the ignored part %s is no reason for it", async (ignored, body, roots) => {
  const change = {
    before: { keys: { a: "old-identity", ab: "1" } },
    after: { keys: { ab: "2" } },
    after_unknown: { keys: { a: true } },
    replace_paths: [["keys"]],
  };
  const plan = planJson([
    ["a_b.key", "delete,create", REPLACED],
    ["a_b.user", "delete,create", change],
  ]);
  expect(rootsOf(await runOf(plan, ignoring(ignored, body)), "a_b.user").toSorted()).toEqual(roots);
});

test.each(["keys", 'keys["a"]', '"*"'])(
  "where no attributes are shown, %s is ignored all the same",
  async (ignored) => {
    const planned = (addr, change) =>
      JSON.stringify({
        "@level": "info",
        "@message": `${addr}: Plan to replace`,
        "@module": "terraform.ui",
        "@timestamp": "2025-01-01T10:00:00.000000Z",
        type: "planned_change",
        change: { resource: { addr }, action: "replace", ...change },
      });
    const stream = `${planned("a_b.key", { reason: "tainted" })}\n${planned("a_b.user", { reason: "cannot_update" })}\n`;
    expect(rootsOf(await runOf(stream, ignoring("other", MAP)), "a_b.user")).toEqual(["a_b.key"]);
    expect(rootsOf(await runOf(stream, ignoring(ignored, MAP)), "a_b.user")).toEqual(["a_b.user"]);
  },
);

test("a block that a plan's JSON leaves out, as it does a dynamic one, may read any other change", async () => {
  const [before, after] = [{ rule: [{ name: "old-name" }] }, { rule: [{ name: "new-name" }] }];
  const changeWith = async (expressions) => {
    const plan = planJson([
      ["a_b.source", "update", { before: before.rule[0], after: after.rule[0] }],
      ["a_b.user", "update", { before, after }],
    ]);
    const resources = [
      { address: "a_b.source", expressions: { name: { constant_value: "new-name" } } },
      { address: "a_b.user", expressions },
    ];
    const run = await runOf(JSON.stringify({ ...JSON.parse(plan), configuration: { root_module: { resources } } }));
    return resourceOf(run, "a_b.user").change;
  };
  expect((await changeWith({})).roots).toBeUndefined();
  expect((await changeWith({ rule: [{ name: { constant_value: "new-name" } }] })).roots).toEqual(["a_b.user"]);
});
