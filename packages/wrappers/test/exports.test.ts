import { answerOf, recorded, reportOf } from "@tftrace/harness";
import { expect, test } from "vitest";

const text = recorded("failure-tf-1.15.5-merged");
const lines = text.trimEnd().split("\n");
const at = (index) => 1_935_000_000_000 + index;
const each = (wrap) => `${lines.map(wrap).join("\n")}\n`;
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

const rows = (separator) => each((line, i) => [at(i), /[",;\t]/.test(line) ? quoted(line) : line].join(separator));

const FORMS = {
  "CSV with semicolons, under a title": `Log export\n\nEvent time;Message\n${rows(";")}`,
  "CSV with spaces": `timestamp, message\n${rows(", ")}`,
  TSV: `timestamp\tmessage\n${rows("\t")}`,
  "a log under a line that looks like a header": `time,message\n${text}`,
  "a log under a table of the job's own": `name,message\nweb,ready\n${text}`,
  "CSV that quotes where it must": `timestamp,message\n${each((line, i) => `${at(i)},${/[",]/.test(line) ? quoted(line) : line}`)}`,
  "CSV whose messages keep their break": `"Message","Date"\n${each((line, i) => `${quoted(`${line}\n`)},${at(i)}`)}`,
  "the AWS CLI's text": each((line, i) => `EVENTS\t${at(i)}\t${line}${i % 2 ? "\n" : ""}\t${at(i)}`),
  "a Markdown table": each((line, i) => `| ${at(i)} | ${line.padEnd(120)} |`),
  "journald's lists of bytes": each((line) =>
    JSON.stringify({ MESSAGE: /^\d/.test(line) ? line : [...Buffer.from(`\x1b[0m${line}`)], _PID: "7" }),
  ),
  "a bare name in brackets": each((line) => `[prod] ${line}`),
};

test.each(Object.entries(FORMS))("gives the same answer from %s", async (_, form) => {
  expect(answerOf(await reportOf(form))).toEqual(answerOf(await reportOf(text)));
});

test("refuses a log that is newest first", async () => {
  await expect(reportOf(`${lines.toReversed().join("\n")}\n`)).rejects.toThrow("newest first");
});

const LONG = `a_x.one["${"k".repeat(66)}"]`;
const PLAN = [
  "Terraform will perform the following actions:",
  `  # ${LONG} will be created`,
  "Plan: 1 to add, 0 to change, 0 to destroy.",
];
const WORK = ["a_x.one: Creating...", "a_x.one: Creation complete after 1s [id=1]"];
const DONE = "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.";
const BANNER = ["[INFO] Terraform version: 0.12.31", '[INFO] CLI args: []string{"terraform", "plan"}'].map(
  (line) => `2031/01/01 00:00:00 ${line}`,
);
const runsOf = async (some) => (await reportOf(`${some.join("\n")}\n`)).runs;

test.each([[PLAN], [[...WORK, DONE]], [BANNER]])("refuses %j newest first, with no clock to go by", async (some) => {
  await expect(runsOf(some.toReversed())).rejects.toThrow("newest first");
});

test("takes the tail of a run, and the next run, for no reversal", async () => {
  expect(await runsOf([WORK[1], DONE, ...WORK, DONE])).toHaveLength(2);
  expect(await runsOf([PLAN[2], ...PLAN])).toHaveLength(2);
});

test.each([
  ["two applies of one module", [WORK[1], WORK[0]]],
  ["three of them", [DONE, WORK[1], WORK[0], "a_x.one: Still creating... [10s elapsed]"]],
  ["plans side by side", [...PLAN.toReversed(), PLAN[1], PLAN[2]]],
  ["the first lines of each log", [BANNER[1], ...BANNER]],
])("takes a tail of %s for no reversal", async (_, some) => {
  expect(await runsOf(some)).not.toEqual([]);
});

test("takes senders whose clocks differ for no reversal", async () => {
  const fromEach = (line, i) =>
    [..."abcdefgh"].map((pod, late) => `[pod/${pod}/main] ${new Date(at(i * 30 - late * 2000)).toISOString()} ${line}`);
  expect(await runsOf([...WORK, DONE].flatMap(fromEach))).toHaveLength(8);
});

test("joins a line that a terminal cut, in which colours take no room", async () => {
  const [run] = await runsOf([PLAN[0], `\x1b[1m${PLAN[1].slice(0, 80)}\x1b[39m`, PLAN[1].slice(80), PLAN[2]]);
  expect(run.resources.map(({ address }) => address)).toEqual([LONG]);
});

test("names the lines that journalctl hid, and quotes none", async () => {
  const [run] = await runsOf([
    ...BANNER,
    "2031/01/01 00:00:01 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: no room",
    "[14B blob data]",
  ]);
  expect(run.errors).toMatchObject([{ summary: "no room" }]);
  expect(run.gaps.at(-1).message).toContain("--all");
  await expect(runsOf(["Jan 01 00:00:00 h tf[1]: [1.2K blob data]"])).rejects.toThrow("--all");
});

test("reads a list of bytes in which a secret was replaced", async () => {
  const bytes = (line) => [...Buffer.from(line)].join();
  const [run] = await runsOf(
    [bytes(WORK[0]), `${bytes(WORK[1].slice(0, -2))}REDACTED-1,93`].map((list) => `{"MESSAGE":[${list}]}`),
  );
  expect(run.resources).toMatchObject([{ status: "succeeded" }]);
});
