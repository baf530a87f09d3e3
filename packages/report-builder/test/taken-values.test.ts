import { readFileSync } from "node:fs";
import { planJson, recordedPlan, resourceOf, runOf, withFolder } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { summarize } from "../../insights/src/index.ts";

const scenario = new URL("../../../tooling/recorder/scenarios/values/main.tf", import.meta.url);
const folder = () => withFolder({ "main.tf": readFileSync(scenario, "utf8").replaceAll("before", "after") });

const [json, jsonWithFolder, textWithFolder] = await Promise.all([
  runOf(recordedPlan("values.json")),
  runOf(recordedPlan("values.json"), folder()),
  runOf(recordedPlan("values.txt"), folder()),
]);

function rootsIn(run, name) {
  const { roots, inferred } = resourceOf(run, `terraform_data.${name}`).change;
  const names = roots
    ?.map((root) => root.replace("terraform_data.", ""))
    .map((root) => (root === name ? "self" : root));
  return names ? `${inferred ? "probably " : ""}${names.join(" and ")}` : "unknown";
}

describe.each([
  ["merged", "self", "unknown"],
  ["merged_local", "self and other", "unknown"],
  ["merged_part", "self", "unknown"],
  ["merged_unknown", "other", "probably replaced and other"],
  ["merged_variable", "probably self", "unknown"],
  ["merged_kept", "self and source", "probably source and self"],
  ["coalesced", "probably self", "unknown"],
  ["coalesced_alike", "probably source", "probably source"],
  ["chosen", "probably self", "unknown"],
  ["chosen_other", "probably other", "probably other"],
  ["looked_up", "probably self", "unknown"],
  ["ignoring", "self", "unknown"],
  ["measured", "self", "unknown"],
  ["counted[3]", "self", "unknown"],
  ["both", "probably source and self", "probably source and self"],
  ["both_text", "probably source and self", "probably source"],
  ["both_items", "probably source and self", "probably source and self"],
  ["both_keys", "self and source", "probably source and self"],
  ["copied", "source", "source"],
  ["framed", "source", "source"],
  ["joined", "source and other", "source and other"],
  ["suffixed", "source", "source"],
  ["policy", "source", "source"],
  ["hashed", "source", "probably source"],
  ["looped", "probably listed", "probably listed"],
  ["looped_over", "probably source", "probably source"],
  ["rendered", "probably source", "source"],
  ["keyed", "source", "source"],
  ["twinned", "probably twin and namesake", "probably twin and namesake"],
  ["chosen_twin", "unknown", "probably twin and namesake"],
  ["chosen_text", "probably self", "unknown"],
  ["chosen_alike", "probably source", "probably source"],
  ["optional", "source", "probably source"],
  ["tried", "gone[0]", "probably gone[0]"],
  ["tried_text", "probably gone[0]", "probably gone[0]"],
  ["tried_new", "come[0]", "probably come[0]"],
  ["tried_kept", "self", "self"],
  ["picked", "gone[0]", "probably gone[0]"],
  ["following[0]", "probably come[0]", "probably come[0]"],
  ["able", "probably gone[0]", "probably gone[0]"],
  ["switched", "self", "probably gone[0]"],
  ["tried_second", "self", "unknown"],
  ["after_text", "self", "probably gone[0]"],
  ["after_variable", "unknown", "unknown"],
  ["after_null", "probably gone[0]", "probably gone[0]"],
  ["after_null_new", "come[0]", "come[0]"],
  ["beside_text", "unknown", "unknown"],
  ["instead_of_text", "probably gone[0]", "probably gone[0]"],
])("the root of %s", (name, withFiles, alone) => {
  test(`with the folder: ${withFiles}`, () => {
    expect([rootsIn(jsonWithFolder, name), rootsIn(textWithFolder, name)]).toEqual([withFiles, withFiles]);
  });

  test(`from the JSON alone: ${alone}`, () => expect(rootsIn(json, name)).toBe(alone));
});

describe("an edit that may hide beside a reference", () => {
  const update = (name, before, after) => [
    `terraform_data.${name}`,
    "update",
    { before: { input: before }, after: { input: after } },
  ];
  const CHANGES = [
    update("source", "first", "second"),
    update("twin", "first", "second"),
    ["terraform_data.gone[0]", "delete", { reason: "delete_because_count_index" }],
    ['terraform_data.map["old"]', "no-op"],
    ['terraform_data.map["new"]', "create"],
  ];
  const DECLARED = `variable "flag" {}
resource "terraform_data" "source" { input = "second" }
resource "terraform_data" "twin" { input = "second" }
resource "terraform_data" "gone" { count = 0 }
resource "terraform_data" "map" { for_each = toset(["old", "new"]) }`;
  const runWith = (body, ...changes) =>
    runOf(
      planJson([...CHANGES, ...changes]),
      withFolder({ "main.tf": `${DECLARED}\nresource "terraform_data" "user" { ${body} }` }),
    );

  test.each([
    ['templatefile("user.tpl", { name = terraform_data.source.input })', "probably source"],
    [`"\${terraform_data.source.input} \${terraform_data.twin.input} edited"`, "probably source and twin"],
    [`"edited \${var.flag ? try(terraform_data.gone[0].id, "") : ""}"`, "probably gone[0]"],
  ])("leaves %s in doubt", async (value, roots) => {
    const run = await runWith(`input = ${value}`, update("user", "first written", "second edited"));
    expect(rootsIn(run, "user")).toBe(roots);
  });

  test("is a new block, where it gains an instance for one that was there", async () => {
    const names = ['user["old"]', 'user["new"]'];
    const run = await runWith(
      "for_each = terraform_data.map",
      ...names.map((name) => [`terraform_data.${name}`, "create"]),
    );
    expect(names.map((name) => rootsIn(run, name))).toEqual(["self", 'probably map["new"]']);
  });
});

test("the count of edits says that some are inferred", () => {
  expect(summarize(jsonWithFolder).changes.headline).toMatch(/^\d+ of \d+ changes probably come from \d+ edits/);
});

test("what a hidden local or a template adds to a value is no edit", async () => {
  const { resources } = await runOf(recordedPlan("templated.json"));
  const edited = resources.filter(({ change }) => change.origin === "edit");
  expect(edited.map(({ address }) => address).sort()).toEqual(["null_resource.db", "null_resource.lb"]);
});

test.each([
  [3, 3],
  [30, undefined],
])("of a list of %i changed values, %s are followed", async (length, expected) => {
  const hosts = (domain) => Array.from({ length }, (_, at) => `host${at}${domain}`);
  const update = (address, before, after) => [address, "update", { before: { to: before }, after: { to: after } }];
  const [old, fresh] = [hosts("old"), hosts("new")];
  const changes = [
    ...old.map((host, at) => update(`a_x.h${at}`, host, fresh[at])),
    update("a_x.all", `${old}`, `${fresh}`),
  ];
  expect(resourceOf(await runOf(planJson(changes)), "a_x.all").change.attributes[0].carries?.length).toBe(expected);
});

test("the keys that `merge` overrides in a sensitive map are not reported", async () => {
  const files = {
    "main.tf": `variable "extra" {}
resource "terraform_data" "a" { input = sensitive(merge(var.extra, { hiddenKey = "admin" })) }
resource "terraform_data" "b" { input = merge(var.extra, { openKey = "admin" }) }`,
  };
  const report = JSON.stringify(await runOf(planJson([["terraform_data.a", "create"]]), withFolder(files)));
  expect([report.includes("openKey"), report.includes("hiddenKey")]).toEqual([true, false]);
});
