import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "./built.ts";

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

test("the summary of a log runs none of the large libraries", async () => {
  const librariesOf = async (command) => {
    const { path, shell } = project({ "main.tf": 'resource "a_b" "c" {}' });
    await shell(`NODE_V8_COVERAGE=coverage ${command}`);
    const [file] = readdirSync(path("coverage"));
    // The bundler wraps each module that is loaded on demand in a function, and names that after its file.
    const run = JSON.parse(readFileSync(path(`coverage/${file}`), "utf8"))
      .result.flatMap(({ functions }) => functions)
      .filter(({ ranges }) => ranges[0].count > 0);
    return ["ajv", "dagre-d3-es", "web-tree-sitter"].filter((name) =>
      run.some(({ functionName }) => functionName.includes(`/node_modules/${name}/`)),
    );
  };
  expect(await librariesOf("tftrace run.log")).toEqual([]);
  expect(await librariesOf("tftrace export . -f dot --option theme=dark")).toHaveLength(3);
});
