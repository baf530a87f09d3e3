import { cpSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename, dirname } from "node:path";
import { recorded } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { BIN, expectRefusal, pluginWith, project } from "./built.ts";

const PLAN = recorded("aws-slow-plan-tf-1.15.5");
const TRAFFIC = PLAN.repeat(Math.ceil(20e6 / PLAN.length));
const JOINED = "a second thread searches for secrets";
const DEBUG = "NODE_DEBUG=tftrace";

describe.skipIf(availableParallelism() < 2)("on a long log of traffic", () => {
  const files = {
    "traffic.log": TRAFFIC,
    "package.json": '{"type": "module"}',
    "finder.mjs": pluginWith("secrets", 'keywords: ["no such word"], find: () => []'),
  };

  test("a second thread changes nothing in the report, and is not started beside a plugin's finder", async () => {
    const { shell } = project(files);
    const scouted = await shell(`${DEBUG} tftrace export traffic.log -f json | cksum`);
    expect(scouted).toMatchObject({ status: 0, stderr: expect.stringContaining(JOINED) });
    const alone = await shell(`${DEBUG} tftrace export traffic.log -f json --plugin ./finder.mjs | cksum`);
    expect(alone).toEqual({ ...scouted, stderr: "" });
  });

  test("the summary is the same if that thread cannot start, or dies", async () => {
    const { path, write, shell, tftrace } = project(files);
    const { stdout } = await tftrace("traffic.log");
    const expected = { status: 0, stdout, stderr: expect.stringContaining("the second thread failed") };
    cpSync(dirname(BIN), path("dist"), { recursive: true, filter: (file) => basename(file) !== "scout.cjs" });
    expect(await shell(`${DEBUG} node dist/bin.js traffic.log`)).toMatchObject(expected);
    write(
      "dist/scout.cjs",
      `const { parentPort } = require("node:worker_threads");
      parentPort.on("message", () => { throw new Error("Out of memory"); }).postMessage("ready");`,
    );
    expect(await shell(`${DEBUG} node dist/bin.js traffic.log`)).toMatchObject(expected);
  });

  test("a large process gives up the thread, and prints the same", async () => {
    const { shell, tftrace } = project({ ...files, "ballast.cjs": "globalThis.ballast ??= Buffer.alloc(1e8, 1);" });
    expect(await shell(`${DEBUG} node -r ./ballast.cjs ${BIN} traffic.log`)).toMatchObject({
      status: 0,
      stdout: (await tftrace("traffic.log")).stdout,
      stderr: expect.stringContaining("given up, to save memory"),
    });
  });

  test("only the first of two logs gets a thread", async () => {
    const { stderr } = await project(files).shell(`${DEBUG} tftrace diff traffic.log traffic.log`);
    expect(stderr.split(JOINED)).toHaveLength(2);
  });

  test("a reader that leaves early does not change the exit status", async () => {
    const { shell } = project(files);
    const { status, stderr } = await shell(`${DEBUG} tftrace traffic.log --fail-on note | true`);
    expect([status, stderr]).toEqual([1, expect.stringContaining(JOINED)]);
  });

  test.runIf(process.platform === "linux")("no thread is started where address space is limited", async () => {
    const { shell } = project(files);
    expect(await shell(`ulimit -v 8000000; ${DEBUG} tftrace traffic.log`)).toMatchObject({ status: 0, stderr: "" });
  });

  test("input that is refused half-way ends the command, and the thread with it", async () => {
    const { shell } = project(files);
    const refused = await shell("gzip -1 traffic.log; truncate -s -100 traffic.log.gz; tftrace traffic.log.gz");
    expectRefusal(refused, /the gzip data is cut/);
  });
});

test("a short log starts no thread", async () => {
  const { shell } = project({ "traffic.log": PLAN.repeat(5) });
  expect(await shell(`${DEBUG} tftrace traffic.log`)).toMatchObject({ status: 0, stderr: "" });
});
