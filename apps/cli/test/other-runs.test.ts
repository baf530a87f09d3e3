import { recorded } from "@tftrace/harness";
import { expect, test } from "vitest";
import { project } from "./built.ts";

const LOG = { "many.log": recorded("failure-tf-1.15.5-merged").repeat(8) };

test("a format that asks for no other run is the same beside one that does", async () => {
  const { tftrace, read } = project(LOG);
  const formats = ["text", "dot", "svg", "mermaid", "gantt", "markdown", "perfetto", "har"];
  const targets = (suffix) => formats.flatMap((format) => ["-f", format, "-o", `${format}.${suffix}`]);
  expect(await tftrace("export", "many.log", ...targets("alone"))).toMatchObject({ status: 0 });
  await tftrace("export", "many.log", ...targets("beside"), "-f", "json", "-o", "all.json");
  expect(JSON.parse(read("all.json")).runs.filter(({ resources }) => resources.length > 0)).toHaveLength(8);
  for (const format of formats) expect(read(`${format}.alone`), format).toBe(read(`${format}.beside`));
});

test.each([
  [["many.log", "--run", "1"], "null_resource.migrate"],
  [["export", "many.log", "-f", "dot", "--run", "1"], "null_resource.migrate"],
  [["why", "many.log", "module.db.null_resource.migrate", "--run", "1"], "failed"],
  [["diff", "many.log", "many.log", "--before-run", "1", "--json"], '"added": []'],
])("a run that is asked for by number is whole: %j", async (words, expected) => {
  expect((await project(LOG).tftrace(...words)).stdout).toContain(expected);
});

test.each([
  ["otherRuns: false,", "false"],
  ["", "true"],
])("a plugin's exporter with %j is given every run whole: %s", async (field, given) => {
  const plugin = `export default { name: "acme", apiVersion: 1, exporters: [{ name: "mine", description: "Mine", ${field}
    export: ({ report }) => String(report.runs.every(({ resources }) => resources.length > 0)) }] };`;
  const { tftrace } = project({ ...LOG, "acme.mjs": plugin });
  expect((await tftrace("export", "many.log", "--plugin", "./acme.mjs", "-f", "mine")).stdout).toBe(given);
});
