import { planJson, reportOf, resourceOf, runOf } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const planned = (addr, action, reason) => ({ type: "planned_change", change: { resource: { addr }, action, reason } });
const summary = (operation) => ({ type: "change_summary", changes: { operation } });
const ORPHAN = planned("a_x.gone", "delete", "delete_because_no_resource_config");

const streamOf = (lines) =>
  lines
    .map((line) => `${JSON.stringify({ "@level": "info", "@message": "", "@module": "terraform.ui", ...line })}\n`)
    .join("");

const read = async (lines, terraform = "1.11.4") =>
  removalIn(await runOf(streamOf([{ type: "version", terraform }, planned("a_x.b", "delete"), ...lines])));

function removalIn(run) {
  const { deposed, currentToo } = resourceOf(run, "a_x.b").change ?? {};
  return { deposed, currentToo, doubts: run.gaps.some(({ message }) => message.includes("deposed object's")) };
}

test.each([ORPHAN, planned("a_x.c", "create")])(
  "a removal without a reason is a deposed object's beside %j",
  async (other) => {
    expect(await read([other, summary("plan")])).toEqual({ deposed: [""], doubts: false });
  },
);

test("an instance may go together with its deposed object", async () => {
  const own = planned("a_x.b", "delete", "delete_because_count_index");
  expect(await read([own, summary("plan")])).toEqual({ deposed: [""], currentToo: true, doubts: false });
});

test("alone, or before reasons were given, it is in doubt", async () => {
  expect(await read([summary("plan")])).toEqual({ doubts: true });
  expect(await read([planned("a_x.c", "create"), summary("plan")], "1.0.11")).toEqual({ doubts: true });
});

test("in a destroy it is the instance's", async () => {
  expect(await read([summary("plan"), summary("destroy")])).toEqual({ doubts: false });
});

describe("the apply of a saved plan", () => {
  const version = { type: "version", terraform: "1.11.4" };
  const apply = streamOf([version, planned("a_x.b", "delete"), summary("apply")]);
  const refresh = (id) => ({ type: "refresh_complete", hook: { resource: { addr: "a_x.b" }, id_value: id } });
  const planAfter = (...ids) => streamOf([version, ...ids.map(refresh), planned("a_x.b", "delete"), summary("plan")]);

  test.each([
    ["nothing", "", { doubts: true }],
    ["a plan without a refresh", planAfter(), { doubts: true }],
    ["a plan to destroy", planAfter("one"), { doubts: false }],
    ["a plan to remove a leftover", planAfter("one", "two"), { deposed: [""], doubts: false }],
  ])("after %s", async (_, plan, expected) => {
    expect(removalIn((await reportOf(plan + apply)).runs.at(-1))).toEqual(expected);
  });

  test("is told by the plan's JSON", async () => {
    const content = ReadableStream.from([Buffer.from(planJson([["a_x.b", "delete"]]))]);
    expect(removalIn(await runOf(apply, { with: [{ name: "plan.json", content }] }))).toEqual({ doubts: false });
  });
});
