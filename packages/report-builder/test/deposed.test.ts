import { planJson, resourceOf, runOf } from "@tftrace/harness";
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
    ...actions.map((action) => ({ type: "planned_change", change: { resource: { addr: "a_x.b" }, action } })),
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
