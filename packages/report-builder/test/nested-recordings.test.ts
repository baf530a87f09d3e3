// In each recording `nest` runs Terraform on a folder with `in_a` and `in_b`. Where that fails, it is in `in_b`.
import { recordedIn, reportOf, reportOfChunks, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { chooseRun } from "../../pipeline/src/index.ts";

const recording = recordedIn("nested");
const runsOf = async (text) => (await reportOf(text)).runs;
const short = (address) => address?.split(".").at(-1);
const outline = ({ outcome, resources, errors }) =>
  `${outcome}: ${resources.map(({ address }) => short(address))}; ${errors.map(({ address }) => short(address))}`;
const gapsOf = ({ gaps }) => gaps.map(({ message }) => message).join("\n");

const INNER_FAILED = "failed: in_a,in_b; in_b";
const OUTER_FAILED = "failed: first,last,nest; nest";

describe("a Terraform that writes to its parent's TF_LOG_PATH", () => {
  test.each([
    ["file-tf-1.11.4-debug", "succeeded: in_a,in_b; ", "succeeded: first,last,nest; "],
    ["file-tf-1.11.4-debug-failed", INNER_FAILED, OUTER_FAILED],
    ["file-tf-1.11.4-info-failed", INNER_FAILED, "failed: first,nest; nest"],
    ["pause-tf-1.11.4-info-failed", "succeeded: ; ", "failed: nest; nest"],
    ["file-tf-0.12.31-debug-failed", INNER_FAILED, OUTER_FAILED],
    ["file-tf-0.13.7-debug-failed", INNER_FAILED, OUTER_FAILED],
    ["external-tf-1.11.4-debug-failed", "unknown: ; ", "failed: nest; nest"],
    ["external-tf-1.11.4-info-failed", "unknown: ; ", "failed: nest; nest"],
  ])("is a run of its own, which ends first: %s", async (name, ...expected) => {
    const runs = await runsOf(recording(name));
    expect(runs.map(outline)).toEqual(expected);
    for (const run of runs) expect(gapsOf(run)).toContain("Two runs wrote to this file at once");
    expect(runs.flatMap(({ findings }) => findings.map(({ rule }) => rule))).not.toContain("truncated-log");
  });

  test("so are several in a row, while the parent's other work goes on", async () => {
    const runs = await runsOf(recording("busy-tf-1.11.4"));
    expect(runs.map((run) => `${run.command} ${outline(run)}`)).toEqual([
      "init unknown: ; ",
      "apply succeeded: in_a,in_b; ",
      "output unknown: ; ",
      "apply succeeded: last,nest,s1,s2,s3; ",
    ]);
    expect(runs[3].criticalPath).toEqual(["terraform_data.nest", "null_resource.last"]);
  });

  test.each([
    ["file-tf-1.11.4-info", "If a provisioner ran it"],
    ["file-tf-0.12.31-info-failed", "A provisioner ran Terraform"],
  ])("is named where the two cannot be parted: %s", async (name, words) => {
    expect(gapsOf((await runsOf(recording(name))).at(-1))).toContain(words);
  });

  test("is a possible cause where the log ends inside it", async () => {
    const text = recording("file-tf-1.11.4-debug");
    const [outer] = await runsOf(
      text.slice(0, text.lastIndexOf("\n", text.indexOf("apply for null_resource.in_b")) + 1),
    );
    expect(gapsOf(outer)).toContain("a provisioner or a data source of it started the next run");
  });

  test.each(["debug", "info"])("is not the next try after a kill, at %s", async (level) => {
    const text = recording(`file-tf-1.11.4-${level}-failed`);
    const killed = text.slice(0, text.lastIndexOf("\n", text.lastIndexOf("Terraform version")) + 1);
    const failure = stamped('0 [WARN]  Errors while provisioning null_resource.nest with "local-exec", so aborting\n');
    const runs = await runsOf(killed + killed + failure);
    expect(runs.map((run) => statuses(run)["null_resource.nest"])).toEqual(["unknown", "failed"]);
    expect(runs.map(gapsOf).join()).not.toMatch(/Two runs|If a provisioner/);
  });
});

describe("a Terraform's log that a provisioner's error quotes", () => {
  test.each([
    ["quote-tf-0.11.14", OUTER_FAILED],
    ["quote-tf-0.11.14-console", "failed: first,nest; nest"],
    ["quote-tf-0.12.31-debug-merged", OUTER_FAILED],
    ["quote-tf-0.12.31-debug-stderr", OUTER_FAILED],
    ["quote-tf-0.13.7-stderr", OUTER_FAILED],
    ["quote-tf-1.11.4-info-stderr", "failed: first,nest; nest"],
  ])("is no part of the run: %s", async (name, expected) => {
    const text = recording(name);
    const { runs } = await reportOf(text);
    expect(runs.map(outline)).toEqual([expected]);
    const chunks = text.match(/.{1,700}/gs).map((chunk) => Buffer.from(chunk));
    expect((await reportOfChunks(chunks)).runs).toEqual(runs);
  });

  test("is named where 0.11 has dropped the quote's end", async () => {
    const [run] = await runsOf(recording("quote-tf-0.11.14-info-stderr"));
    expect(gapsOf(run)).toContain("A provisioner ran Terraform");
  });

  const FAILURE = "err: Error running command 'x': exit status 1. Output: no room";
  const ownLines = `0 [INFO] Terraform version: 0.12.31
0 [DEBUG] Starting graph walk: walkApply
0 [ERROR] <root>: eval: *terraform.EvalApplyPost, ${FAILURE}
0 [DEBUG] a_x.c: applying the planned Create change
`;

  test.each([
    [
      "the second telling",
      `0 [ERROR] <root>: eval: *terraform.EvalSequence, ${FAILURE}\n0 [DEBUG] plugin: plugin exited\n`,
    ],
    ["the end of the log", ""],
  ])("is not the run's own records before %s", async (_, rest) => {
    const [run] = await runsOf(stamped(ownLines + rest, { legacy: true }));
    expect(Object.keys(statuses(run))).toEqual(["a_x.c"]);
  });

  test("is not an older log that was put after the error", async () => {
    const log = stamped(`0 [INFO]  Terraform version: 1.11.4
5 [ERROR] vertex "a_x.b" error: local-exec provisioner error

Error: local-exec provisioner error

Error running command 'x': exit status 1. Output: no room

`);
    expect(await runsOf(log + log)).toHaveLength(2);
  });
});

test("of two runs side by side, the one that failed is chosen, though it ends first", async () => {
  const report = await reportOf(recording("beside-tf-1.11.4-debug"));
  expect(report.runs.map(({ outcome }) => outcome)).toEqual(["failed", "succeeded"]);
  expect(chooseRun(report).outcome).toBe("failed");
});

test("an inner run that failed is not chosen once its second try has succeeded", async () => {
  const report = await reportOf(recording("retried-tf-1.11.4-debug"));
  expect(report.runs.map(({ outcome }) => outcome)).toEqual(["failed", "succeeded", "succeeded"]);
  expect(chooseRun(report).number).toBe(3);
});

describe("inner runs side by side", () => {
  const ending = ({ outcome, outcomeInferred }) => `${outcomeInferred ? "inferred " : ""}${outcome}`;

  test.each(["twins-tf-1.15.5-failed", "twins-tf-1.15.5-debug-failed", "siblings-tf-1.15.5-info-failed"])(
    "have no certain outcome, unlike the outer one: %s",
    async (name) => {
      const inner = await runsOf(recording(name));
      const outer = inner.pop();
      expect([ending(outer), outer.errors.map(({ address }) => short(address))]).toEqual(["failed", ["nest[0]"]]);
      expect(new Set(inner.map(ending))).toEqual(new Set(["unknown", "inferred failed"]));
      expect(inner.flatMap(({ findings }) => findings.map(({ rule }) => rule))).toEqual(["resource-failed"]);
      for (const run of inner) expect(gapsOf(run)).toMatch(/^Runs that cannot be told apart/);
    },
  );

  test.each([
    ["twins-tf-1.15.5-info", "inferred succeeded"],
    ["after-tf-1.15.5-info-failed", "inferred failed"],
  ])("may have the rest of the outer one at INFO: %s", async (name, expected) => {
    const last = (await runsOf(recording(name))).at(-1);
    expect([ending(last), gapsOf(last)]).toEqual([expected, expect.stringContaining("the rest of that run is mixed")]);
  });
});
