import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, project } from "./built.ts";

test("the summary is the format text", async () => {
  const { tftrace } = project();
  const { stdout } = await tftrace("run.log");
  expect(stdout).toMatch(/^The apply failed/);
  expect((await tftrace("export", "run.log", "-f", "text")).stdout).toBe(stdout);
});

test("an override of text is the summary, whether or not it takes the terminal's options", async () => {
  const override = (options) => `export default { name: "acme", apiVersion: 1, exporters: [{
    name: "text", description: "Mine", override: true, options: { type: "object", properties: ${options} },
    export: ({ run, graph, options }) => [run.outcome, graph.nodes.length > 0, options.width].join(),
  }] };`;
  const { tftrace } = project({ "bare.mjs": override("{}"), "wide.mjs": override('{ width: { type: "integer" } }') });
  expect((await tftrace("run.log", "--plugin", "./bare.mjs")).stdout).toBe("failed,true,");
  expect((await tftrace("run.log", "--plugin", "./wide.mjs")).stdout).toBe("failed,true,80");
});

/** A word of each that the bundler does not change. */
const LARGE_LIBRARIES = { ajv: "must NOT have additional", dagre: "nestingRoot", "tree-sitter": "ts_parser_new" };

test("the summary of a log loads none of the large libraries", async () => {
  const librariesOf = async (command) => {
    const { path, shell } = project({ "main.tf": 'resource "a_b" "c" {}' });
    await shell(`NODE_V8_COVERAGE=coverage ${command}`);
    const [file] = readdirSync(path("coverage"));
    const loaded = JSON.parse(readFileSync(path(`coverage/${file}`), "utf8"))
      .result.filter(({ url }) => url.endsWith(".cjs"))
      .map(({ url }) => readFileSync(join(dirname(BIN), url), "utf8"));
    return Object.values(LARGE_LIBRARIES).filter((word) => loaded.some((script) => script.includes(word)));
  };
  expect(await librariesOf("tftrace run.log")).toEqual([]);
  expect(await librariesOf("tftrace export . -f dot --option theme=dark")).toHaveLength(3);
});
