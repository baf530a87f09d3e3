// Applies against a mock of the http and s3 backends. Those named `refused` and `dropped` exited with 1.
import { recordedIn, reportOf } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { joinRuns } from "../src/index.ts";

const recording = recordedIn("uploads");
const runOf = async (text) => (await reportOf(text)).runs.at(-1);
const rules = ({ findings }) => findings.map(({ rule }) => rule);
const gapsOf = ({ gaps }) => gaps.map(({ message }) => message).join("\n");
const through = (log, words) => log.slice(0, log.indexOf("\n", log.lastIndexOf(words)) + 1);
const without = (log, pattern) => log.replace(new RegExp(`^.*(?:${pattern.source}).*\n`, "gm"), "");

const HTTP = recording("http-saved-tf-1.15.5-trace");

describe("a state that was not saved", () => {
  test.each([
    ["http-refused-tf-1.15.5-trace", "Keep errored.tfstate"],
    ["http-refused-tf-0.12.31-trace", "Keep errored.tfstate"],
    ["http-refused-tofu-1.11.5-debug", "HTTP 403"],
    ["http-dropped-tf-1.15.5-debug", "failed: EOF"],
    ["s3-refused-tf-0.13.7-trace", "Keep errored.tfstate"],
    ["s3lock-refused-tf-1.15.5-debug", "AccessDenied"],
    ["s3lock-refused-tofu-1.11.5-json", "AccessDenied"],
  ])("fails the run: %s", async (name, words) => {
    const run = await runOf(recording(name));
    expect([run.outcome, rules(run)]).toEqual(["failed", ["state-not-saved"]]);
    expect(`${run.findings[0].message} ${run.findings[0].advice}`).toContain(words);
    expect(run.resources.filter(({ status }) => status === "failed")).toEqual([]);
  });

  test.each(["1.15.5", "0.11.14"])("is told by the console that is joined to a log of %s", async (version) => {
    const [log, console] = await Promise.all(
      ["trace", "console"].map((form) => runOf(recording(`http-refused-tf-${version}-${form}`))),
    );
    for (const [main, other] of [
      [log, console],
      [console, log],
    ]) {
      const [run] = joinRuns([main], { name: "other", runs: [other] }).runs;
      expect(run.outcome).toBe("failed");
      expect(run.errors.map(({ summary }) => summary)).toEqual(console.errors.map(({ summary }) => summary));
    }
  });

  test("is told once where the console is in the log", async () => {
    const console = recording("http-refused-tf-1.15.5-console");
    const run = await runOf(`${recording("http-refused-tf-1.15.5-trace")}${console.slice(console.indexOf("\nError"))}`);
    expect(run.errors.map(({ summary }) => summary)).toEqual([
      "Failed to save state",
      "Failed to persist state to backend",
    ]);
  });

  test("is forgotten once a later upload succeeds", async () => {
    const log = recording("http-refused-tofu-1.11.5-debug");
    const again = log.slice(log.lastIndexOf("\n", log.indexOf("states/remote")) + 1).replaceAll(": 403", ": 200");
    expect((await runOf(through(log, "UPLOAD STATE") + again)).errors).toEqual([]);
  });
});

describe("an upload", () => {
  test.each([
    ["http-saved-tf-1.15.5-trace", "] POST "],
    ["http-saved-tf-0.12.31-trace", "] POST "],
    ["s3-saved-tf-0.13.7-trace", "Uploading remote state"],
    ["s3lock-saved-tf-1.15.5-trace", "Uploading remote state"],
    ["s3lock-saved-tofu-1.11.5-json", "Uploading remote state"],
  ])("must end before the run has succeeded: %s", async (name, start) => {
    const whole = await runOf(recording(name));
    expect([whole.outcome, whole.outcomeInferred, rules(whole)]).toEqual(["succeeded", undefined, []]);
    const cut = await runOf(through(recording(name), start));
    expect(cut.outcome).toBe("incomplete");
    expect(gapsOf(cut)).toContain("while the state is being uploaded");
  });

  test("ends with the release of the lock, whatever its method", async () => {
    for (const method of ["DELETE", "POST"]) {
      const run = await runOf(HTTP.replace("] LOCK ", "] POST ").replace("] UNLOCK ", `] ${method} `));
      expect([run.outcome, run.outcomeInferred]).toEqual(["succeeded", undefined]);
    }
  });

  test("whose end is never logged makes success an inference", async () => {
    const run = await runOf(recording("nolock-saved-tf-1.15.5-trace"));
    expect([run.outcome, run.outcomeInferred, rules(run)]).toEqual(["succeeded", true, []]);
    expect(gapsOf(run)).toContain("does not show whether that succeeded");
  });

  test("by a backend that logs no request makes success an inference", async () => {
    expect(await runOf(without(HTTP, /\] [A-Z]+ http/))).toMatchObject({ outcome: "succeeded", outcomeInferred: true });
  });

  test.each([" ", " Finished: SUCCESS"])("is seen to end in a log on one line, which ends in %j", async (end) => {
    const run = await runOf(HTTP.trimEnd().replaceAll("\n", " ") + end);
    expect([run.outcome, run.outcomeInferred]).toEqual(["succeeded", undefined]);
  });

  test("is not looked for where nothing changes", async () => {
    const run = await runOf(recording("s3-unchanged-tf-1.11.4-trace"));
    expect([run.outcome, run.outcomeInferred, run.gaps]).toEqual(["succeeded", undefined, []]);
  });

  test("is settled by the console", async () => {
    const run = await runOf(
      `${through(HTTP, "] POST ")}\nApply complete! Resources: 1 added, 0 changed, 0 destroyed.\n`,
    );
    expect([run.outcome, run.outcomeInferred, run.gaps]).toEqual(["succeeded", undefined, []]);
  });
});
