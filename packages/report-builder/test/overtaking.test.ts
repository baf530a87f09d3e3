import { reportOf } from "@tftrace/harness";
import { expect, test } from "vitest";

const PLAN = `Terraform will perform the following actions:

  # a_x.one will be created
  # a_x.two will be created

Plan: 2 to add, 0 to change, 0 to destroy.
`;
const WORK = ["a_x.one: Creating...\n", "a_x.one: Creation complete after 1s [id=1]\n", "a_x.two: Creating...\n"];
const ERROR = "╷\n│ Error: no room\n│ \n│   with a_x.two,\n│   on main.tf line 2:\n│ \n╵\n";

const outcomesOf = async (text) => (await reportOf(text)).runs.map(({ outcome }) => outcome);

test.each([0, 1, 2])("keeps one run where the error overtakes all but %i lines of work", async (count) => {
  const text = PLAN + WORK.toSpliced(count, 0, ERROR).join("");
  const { runs } = await reportOf(text);
  expect(runs.map(({ resources }) => resources.map(({ status }) => status))).toEqual([["succeeded", "failed"]]);
});

test.each(["Creating...", "Destroying... [id=2]"])("takes %s after the failure for another run", async (words) => {
  expect(await outcomesOf(`${PLAN}${WORK.join("")}${ERROR}a_x.two: ${words}\n`)).toEqual(["failed", "incomplete"]);
});
