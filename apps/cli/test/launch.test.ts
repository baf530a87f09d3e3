import { cpSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { codeCacheIn, SCRIPT } from "../src/launch/script.ts";
import { BIN, fromRoot, project } from "./built.ts";

const DIST = dirname(BIN);

/** Says what V8 made of the bytecode that it was given. */
const SPY = `
  const vm = require("node:vm");
  vm.Script = class extends vm.Script {
    constructor(...args) {
      super(...args);
      if (args[1].filename === "${SCRIPT}") console.error("rejected:", this.cachedDataRejected);
    }
  };`;

test("the command starts from the bytecode that the build saved", async () => {
  const { shell } = project({ "spy.cjs": SPY });
  expect(await shell(`node -r ./spy.cjs "${BIN}" run.log`)).toMatchObject({ status: 0, stderr: "rejected: false\n" });
});

test("it says the same with no bytecode, as on another Node, and with bytecode that V8 turns down", async () => {
  const { path, shell, tftrace } = project({ "spy.cjs": SPY, "package.json": '{"type": "module"}' });
  cpSync(DIST, path("dist"), { recursive: true, filter: (file) => file !== codeCacheIn(DIST) });
  const { stdout } = await tftrace("run.log");
  expect(stdout).toContain("The apply failed");
  expect(await shell("node -r ./spy.cjs dist/bin.js run.log")).toMatchObject({
    stdout,
    stderr: "rejected: undefined\n",
  });
  expect(await shell(`node --no-opt -r ./spy.cjs "${BIN}" run.log`)).toMatchObject({
    stdout,
    stderr: "rejected: true\n",
  });
});

test("installed elsewhere, it knows its own code from a plugin's, and holds no path of the build", async () => {
  const { path, shell } = project({
    "package.json": '{"type": "module"}',
    "acme.mjs": `export default { name: "acme", apiVersion: 1, providers: [{ name: "acme", description: "Acme",
      wants: [{}], start: ({ emit }) => ({ record: () => emit(undefined) }) }] };`,
  });
  cpSync(DIST, path("dist"), { recursive: true });
  expect((await shell("node dist/bin.js run.log --plugin ./acme.mjs")).stderr).toContain("(at acme.mjs:2)");
  expect(readdirSync(DIST).filter((file) => readFileSync(join(DIST, file)).includes(fromRoot()))).toEqual([]);
});

test("an upgrade under a running command is named as the cause", async () => {
  const { path, shell } = project({ "package.json": '{"type": "module"}' });
  cpSync(DIST, path("dist"), { recursive: true, filter: (file) => !basename(file).startsWith("run-export-") });
  expect(await shell("node dist/bin.js export run.log -f json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("tftrace was upgraded or removed while it ran"),
  });
});

test("the scripts are all ASCII, since they are read without being decoded", () => {
  const scripts = readdirSync(DIST).filter((file) => file.endsWith(".cjs"));
  expect(scripts).toContain(SCRIPT);
  expect(scripts.filter((file) => readFileSync(join(DIST, file)).some((byte) => byte > 0x7f))).toEqual([]);
});

/** Has the process seem this old, busy and large, and writes down the flags that V8 is given. */
const seeming = ({ seconds, busySeconds, megabytes }) => `
  process.uptime = () => ${seconds};
  process.cpuUsage = () => ({ user: ${busySeconds} * 1e6 });
  process.memoryUsage.rss = () => ${megabytes} * 2 ** 20;
  const v8 = require("node:v8");
  const { setFlagsFromString } = v8;
  v8.setFlagsFromString = (flags) => {
    require("node:fs").appendFileSync("flags.txt", flags + "\\n");
    setFlagsFromString(flags);
  };`;

test.each([
  ["a short run", { seconds: 1, busySeconds: 1, megabytes: 200 }, []],
  ["a long read", { seconds: 10, busySeconds: 9, megabytes: 165 }, ["--optimize-for-size"]],
  ["one of ordinary size with a second thread", { seconds: 10, busySeconds: 9, megabytes: 160 }, []],
  ["one that mostly waits", { seconds: 10, busySeconds: 1, megabytes: 165 }, []],
  ["a huge graph", { seconds: 10, busySeconds: 9, megabytes: 300 }, ["--optimize-for-size", "--no-optimize-for-size"]],
])("V8 takes the flags for %s without a word, and favours memory only where that pays", async (_, state, expected) => {
  const { path, shell, tftrace } = project({ "seem.cjs": seeming(state) });
  const { stdout } = await tftrace("run.log");
  expect(await shell(`node -r ./seem.cjs "${BIN}" run.log`)).toMatchObject({ status: 0, stdout, stderr: "" });
  const flags = readFileSync(path("flags.txt"), "utf8").split("\n");
  expect(flags.filter((flag) => flag.includes("for-size"))).toEqual(expected);
});
