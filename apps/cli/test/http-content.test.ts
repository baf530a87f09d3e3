import { recorded } from "@tftrace/harness";
import { expect, test } from "vitest";
import { project } from "./built.ts";

const LOG = { "aws.log": recorded("aws-refused-tf-1.15.5") };
const unnumbered = (text) => text.replace(/REDACTED-\d+/g, "REDACTED");

test("a format that asks for no headers or bodies is the same beside one that does", async () => {
  const { tftrace, read } = project(LOG);
  const formats = ["text", "dot", "svg", "mermaid", "gantt", "html", "markdown", "sarif", "perfetto", "otlp"];
  const targets = (suffix) => formats.flatMap((format) => ["-f", format, "-o", `${format}.${suffix}`]);
  expect(await tftrace("export", "aws.log", ...targets("alone"))).toMatchObject({ status: 0 });
  await tftrace("export", "aws.log", ...targets("beside"), "-f", "har", "-o", "run.har");
  expect(read("run.har")).toContain('"name": "content-type"');
  for (const format of formats) {
    expect(unnumbered(read(`${format}.alone`)), format).toBe(unnumbered(read(`${format}.beside`)));
  }
});

test.each([
  ["httpContent: false,", "false"],
  ["", "true"],
])("a plugin's exporter with %j is given headers: %s", async (field, given) => {
  const plugin = `export default { name: "acme", apiVersion: 1, exporters: [{ name: "mine", description: "Mine", ${field}
    export: ({ run }) => String(run.http.exchanges.some(({ request }) => request.headers.length > 0)) }] };`;
  const { tftrace } = project({ ...LOG, "acme.mjs": plugin });
  expect((await tftrace("export", "aws.log", "--plugin", "./acme.mjs", "-f", "mine")).stdout).toBe(given);
});

test("so is a plugin's transform, whatever the format", async () => {
  const plugin = `export default { name: "acme", apiVersion: 1, transforms: [{ name: "mine", description: "Mine",
    transform({ run, graph }) {
      console.error("headers:", run.http.exchanges.some(({ request }) => request.headers.length > 0));
      return graph;
    } }] };`;
  const { tftrace } = project({ ...LOG, "acme.mjs": plugin });
  const { stderr } = await tftrace("export", "aws.log", "--plugin", "./acme.mjs", "-f", "dot", "--transform", "mine");
  expect(stderr).toContain("headers: true");
});
