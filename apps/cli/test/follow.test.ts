import { spawn, spawnSync } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { stopsEarly } from "@tftrace/core";
import { recorded, reportOf, stamped } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { goingOn } from "../src/follow/going-on.ts";
import { isOver } from "../src/follow/is-over.ts";
import { LongWork } from "../src/follow/long-work.ts";
import { replay } from "../src/follow/replay.ts";
import { describeWork, headline } from "../src/follow/wording.ts";
import { createAnalysis } from "../src/index.ts";
import { BIN, expectRefusal, fromRoot, project, watching } from "./built.ts";

const STACK = recorded("builtin-stack-tf-1.15.5");
const HANG = recorded("hang-tf-1.15.5");
const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** In the middle of a line, while the apply's last resource is at work. */
const midApply = (log) => log.indexOf("\n", log.lastIndexOf("applying the planned")) + 400;

describe("--follow", () => {
  test("waits for the file, shows the work, and ends with the summary of the whole log", async () => {
    const { start, write, path, tftrace } = project({ "before.log": STACK });
    const { says, ended } = watching(start("new.log", "--follow", "--baseline", "before.log"));
    await says(/Waiting for new.log to appear/);
    write("new.log", STACK.slice(0, midApply(STACK)));
    await says(
      /Applying, \d+s in: \d+ done, 1 at work\. About \ds left\.\ntftrace: at work: terraform_data\.\w+, creating/,
    );
    appendFileSync(path("new.log"), STACK.slice(midApply(STACK)));
    expect(await ended).toMatchObject({ status: 0, stdout: (await tftrace("before.log")).stdout });
  });

  test.each([
    ["cut", ({ write }, log) => write("a.log", log)],
    ["replaced", ({ write, path }, log) => [write("b.log", log), renameSync(path("b.log"), path("a.log"))]],
  ])("starts over when the file is %s", async (how, change) => {
    const folder = project({ "a.log": STACK.slice(0, midApply(STACK)) });
    const { says, ended } = watching(folder.start("a.log", "--follow", "--fail-on", "error"));
    await says(/Applying/);
    change(folder, recorded("failure-tf-1.15.5-merged"));
    const { status, stdout, stderr } = await ended;
    expect(stderr).toContain(`a.log was ${how}`);
    expect([status, stdout]).toEqual([1, (await folder.tftrace("a.log")).stdout]);
  });

  test("tells a finding once, and Ctrl-C gives the summary", async () => {
    const cut = HANG.indexOf("\n", HANG.length - 1000) + 1;
    const { start, path, tftrace } = project({ "a.log": HANG.slice(0, cut) });
    const { child, says, ended } = watching(start("a.log", "--follow"));
    await says(/error stalled-run: Nothing began or ended/);
    appendFileSync(path("a.log"), HANG.slice(cut));
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    expect(stderr.match(/stalled-run/g)).toHaveLength(1);
    expect([status, stdout]).toEqual([0, (await tftrace("a.log")).stdout]);
  });

  test.each([
    "cat run.log | tftrace - --follow",
    "mkfifo p; cat run.log > p & tftrace p --follow",
    "tftrace - --follow < run.log",
  ])("%s", async (line) => {
    const { shell, tftrace } = project();
    expect(await shell(line)).toMatchObject({ status: 0, stdout: (await tftrace("run.log")).stdout });
  });

  test("does not break the pipe of a writer that goes on after Ctrl-C", async () => {
    const { path } = project({ "a.log": HANG });
    const writer = "cat a.log; until [ -e gone ]; do sleep 0.1; done; cat a.log && touch whole";
    const line = `(${writer}) | { sh -c 'echo "pid $$" >&2; exec "$0" "$1" - --follow' "${process.execPath}" "${BIN}"; exec <&-; touch gone; }`;
    const { says, ended, child } = watching(spawn("sh", ["-c", line], { cwd: path(".") }));
    const [first] = await new Promise((resolve) => child.stderr.once("data", (...chunk) => resolve(chunk)));
    await says(/Applying/);
    process.kill(Number(/pid (\d+)/.exec(first)[1]), "SIGINT");
    expect((await ended).stdout).toContain("stalled-run");
    expect(existsSync(path("whole"))).toBe(true);
  });

  test.skipIf(!hasScript)("on a terminal, draws the view in place (needs script)", async () => {
    const { path } = project({ "a.log": STACK.slice(0, midApply(STACK)) });
    const line = `stty cols 100 rows 30; exec "${process.execPath}" "${BIN}" a.log --follow`;
    const { child, says, ended } = watching(spawn("script", ["-qec", line, "/dev/null"], { cwd: path(".") }));
    await says(/creating for 2s/, "stdout");
    child.stdin.write("\x03");
    const { stdout, status } = await ended;
    expect(stdout).toContain("\x1b[2K\x1b[1A");
    expect([status, stdout.includes("tftrace: Applying")]).toEqual([0, false]);
    expect(stdout).toContain("truncated-log");
  });

  test.each([
    [[".", "--follow"], /folder/],
    [["run.log", "--baseline", "run.log"], /needs --follow/],
    [["run.log", "--follow", "--baseline", "cycle.log"], /cannot be a baseline/],
  ])("refuses %j", async (args, reason) => {
    expectRefusal(await project({ "cycle.log": recorded("cycle-tf-1.15.5") }).tftrace(...args), reason);
  });
});

const stampedLogs = readdirSync(fromRoot("fixtures/logs"))
  .map((file) => file.replace(".log.gz", ""))
  .filter((name) => /^\d{4}/.test(recorded(name)));

test.each(stampedLogs)("no pause within %s is taken for its end", async (name) => {
  const log = recorded(name);
  const analysis = await createAnalysis();
  let [from, last] = [0, Number.NaN];
  for (const { 0: stamp, index } of log.matchAll(/^\d{4}.\d\d.\d\d.\d\d:\d\d:\d\d(?:\.\d+)?/gm)) {
    const pauseMs = Date.parse(stamp) - last;
    last = Date.parse(stamp);
    // A clock of whole seconds shows a pause of one where there was none.
    if (!(pauseMs > 1000)) continue;
    await analysis.write(log.slice(from, index));
    from = index;
    expect(isOver(await analysis.snapshot(), pauseMs), `before ${stamp}`).toBe(false);
  }
  await analysis.write(log.slice(from));
  const report = await analysis.snapshot();
  expect(isOver(report, 600_000)).toBe((await analysis.end()).runs.at(-1).outcome !== "incomplete");
});

describe("a run that has ended below one that broke off", () => {
  const nested = (name) => gunzipSync(readFileSync(fromRoot(`fixtures/nested/${name}.log.gz`))).toString();
  const untilInnerEnds = (level) => {
    const log = nested(`pause-tf-1.11.4-${level}-failed`);
    const ends = [...log.matchAll(/(?:plan operation completed|Filesystem: unlocking).*\n/g)];
    const last = ends.findLast(({ index }) => index < log.indexOf('nest" error'));
    return [log.slice(0, last.index + last[0].length), log];
  };

  test.each([
    ["trace", 11_000],
    ["debug", 290_000],
  ])("may have been started by it, which at %s can be silent for %i ms", async (level, silentMs) => {
    const [paused, whole] = await Promise.all(untilInnerEnds(level).map((log) => reportOf(log)));
    expect(paused.runs.at(-1)).toMatchObject({ command: "plan", outcome: "succeeded" });
    expect([isOver(paused, silentMs), isOver(paused, 300_000), isOver(whole, 300_000)]).toEqual([false, true, true]);
  });

  test.each([
    ["a destroy-time provisioner", "destroying-tf-1.15.5-debug-failed"],
    ["a data source under TF_LOG_CORE", "reading-tf-1.15.5-core-debug"],
  ])("may have been started by %s, of which DEBUG shows no work", async (_, name) => {
    const log = nested(name);
    const report = await reportOf(log.slice(0, log.indexOf("\n", log.indexOf("plan operation completed")) + 1));
    expect([report.runs.at(-1).outcome, isOver(report, 290_000)]).toEqual(["succeeded", false]);
  });

  test("is the end at INFO, where the next command in the same folder looks no different", async () => {
    expect(isOver(await reportOf(untilInnerEnds("info")[0]), 1000)).toBe(true);
  });

  test.each(["builtin-stack-tf-1.15.5", "throttled-tf-1.15.5-debug"])(
    "is the end if it tried again: %s",
    async (name) => {
      const log = recorded(name);
      const report = await reportOf(log.slice(0, log.indexOf("\n", log.indexOf("applying the planned")) + 1) + log);
      expect([stopsEarly(report.runs[0]), isOver(report, 300_000)]).toEqual([true, true]);
    },
  );
});

describe("progress", () => {
  const console = (...lines) => reportOf(`${lines.join("\n")}\n`);
  const done = (address, time) => [`${address}: Creating...`, `${address}: Creation complete after ${time} [id=1]`];
  const still = (address, time) => [`${address}: Creating...`, `${address}: Still creating... [${time} elapsed]`];
  const said = async (lines, baseline) => headline(goingOn(await console(...baseline))(await console(...lines))[0], 0);

  test.each([
    ["the same instance", done("a_b.x[1]", "1m0s"), "About 40s left."],
    ["another of its block", done("a_b.x[0]", "50s"), "About 30s left."],
    ["nothing like it", done("c_d.y", "50s"), "Time left unknown: the baseline lacks 1 change."],
    ["a much shorter time", done("a_b.x[1]", "2s"), "Time left unknown: a_b.x[1] is past its time in the baseline."],
  ])("with a baseline that has %s", async (_, baseline, left) => {
    expect(await said(still("a_b.x[1]", "20s"), baseline)).toBe(`Applying: 1 at work. ${left}`);
  });

  test("the replay keeps to the order and to the slots", () => {
    const task = (step, ms, isAtWork = false) => ({ step, ms, isAtWork });
    const tasks = [task("a", 5, true), task("c", 10), task("c", 10), task("c", 10), task("d", 1)];
    const needs = [
      { from: "c", to: "b" },
      { from: "b", to: "a" },
    ];
    expect([1, 2, 3].map((slots) => replay(tasks, needs, slots))).toEqual([36, 25, 15]);
  });

  test("long work is told at two minutes, and again when that has doubled", async () => {
    const runs = goingOn()(await console(...still("a_b.x", "1m50s")));
    const longWork = new LongWork();
    expect([0, 10_000, 60_000, 130_000].map((ageMs) => longWork.take(runs, ageMs))).toEqual([
      [],
      ["Still at work: a_b.x, creating for 2m 00s."],
      [],
      ["Still at work: a_b.x, creating for 4m 00s."],
    ]);
  });

  test("work has what its API last said", async () => {
    const call =
      "tf_req_id=1 tf_rpc=ApplyResourceChange tf_resource_type=aws_dynamodb_table rpc.service=DynamoDB rpc.method=DescribeTable";
    const aws = "[DEBUG] provider.terraform-provider-aws_v5.100.0_x5:";
    const report = await reportOf(
      stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"apply"}
0 [DEBUG] Building and walking apply graph for NormalMode plan
0 [DEBUG] Starting graph walk: walkApply
1 [TRACE] vertex "aws_dynamodb_table.a": starting visit (*terraform.NodeApplyableResourceInstance)
1 [INFO]  Starting apply for aws_dynamodb_table.a
1 [DEBUG] aws_dynamodb_table.a: applying the planned Create change
2 ${aws} HTTP Request Sent: ${call} http.method=POST http.url=https://dynamodb.example/
3 ${aws} HTTP Response Received: ${call} http.status_code=200 http.response.body="{\\"Table\\":{\\"TableStatus\\":\\"CREATING\\"}}"
`),
    );
    expect(describeWork(goingOn()(report)[0].atWork[0], 5000)).toBe(
      "aws_dynamodb_table.a, creating for 7s (DynamoDB/DescribeTable: TableStatus is CREATING)",
    );
  });
});
