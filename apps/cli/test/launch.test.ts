import { cpSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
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
      console.error("rejected:", this.cachedDataRejected);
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

test("the script is all ASCII, since it is read without being decoded", () => {
  expect(readFileSync(join(DIST, SCRIPT)).findIndex((byte) => byte > 0x7f)).toBe(-1);
});
