import { runOf } from "@tftrace/harness";
import { expect, test } from "vitest";
import { read } from "../../documents/test/folders.ts";
import { compare, explain } from "../src/index.ts";

const planOf = (references) =>
  runOf(
    JSON.stringify({
      format_version: "1.2",
      resource_changes: [],
      configuration: {
        root_module: { resources: [{ address: "a_b.x" }, { address: "a_b.y", expressions: { v: { references } } }] },
      },
    }),
  );
const folderOf = (body, more = "") =>
  read({ "main.tf": `resource "a_b" "x" {}\nresource "a_b" "y" {\n${body}\n}\n${more}\n` });

const NONE = { added: [], removed: [] };
const EDGE = { from: "a_b.y", to: "a_b.x" };

test("an edge that a plan's JSON leaves out is no difference from its folder", async () => {
  const [plan, folder] = await Promise.all([planOf([]), folderOf("lifecycle { replace_triggered_by = [a_b.x] }")]);
  expect(compare(plan, folder)).toMatchObject({ dependencies: NONE, notes: [expect.stringMatching(/were added/)] });
  expect(compare(folder, plan)).toMatchObject({ dependencies: NONE, notes: [expect.stringMatching(/were removed/)] });
});

test("an edge that a plan's JSON has is a difference from a folder or a plan without it", async () => {
  const plan = await planOf(["a_b.x"]);
  for (const other of [await folderOf(""), await planOf([])])
    expect(compare(plan, other).dependencies).toEqual({ added: [], removed: [EDGE] });
});

test("what a data source depends on is no difference between a state and its folder", async () => {
  const resources = [
    { mode: "managed", type: "a_b", name: "x", instances: [{}] },
    { mode: "managed", type: "a_b", name: "y", instances: [{ dependencies: ["a_b.x"] }] },
    { mode: "data", type: "a_b", name: "z", instances: [{}] },
  ];
  const state = await runOf(JSON.stringify({ version: 4, terraform_version: "1.11.4", lineage: "l", resources }));
  const folder = await folderOf("v = a_b.x.id", 'data "a_b" "z" { v = a_b.x.id }');
  expect(compare(state, folder)).toMatchObject({ blocks: NONE, dependencies: NONE, resources: [] });
});

test("a plan's JSON does not rule out a dependency", async () => {
  expect(explain(await planOf([]), "a_b.y", "a_b.x").gaps).toMatchObject([{ kind: "graph" }]);
  expect(explain(await folderOf(""), "a_b.y", "a_b.x").gaps).toEqual([]);
});
