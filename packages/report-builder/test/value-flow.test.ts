import { planJson, resourceOf, runOf, withFolder } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const replaced = (address) => [
  address,
  "delete,create",
  { before: { id: "1" }, after: {}, after_unknown: { id: true }, reason: "replace_because_tainted" },
];
const reading = (address) => [address, "update", { before: { v: "1" }, after: {}, after_unknown: { v: true } }];

/** Every one of these is replaced, and their old values are too short to tell them apart. */
const SOURCES = ["a_b.x", "a_b.y", "a_b.list[0]", "a_b.list[1]", 'a_b.map["p"]', 'a_b.map["q"]'];
const DECLARED = `
  resource "a_b" "x" {}
  resource "a_b" "y" {}
  resource "a_b" "list" { count = 2 }
  resource "a_b" "map" { for_each = toset(["p", "q"]) }
  locals {
    pair    = { p = a_b.x.id, q = a_b.y.id }
    merged  = merge({ p = a_b.x.id }, { q = a_b.y.id })
    chosen  = true ? local.pair : { p = "", q = "" }
    copied  = { for key, item in local.pair : key => item }
    ids     = a_b.list[*].id
    by_key  = { for key, item in a_b.map : key => item.id }
    whole   = a_b.map
    rows    = flatten([for key in ["k"] : [for n in [1] : { name = key, p = a_b.x.id, q = a_b.y.id }]])
    unclear = zipmap(["p", "q"], [a_b.x.id, a_b.y.id])
  }`;

async function changeOf(address, text, { files = {}, changes = [reading(address)] } = {}) {
  const folder = withFolder({ "main.tf": `${DECLARED}\n${text}\n`, ...files });
  return resourceOf(await runOf(planJson([...SOURCES.map(replaced), ...changes]), folder), address).change;
}

test.each([
  ["local.merged.q", "a_b.y"],
  ['lookup(local.pair, "q", null)', "a_b.y"],
  ['try(local.chosen.p, "")', "a_b.x"],
  ['local.copied["q"]', "a_b.y"],
  ["local.ids[1]", "a_b.list[1]"],
  ["element(local.ids, 1)", "a_b.list[1]"],
  ["local.by_key.q", 'a_b.map["q"]'],
  ['local.whole["p"].id', 'a_b.map["p"]'],
  ["local.rows[*].q", "a_b.y"],
  ["{ p = a_b.x.id, q = a_b.y.id }.p", "a_b.x"],
  ["merge(local.pair, { p = a_b.y.id }).p", "a_b.y"],
  ['merge(local.pair, { q = "" }).p', "a_b.x"],
])("%s is read from %s alone", async (value, source) => {
  const { causedBy, inferred } = await changeOf("a_b.user", `resource "a_b" "user" { v = ${value} }`);
  expect({ causedBy, inferred }).toEqual({ causedBy: [source] });
});

test.each([
  ["{ p = a_b.x.id, q = a_b.y.id }", "each.value", "a_b.y"],
  ["local.pair", "each.value", "a_b.y"],
  ['toset(["p", "q"])', "local.merged[each.key]", "a_b.y"],
  ["a_b.map", "each.value.id", 'a_b.map["q"]'],
  ["{ for key, item in a_b.map : key => item }", "each.value.id", 'a_b.map["q"]'],
  ["{ for row in local.rows : row.name => row }", "each.value.q", "a_b.y"],
])("with for_each = %s, %s is read from %s alone", async (forEach, value, source) => {
  const block = `resource "a_b" "user" {\n for_each = ${forEach}\n v = ${value}\n}`;
  const { causedBy, inferred } = await changeOf('a_b.user["q"]', block);
  expect({ causedBy, inferred }).toEqual({ causedBy: [source] });
});

const MODULE = { "m/main.tf": 'variable "config" {}\nresource "a_b" "user" { v = var.config.id }\n' };

test("each instance of a module has only the causes of its own settings", async () => {
  const call = `module "m" {
    source   = "./m"
    for_each = { one = { id = a_b.x.id }, two = { id = a_b.y.id, other = a_b.x.id } }
    config   = each.value
  }`;
  expect((await changeOf('module.m["two"].a_b.user', call, { files: MODULE })).causedBy).toEqual(["a_b.y"]);
});

test("a new key is an edit, although a value under another key changes", async () => {
  const block = `
    resource "a_b" "named" { name = "new" }
    locals { settings = { old = { name = a_b.named.name }, new = {} } }
    resource "a_b" "user" { for_each = { for key, item in local.settings : key => merge({ size = 1 }, item) } }`;
  const changes = [
    ["a_b.named", "update", { before: { name: "old" }, after: { name: "new" } }],
    ['a_b.user["old"]', "no-op"],
    ['a_b.user["new"]', "create"],
  ];
  expect((await changeOf('a_b.user["new"]', block, { changes })).roots).toEqual(['a_b.user["new"]']);
});

test.each(["local.unclear.p", "true ? a_b.x.id : a_b.y.id"])(
  "%s has no root until an old value tells",
  async (value) => {
    const block = `resource "a_b" "user" { v = ${value} }`;
    expect((await changeOf("a_b.user", block)).roots).toBeUndefined();

    const [source, user] = [replaced("a_b.x"), reading("a_b.user")];
    [source[2].before.id, user[2].before.v] = ["old-identity", "old-identity"];
    const run = await runOf(
      planJson([source, replaced("a_b.y"), user]),
      withFolder({ "main.tf": `${DECLARED}\n${block}\n` }),
    );
    expect(resourceOf(run, "a_b.user").change.roots).toEqual(["a_b.x"]);
  },
);

describe("a new instance, while a value changes", () => {
  const COLLECTIONS = `
    resource "a_b" "named" { name = "new" }
    resource "a_b" "pool" { count = 1 }
    resource "a_b" "grown" { count = 2 }
    module "m" {
      source = "./m"
      list   = [a_b.named.name, "x"]
    }
    locals {
      list     = [a_b.named.name, "x"]
      map      = merge({ p = a_b.named.name }, { q = "x" })
      joined   = concat([a_b.named.name], ["x"])
      size     = max(length(local.list), 1)
      nested   = { list = [a_b.named.name, "x"] }
      appended = concat(a_b.named.items, ["x"])
      filtered = [for item in a_b.pool : item.id if item.name != ""]
      grown    = [for item in a_b.grown : item.id]
    }`;
  const files = { "m/main.tf": 'variable "list" {}\noutput "list" { value = var.list }\n' };
  const edit = { before: { name: "old", items: ["p"] }, after: { name: "new", items: ["p", "q"] } };
  const changes = [
    ["a_b.named", "update", edit],
    ["a_b.pool[0]", "update", edit],
    ["a_b.grown[0]", "update", edit],
    ["a_b.grown[1]", "create"],
    ["a_b.user[0]", "no-op"],
    ["a_b.user[1]", "create"],
  ];
  const counted = (count) =>
    changeOf("a_b.user[1]", `${COLLECTIONS}\nresource "a_b" "user" { count = ${count} }`, { changes, files });

  test.each([
    "length(local.list)",
    "true ? length(local.joined) : 0",
    "length(toset(keys(local.map)))",
    "local.size",
    "length(local.nested.list)",
    "length(module.m.list)",
    "length(a_b.pool) + 1",
    "length(a_b.pool[*].name) + 1",
  ])("is an edit with count = %s", async (count) => {
    expect((await counted(count)).roots).toEqual(["a_b.user[1]"]);
  });

  test.each([
    ["length(a_b.named.items)", "a_b.named"],
    ["length(local.appended)", "a_b.named"],
    ["length(compact(local.list))", "a_b.named"],
    ["length(local.filtered)", "a_b.pool[0]"],
    ["length(a_b.grown)", "a_b.grown[1]"],
    ["length(local.grown)", "a_b.grown[1]"],
  ])("follows, with count = %s, from %s", async (count, source) => {
    expect((await counted(count)).causedBy).toEqual([source]);
  });

  test("a replacement changes no length, also where the input shows no attributes", async () => {
    const line = (addr, action) =>
      JSON.stringify({
        "@level": "info",
        "@message": `${addr}: Plan to ${action}`,
        "@module": "terraform.ui",
        "@timestamp": "2025-01-01T00:00:00.000000Z",
        type: "planned_change",
        change: { resource: { addr }, action },
      });
    const summary = JSON.stringify({
      "@level": "info",
      "@message": "Plan: 1 to add, 1 to change, 1 to destroy.",
      "@module": "terraform.ui",
      "@timestamp": "2025-01-01T00:00:00.000000Z",
      type: "change_summary",
      changes: { add: 1, change: 1, remove: 1, operation: "plan" },
    });
    const log = [line("a_b.list[0]", "replace"), line("a_b.user", "update"), summary, ""].join("\n");
    const folder = withFolder({ "main.tf": `${DECLARED}\nresource "a_b" "user" { v = length(a_b.list) }\n` });
    expect(resourceOf(await runOf(log, folder), "a_b.user").change.causedBy).toBeUndefined();
  });

  test("only probably follows from an update of what is read whole", async () => {
    expect(await counted("length(values(a_b.pool))")).toMatchObject({ causedBy: ["a_b.pool[0]"], inferred: true });
  });
});

test.each([
  ["[v]", ["a_b.user"]],
  ["all", ["a_b.user"]],
  ["[]", ["a_b.user", "a_b.x"]],
])("an override file's ignore_changes = %s is heeded", async (ignored, roots) => {
  const block = 'resource "a_b" "user" {\n v = a_b.x.id\n w = "new"\n lifecycle { create_before_destroy = true }\n}';
  const files = { "override.tf": `resource "a_b" "user" {\n lifecycle { ignore_changes = ${ignored} }\n}\n` };
  const change = { before: { v: "1" }, after: {}, after_unknown: { v: true }, reason: "replace_because_tainted" };
  const changes = [["a_b.user", "delete,create", change]];
  expect((await changeOf("a_b.user", block, { files, changes })).roots).toEqual(roots);
});

test("the default of a lookup is only probably read", async () => {
  const block = 'variable "map" {}\nresource "a_b" "user" { v = lookup(var.map, "p", a_b.named.name) }';
  const changes = [
    ["a_b.named", "update", { before: { name: "old" }, after: { name: "new" } }],
    ["a_b.user", "update", { before: { v: "old" }, after: { v: "new" } }],
  ];
  const change = await changeOf("a_b.user", `${block}\nresource "a_b" "named" {}`, { changes });
  expect(change).toMatchObject({ causedBy: ["a_b.named"], inferred: true });
});

test("a list of more changed values than are listed has no edit of its own", async () => {
  const names = (word) => Array.from({ length: 50 }, (_, index) => `${word}${index}`);
  const changes = [
    ...names("old").map((name, at) => [`a_b.many[${at}]`, "update", { before: { name }, after: { name: `new${at}` } }]),
    ["a_b.user", "update", { before: { v: names("old") }, after: { v: names("new") } }],
  ];
  const block = 'resource "a_b" "many" { count = 50 }\nresource "a_b" "user" { v = a_b.many[*].name }';
  expect((await changeOf("a_b.user", block, { changes })).origin).toBeUndefined();
});
