import { planJson, resourceOf, runOf, stamped } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { losesObject } from "../../core/src/index.ts";
import { summarize } from "../../insights/src/index.ts";
import { logged } from "./fixtures.ts";

const KEY = "0e7a5a50";
const ORDERS = [
  ["first", (deposed, current) => [deposed, current]],
  ["last", (deposed, current) => [current, deposed]],
];

const traced = (order, action, deposedAction = "Delete") => {
  const visit = (vertex, change) => `1 [TRACE] vertex "${vertex}": starting visit (*terraform.Node)
1 [TRACE] writeChange: recorded ${change}
1 [TRACE] vertex "${vertex}": visit complete`;
  const lines = [
    '1 [TRACE] vertex "a_x.b (expand)": starting visit (*terraform.Node)',
    '1 [TRACE] vertex "a_x.b (expand)": expanding dynamic subgraph',
    visit("a_x.b", `${action} change for a_x.b`),
    '1 [TRACE] vertex "a_x.b (expand)": visit complete',
    visit(`a_x.b (deposed ${KEY})`, `${deposedAction} change for a_x.b deposed object ${KEY}`),
    ...order(`${deposedAction} change for a_x.b ${KEY}`, `${action} change for a_x.b`).map(
      (change) => `1 [TRACE] DiffTransformer: found ${change}`,
    ),
    "2 [INFO]  backend/local: plan operation completed",
  ];
  const dump = `  a_x.b (deposed ${KEY}) - *terraform.Node\n  a_x.b (expand) - *terraform.Node`;
  return logged('"plan"', "Plan", dump, lines.join("\n"));
};

const printed = (...headings) =>
  `${headings.map((heading) => `  # a_x.b ${heading}\n\n`).join("")}Plan: 0 to add, 0 to change, ${headings.length} to destroy.\n`;
const DEPOSED_HEADING = `(deposed object ${KEY}) will be destroyed`;

const streamed = (...actions) =>
  [
    { type: "version", terraform: "1.15.5" },
    ...actions.map((action) =>
      action.type ? action : { type: "planned_change", change: { resource: { addr: "a_x.b" }, action } },
    ),
  ]
    .map((line) => `${JSON.stringify({ "@level": "info", "@message": "", "@module": "terraform.ui", ...line })}\n`)
    .join("");

describe.each(ORDERS)("a deposed object that is listed %s", (_, order) => {
  test.each([
    ["NoOp", "delete", false],
    ["Update", "update", false],
    ["CreateThenDelete", "replace", true],
    ["Delete", "delete", true],
  ])("is destroyed beside %s in a trace", async (logged, action, losesCurrent) => {
    const resource = resourceOf(await runOf(traced(order, logged)), "a_x.b");
    expect(resource).toMatchObject({ action, change: { deposed: [KEY] } });
    expect(losesObject(resource)).toBe(losesCurrent);
  });

  test("is no change if it is already gone", async () => {
    const { action, change } = resourceOf(await runOf(traced(order, "NoOp", "NoOp")), "a_x.b");
    expect([action, change]).toEqual(["no-op", undefined]);
  });

  test.each([
    ["the console", printed(...order(DEPOSED_HEADING, "will be destroyed"))],
    ["a saved plan", planJson(order(["a_x.b", "delete", { deposed: KEY }], ["a_x.b", "delete"]))],
  ])("does not hide the end of the current one in %s", async (_, input) => {
    const { losses } = summarize(await runOf(input)).changes;
    expect(losses.map(({ what }) => what)).toEqual(["is destroyed", `has its deposed object ${KEY} destroyed`]);
  });

  test("does not hide a replacement in -json", async () => {
    const run = await runOf(streamed(...order("delete", "replace")));
    expect(resourceOf(run, "a_x.b")).toMatchObject({ action: "replace", change: { deposed: [""] } });
  });
});

test("a plan does not itself remove a deposed object", async () => {
  const { operations } = resourceOf(await runOf(traced(ORDERS[0][1], "NoOp")), "a_x.b");
  expect(operations.map(({ action, deposed }) => [action, deposed])).toEqual([
    [undefined, undefined],
    [undefined, KEY],
  ]);
});

test("the trace of such a plan is of the same run as its console", async () => {
  const content = ReadableStream.from([Buffer.from(printed(DEPOSED_HEADING))]);
  const run = await runOf(traced(ORDERS[0][1], "NoOp"), { with: [{ name: "plan.txt", content }] });
  expect(resourceOf(run, "a_x.b")).toMatchObject({ action: "delete", change: { deposed: [KEY] } });
});

test.each([
  [["old", "new"], ["delete"], "delete", 1, false],
  [["old", "new"], ["delete", "delete"], "delete", 1, true],
  [["older", "old", "new"], ["delete", "delete"], "delete", 2, false],
  [["old", "new"], ["delete", "update"], "update", 1, false],
  [["old", "new"], ["delete", "replace"], "replace", 1, true],
  [["new", "new"], ["delete"], "delete", undefined, true],
  [[undefined, "new"], ["delete"], "delete", undefined, true],
])("-json that refreshes %j and plans %j tells which objects go", async (ids, actions, ...expected) => {
  const refreshes = ids.map((id) => ({
    type: "refresh_complete",
    hook: { resource: { addr: "a_x.b" }, id_value: id },
  }));
  const resource = resourceOf(await runOf(streamed(...refreshes, ...actions)), "a_x.b");
  expect([resource.action, resource.change?.deposed?.length, losesObject(resource)]).toEqual(expected);
});

function debugged(suffixes, actions, ...notices) {
  const needs = (suffix) => `0 [DEBUG] ProviderTransformer: "a_x.b${suffix}" (*terraform.Node) needs provider["a"]`;
  const lines = [
    "0 [INFO]  Terraform version: 1.15.5",
    ...notices,
    '0 [INFO]  CLI command args: []string{"apply", "-auto-approve"}',
    "0 [DEBUG] Building and walking plan graph for NormalMode",
    needs(` (deposed ${KEY})`),
    "0 [DEBUG] Starting graph walk: walkPlan",
    "0 [DEBUG] Building and walking apply graph for NormalMode plan",
    ...suffixes.map(needs),
    "0 [DEBUG] Starting graph walk: walkApply",
    ...actions.map((action) => `1 [DEBUG] a_x.b: applying the planned ${action} change`),
  ];
  return stamped(`${lines.join("\n")}\n`);
}

const LEFT = ` (destroy deposed ${KEY})`;

test.each([
  [[LEFT], ["Delete"], "delete", [KEY], false],
  [[LEFT, " (destroy)"], ["Delete", "Delete"], "delete", [KEY], true],
  [[LEFT, ""], ["Create", "Delete"], "create", [KEY], false],
  [[LEFT, "", " (destroy deposed 11111111)"], ["Create", "Delete", "Delete"], "replace", [KEY], true],
  [["", " (destroy deposed 11111111)"], ["Create", "Delete"], "replace", undefined, true],
])("a log at DEBUG with the vertices %j tells which objects go", async (suffixes, actions, ...expected) => {
  const resource = resourceOf(await runOf(debugged(suffixes, actions)), "a_x.b");
  expect([resource.action, resource.change?.deposed, losesObject(resource)]).toEqual(expected);
});

test.each([LEFT, " (destroy deposed 11111111)"])(
  "a log that loses lines keeps a replacement beside%s",
  async (suffix) => {
    const log = debugged(
      [suffix],
      ["Create", "Delete"],
      "0 [WARN] Log levels other than TRACE are currently unreliable",
    );
    const { action, change } = resourceOf(await runOf(log), "a_x.b");
    expect([action, change?.deposed]).toEqual(["replace", suffix === LEFT ? [KEY] : undefined]);
  },
);

test("0.12 at DEBUG tells of a deposed object too", async () => {
  const resource = resourceOf(await runOf(debugged([LEFT], ["Delete"]).replace("1.15.5", "0.12.31")), "a_x.b");
  expect([resource.change?.deposed, losesObject(resource)]).toEqual([[KEY], false]);
});
