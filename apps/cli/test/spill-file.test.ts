import { existsSync, mkdirSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { inflateRawSync } from "node:zlib";
import { stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { SpillFile } from "../src/io/spill-file.ts";
import { pluginWith, project } from "./built.ts";

const RUNS = 20;
const addresses = Array.from({ length: 1000 }, (_, index) => `a_x.b[${index}]`);
const APPLY = stamped(`0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{"apply"}
${addresses.map((address) => `${address}: Creating...\n${address}: Creation complete after 1s [id=1]\n`).join("")}
Apply complete! Resources: 1000 added, 0 changed, 0 destroyed.
`);
const LOG = { "many.log": APPLY.repeat(RUNS) };
const SPILLED = "earlier runs wait in a temporary file";

test("each format of a log of many runs is the same with and without room on disk, and no file stays", async () => {
  const { shell, path, read } = project(LOG);
  const formats = ["json", "html", "sarif", "otlp"];
  const exportWith = (folder) =>
    shell(
      `NODE_DEBUG=tftrace TMPDIR=${folder} tftrace export many.log ${formats.map((format) => `-f ${format} -o ${folder}.${format}`).join(" ")}`,
    );
  mkdirSync(path("room"));
  expect(await exportWith("room")).toMatchObject({ status: 0, stderr: expect.stringContaining(SPILLED) });
  expect(await exportWith("missing")).toMatchObject({ status: 0, stderr: expect.stringContaining("stay in memory") });
  for (const format of formats) expect(read(`room.${format}`) === read(`missing.${format}`), format).toBe(true);
  expect(readdirSync(path("room"))).toEqual([]);
});

test.each([
  ["runsInTurn: true,", `true ${RUNS}`],
  ["", `undefined ${RUNS}`],
])("a plugin's exporter with %j is given runs on disk, and all whole: %s", async (field, given) => {
  const hook = `export: ({ report, runsOnDisk }) => runsOnDisk + " " + report.runs.filter((run) => run.resources.length > 0).length`;
  const { tftrace } = project({ ...LOG, "acme.mjs": pluginWith("exporters", field + hook) });
  expect((await tftrace("export", "many.log", "--plugin", "./acme.mjs", "-f", "mine")).stdout).toBe(given);
});

test.each(["", "otherRuns: false,"])("an override of html with %j gets the page as one string", async (field) => {
  const hook = `name: "html", override: true, ${field} export: async (context) => typeof (await context.replaced.export(context))`;
  const { tftrace } = project({ ...LOG, "acme.mjs": pluginWith("exporters", hook) });
  expect((await tftrace("export", "many.log", "--plugin", "./acme.mjs", "-f", "html", "--run", "2")).stdout).toBe(
    "string",
  );
});

test.skipIf(!existsSync("/proc/self/fd"))("the file cannot be read without the key, and hides repeats", () => {
  const file = new SpillFile();
  const value = { password: "Tr0ub4dor-horse9", absent: undefined, cut: "\ud83d" };
  const fetches = [file.put(value), file.put(value)];
  expect(fetches.map((fetch) => fetch())).toStrictEqual([value, value]);

  const link = readdirSync("/proc/self/fd")
    .map((number) => `/proc/self/fd/${number}`)
    .find((each) => existsSync(each) && /tftrace-.* \(deleted\)$/.test(readlinkSync(each)));
  const stored = readFileSync(link);
  const [first, second] = [stored.subarray(0, stored.length / 2), stored.subarray(stored.length / 2)];
  expect(first).not.toEqual(second);
  expect(() => inflateRawSync(first)).toThrow();
});
