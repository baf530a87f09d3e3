import { reportOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";

const PLAN = `Terraform will perform the following actions:

  # a_x.one will be created
  # a_x.two will be created

Plan: 2 to add, 0 to change, 0 to destroy.
`;
const WORK = ["a_x.one: Creating...\n", "a_x.one: Creation complete after 1s [id=1]\n", "a_x.two: Creating...\n"];
const ERROR = "╷\n│ Error: no room\n│ \n│   with a_x.two,\n│   on main.tf line 2:\n│ \n╵\n";

const outcomesOf = async (text) => (await reportOf(text)).runs.map(({ outcome }) => outcome);

test("keeps one run where work that had begun goes on past the error", async () => {
  const text = PLAN + WORK.toSpliced(1, 0, ERROR).join("");
  const { runs } = await reportOf(text);
  expect(runs.map(({ resources }) => resources.map(({ status }) => status))).toEqual([["succeeded", "failed"]]);
});

test.each([0, 2])("tells both readings where only new work follows an error after %i lines", async (count) => {
  const text = PLAN + WORK.toSpliced(count, 0, ERROR).join("");
  const { runs } = await reportOf(text);
  expect(runs.map(({ outcome }) => outcome)).toEqual(["failed", "incomplete"]);
  expect(runs[1].gaps[0].message).toContain("failed with the error of a_x.two");

  const done =
    "a_x.two: Creation complete after 1s [id=2]\nApply complete! Resources: 2 added, 0 changed, 0 destroyed.\n";
  const second = (await reportOf(text + done)).runs[1];
  expect(second.outcome).toBe("succeeded");
  expect(second.resources.at(-1)).toMatchObject({ address: "a_x.two", status: "succeeded" });
});

test.each(["Creating...", "Destroying... [id=2]"])("takes %s after the failure for another run", async (words) => {
  expect(await outcomesOf(`${PLAN}${WORK.join("")}${ERROR}a_x.two: ${words}\n`)).toEqual(["failed", "incomplete"]);
});

test("takes the start of other work after the failure for another run", async () => {
  expect(await outcomesOf(PLAN + WORK[2] + ERROR + WORK[0])).toEqual(["failed", "incomplete"]);
});

const OUTPUT = PLAN + WORK.join("");
const logOf = (...records) =>
  stamped(
    ["Terraform version: 1.9.0", 'CLI args: []string{"terraform", "apply"}', ...records]
      .map((each) => `0 [INFO]  ${each}\n`)
      .join(""),
  );

test("joins standard output to the log below it", async () => {
  const { runs } = await reportOf(OUTPUT + logOf("Starting apply for a_x.one", "Starting apply for a_x.two") + ERROR);
  expect(runs).toMatchObject([
    { outcome: "failed", start: { line: 1 }, resources: [{ status: "succeeded" }, { status: "failed" }] },
  ]);
});

test("keeps it apart from a second try that fails before any work", async () => {
  expect(
    await outcomesOf(`${OUTPUT}${logOf()}╷\n│ Error: Unsupported argument\n│ \n│   on main.tf line 2:\n╵\n`),
  ).toEqual(["incomplete", "failed"]);
});

test("lends no success to a second plan that hangs before any output", async () => {
  expect(await outcomesOf(PLAN + logOf().replace('"apply"', '"plan"'))).toEqual(["succeeded", "unknown"]);
});

test("says that an error above all the output may be the run's own, unless its resource got through", async () => {
  const doubtIn = async (text) =>
    (await reportOf(text)).runs[1].gaps.find(({ capture }) => capture === "2>&1")?.message;
  expect(await doubtIn(ERROR + OUTPUT)).toContain("failed with the error of a_x.two at line 2");
  expect(await doubtIn(`${ERROR}${OUTPUT}a_x.two: Creation complete after 1s [id=2]\n`)).toBeUndefined();
});
