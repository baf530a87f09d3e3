import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { KINDS } from "../src/plugins/kinds.ts";
import { expectRefusal, fromRoot, pluginWith, project } from "./built.ts";

const HELLO = pluginWith("exporters", 'export: () => "hello"');
const FAILURE_LOG = fromRoot("fixtures/logs/builtin-failure-tf-1.15.5.log.gz");

describe("loading", () => {
  const manifest = (fields) => JSON.stringify({ name: "acme", type: "module", ...fields });
  const importing = `import { printable } from "tftrace"; ${pluginWith("exporters", 'export: () => printable("hello")')}`;

  test.each([
    ["a path", "./p.mjs", { "p.mjs": HELLO }],
    ["a path without ./", "a b#c.mjs", { "a b#c.mjs": HELLO }],
    ["TypeScript that imports tftrace", "./p.ts", { "p.ts": `const n: number = 1; ${importing}` }],
    ["JavaScript that imports a tftrace that is not installed here", "./p.mjs", { "p.mjs": importing }],
    ["a folder", "./p", { "p/package.json": manifest({ main: "a.js" }), "p/a.js": HELLO }],
    ["a folder with exports", "./p", { "p/package.json": manifest({ exports: "./a.js" }), "p/a.js": HELLO }],
    [
      "a package",
      "acme",
      {
        "node_modules/acme/package.json": manifest({ exports: { import: "./a.js" } }),
        "node_modules/acme/a.js": HELLO,
      },
    ],
  ])("%s", async (_, spec, files) => {
    const result = await project(files).tftrace("--plugin", spec, "export", "run.log", "-f", "mine");
    expect(result).toMatchObject({ stdout: "hello", stderr: "", status: 0 });
  });

  test.each([
    ["./none.mjs", /Plugin \.\/none\.mjs cannot be loaded: there is no such file/],
    ["none", /no such package is installed/],
    ["./.bin", /Is it built\?/],
    ["mine", /For the folder, write \.\/mine/],
  ])("%s is missing", async (spec, reason) => {
    expectRefusal(await project({ "mine/index.js": HELLO }).tftrace("run.log", "--plugin", spec), reason);
  });
});

test.each([
  ["wrappers", "csv", "start: ({ pass }) => (called(), { line: pass })"],
  ["providers", "github", "start: () => (called(), { record() {} })"],
  ["secrets", "protobuf", 'keywords: ["terraform"], find: () => (called(), [])'],
])("an entry among the %s keeps working when a built-in one takes its name, %s", async (stage, name, fields) => {
  const plugin = `const called = () => console.error("called"); ${pluginWith(stage, `name: "${name}", ${fields}`)}`;
  const { tftrace } = project({ "p.mjs": plugin });
  expect(await tftrace("run.log", "--plugin", "./p.mjs")).toMatchObject({
    status: 0,
    stdout: (await tftrace("run.log")).stdout,
    stderr: expect.stringContaining("called"),
  });
});

describe("a broken plugin is named, and the output file stays", () => {
  const named = (stage, reason) =>
    new RegExp(`The ${stage} "mine" of plugin "acme" \\(\\./p\\.mjs\\) failed: .*${reason}`);
  const boom = 'throw new Error("\\x1b[31mboom\\n at x")';
  const parser = (handler) => pluginWith("parsers", `start: ({ emit }) => ({ ${handler} })`);
  const transform = (body) => pluginWith("transforms", `automatic: true, transform({ graph, run }) { ${body} }`);

  test.each([
    ["export default {", /Plugin \.\/p\.mjs cannot be loaded: .*p\.mjs:1:/],
    ['import "absent";', /cannot be loaded: Cannot find package 'absent'/],
    ["await new Promise(() => {});", /cannot be loaded: it never settled/],
    ["export const a = 1;", /default export must be an object/],
    ['export default { name: "acme", apiVersion: 2 };', /"acme".*apiVersion is 2, and this tftrace takes 1/],
    ['export default { name: "acme", apiVersion: 1, exporter: {} };', /must be the list "exporters"/],
    [pluginWith("exporters", "export: 1"), /exporters\[0\]\.export must be a function/],
    [pluginWith("exporters", 'name: "dot", export: () => ""'), /"dot", but so has .*override: true/],
    [pluginWith("parsers", `start() { ${boom} }`), named("parser", "boom")],
    ['export default { name: "acme", apiVersion: 1, exporters: [], analysers: [] };', /must be the list "analyzers"/],
    ['export default { name: "acme", apiVersion: 1, rules: [] };', /none of the lists/],
    [pluginWith("parsers", "start() {}"), named("parser", "must return")],
    [pluginWith("parsers", `async start() { ${boom} }`), named("parser", "must not be async")],
    [parser(`async record() { ${boom} }`), named("parser", "must not be async")],
    [parser(`record() {}, async end() { ${boom} }`), named("parser", "must not be async")],
    [parser('record() { emit({ kind: "custom", name: "n", data: 1n }); }'), named("parser", "BigInt")],
    [pluginWith("analyzers", `async watch() { ${boom} }, analyze: () => []`), named("analyzer", "must not be async")],
    [pluginWith("analyzers", "analyze() {}"), named("analyzer", "must return a list")],
    [
      transform('return { nodes: [{ ...graph.nodes[0], kind: "team" }], edges: [] };'),
      named("transform", "kind must be one of: resource"),
    ],
    [parser(`record() { ${boom} }`), named("parser", "boom")],
    [parser(`record() {}, end() { ${boom} }`), named("parser", "boom")],
    [parser('record() { emit({ kind: "novel" }); }'), named("parser", '"kind" must be one of')],
    [parser('record() { emit({ kind: "edge", from: "a" }); }'), named("parser", '"to" is missing')],
    [pluginWith("analyzers", `analyze() { ${boom} }`), named("analyzer", "boom")],
    [pluginWith("analyzers", `watch() { ${boom} }, analyze: () => []`), named("analyzer", "boom")],
    [pluginWith("analyzers", "analyze: () => new Promise(() => {})"), named("analyzer", "never settled")],
    [pluginWith("analyzers", 'analyze: () => [{ message: "m" }]'), named("analyzer", "evidence")],
    [pluginWith("analyzers", "analyze({ run }) { run.resources.pop(); return []; }"), named("analyzer", "")],
    [
      pluginWith("parsers", `start() { setImmediate(() => { ${boom} }); return { record() {} }; }`),
      named("parser", "boom"),
    ],
    [transform(boom), named("transform", "boom")],
    [transform("return new Promise(() => {});"), named("transform", "never settled")],
    [transform(""), named("transform", "did not return a graph")],
    [transform("return { ...graph, nodes: [] };"), named("transform", "not among its nodes")],
    [transform('run.outcome = "failed"; return graph;'), named("transform", "read only")],
    ...[
      [`*export() { yield "x".repeat(1e6); ${boom} }`, "boom"],
      ["export() { throw null; }", "null"],
      ['export() { throw { reason: "boom" }; }', "boom"],
      [`export: () => new Promise(() => setTimeout(() => { ${boom} }))`, "boom"],
      ['export() { Promise.reject(new Error("boom")); return new Promise((end) => setTimeout(end, 999)); }', "boom"],
      ['options: { type: "object", properties: { n: { type: "strng" } } }, export: () => ""', "schema is invalid"],
      [
        'options: { type: "object", properties: { n: { type: "integer", default: "a" } } }, export: () => ""',
        'default of "n"',
      ],
      ["export: () => new Promise(() => {})", "never settled"],
      ['async *export() { yield "x"; await new Promise(() => {}); }', "never settled"],
      ["export() {}", "must return a string"],
      ["export: () => [1]", "must return a string"],
      ["export: ({ graph }) => String(graph.edges.reverse())", "read only"],
    ].map(([body, reason]) => [pluginWith("exporters", body), named("exporter", reason), "mine"]),
  ])("%s", async (source, reason, format = "json") => {
    const { tftrace, read, path } = project({ "p.mjs": source, "out/file": "old" });
    expectRefusal(await tftrace("export", "run.log", "--plugin", "./p.mjs", "-f", format, "-o", "out/file"), reason);
    expect(read("out/file")).toBe("old");
    expect(readdirSync(path("out"))).toEqual(["file"]);
  });
});

test("a failing analyzer does not lose the other findings", async () => {
  const { tftrace } = project({ "p.mjs": pluginWith("analyzers", 'analyze() { throw new Error("boom"); }') });
  const result = await tftrace("export", FAILURE_LOG, "-f", "json", "--plugin", "./p.mjs", "--fail-on", "error");
  expectRefusal(result, /analyzer "mine".*boom/);
  expect(JSON.parse(result.stdout).runs[0].findings.map(({ rule }) => rule)).toContain("resource-failed");
});

test.each([
  pluginWith("parsers", 'start: () => ({ record(record) { try { record.message = record.body = ""; } catch {} } })'),
  pluginWith(
    "analyzers",
    'watch(event) { try { event.kind = "interrupt"; event.graph?.splice(0); } catch {} }, analyze: () => []',
  ),
])("no plugin alters what another sees: %s", async (source) => {
  const { tftrace } = project({ "p.mjs": source });
  const runs = async (...args) => JSON.parse((await tftrace("export", "run.log", "-f", "json", ...args)).stdout).runs;
  expect(await runs("--plugin", "./p.mjs")).toEqual(await runs());
});

test("a plugin's error does not reveal a credential", async () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  const { tftrace } = project({ "p.mjs": pluginWith("parsers", `start() { throw new Error("Bad token ${key}"); }`) });
  const result = await tftrace("run.log", "--plugin", "./p.mjs");
  expectRefusal(result, /Bad token/);
  expect(result.stderr).not.toContain(key);
});

test("a finding that quotes a record is masked", async () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  const { tftrace, write, read } = project({
    "p.mjs": `let last; export default { name: "acme", apiVersion: 1,
      parsers: [{ name: "mine", description: "", start: () => ({ record(record) { last = record.message; } }) }],
      analyzers: [{ name: "mine", description: "", analyze: ({ run }) => [{ message: last, evidence: [run.end] }] }] };`,
  });
  write("run.log", `${read("run.log")}2025-01-01T00:00:00.000Z [DEBUG] quoted ${key}\n`);
  const { stdout } = await tftrace("export", "run.log", "-f", "json", "--plugin", "./p.mjs");
  expect(JSON.parse(stdout).runs[0].findings.find(({ rule }) => rule === "mine").message).toMatch(/^quoted REDACTED/);
});

test("on a saved report an override replaces the findings, and a watcher is left out with a notice", async () => {
  const { tftrace } = project({
    "a.mjs": pluginWith(
      "analyzers",
      'name: "resource-failed", override: true, analyze: ({ run }) => [{ message: "Mine.", evidence: [run.end] }]',
    ),
    "b.mjs": pluginWith("analyzers", "watch() {}, analyze: () => []"),
  });
  await tftrace("export", "run.log", "-o", "saved.json");
  const result = await tftrace("export", "saved.json", "-f", "json", "--plugin", "./a.mjs", "--plugin", "./b.mjs");
  const { runs, rules } = JSON.parse(result.stdout);
  expect(runs[0].findings.map(({ message }) => message)).toEqual(["Mine."]);
  expect(rules.map(({ name }) => name)).not.toContain("mine");
  expect(result.stderr).toMatch(/"mine" was not run/);
});

test("a timer that a plugin leaves running does not keep the command alive", async () => {
  const { tftrace } = project({ "p.mjs": `setInterval(() => {}, 100); ${HELLO}` });
  expect(await tftrace("export", "run.log", "--plugin", "./p.mjs", "-f", "mine")).toMatchObject({
    stdout: "hello",
    status: 0,
  });
});

describe("options", () => {
  const properties = {
    width: { type: "integer", minimum: 1, default: 80, description: "How wide" },
    bold: { type: "boolean" },
    side: { enum: ["left", "right"] },
    ports: { type: "array", items: { type: "number" } },
    title: { type: "string" },
    columns: { enum: [1, 2] },
  };
  const echo = `options: ${JSON.stringify({ type: "object", properties })}, export: ({ options }) => JSON.stringify(options)`;
  const files = { "p.mjs": pluginWith("exporters", echo) };
  const withOptions = (...pairs) =>
    project(files).tftrace(
      "export",
      "run.log",
      "--plugin",
      "./p.mjs",
      "-f",
      "mine",
      ...pairs.flatMap((pair) => ["--option", pair]),
    );

  test("are converted, collected and defaulted", async () => {
    const { stdout } = await withOptions("bold=false", "ports=80", "ports=443", "title=1", "title=a=b", "columns=2");
    expect(JSON.parse(stdout)).toEqual({ width: 80, bold: false, ports: [80, 443], title: "a=b", columns: 2 });
  });

  test.each([
    ["widht=1", /no option "widht".*width, bold, side, ports, title/],
    ["__proto__=1", /no option "__proto__"/],
    ["width=wide", /"width" must be integer/],
    ["width=0", /"width" must be >= 1/],
    ["side=up", /"side" must be one of: left, right/],
    ["width", /key=value/],
  ])("%s is refused", async (pair, reason) => {
    expectRefusal(await withOptions(pair), reason);
  });

  test("are listed by `plugins`, with every stage and each entry's origin", async () => {
    const { stdout } = await project(files).tftrace("plugins", "--plugin", "./p.mjs");
    expect(stdout).toMatch(/^Parsers\n.+^Analyzers\n.+^Transforms\n.+^Exporters\n/ms);
    expect(stdout).toMatch(/^ {2}dot .*\(\.dot, \.gv, built-in\)$/m);
    expect(stdout).toMatch(
      /^ {2}mine +Mine \(acme from \.\/p\.mjs\)\n +--option width=<integer> +How wide +\(default: 80\)$/m,
    );
  });
});

test("a plugin replaces a built-in at each stage", async () => {
  const { tftrace } = project({
    "p.mjs": `
      const own = (name, fields) => [{ name, description: "Replaced", override: true, ...fields }];
      export default {
        name: "acme",
        apiVersion: 1,
        parsers: own("log", {
          start: ({ emit }) => ({ record() {}, end: () => emit({ kind: "run-started", tool: "opentofu", version: "9.9.9" }) }),
        }),
        analyzers: own("truncated-log", { analyze: ({ run }) => [{ message: "Replaced.", evidence: [run.start] }] }),
        transforms: own("detail", {
          transform: () => ({ nodes: [{ id: "only", kind: "other", label: "only", modulePath: [] }], edges: [] }),
        }),
        exporters: own("dot", {
          export: ({ report, run, graph }) =>
            JSON.stringify([report.runs.flatMap((each) => each.version ?? []), run.findings.filter((each) => each.rule === "truncated-log").map((each) => each.message), graph.nodes[0].id]),
        }),
      };`,
  });
  const { stdout } = await tftrace("export", "run.log", "--plugin", "./p.mjs", "-f", "dot");
  expect(JSON.parse(stdout)).toEqual([["9.9.9"], ["Replaced."], "only"]);
});

describe("plugins new", () => {
  test("makes an exporter that runs as it is", async () => {
    const { tftrace } = project();
    await tftrace("plugins", "new", "arrows");
    const { stdout } = await tftrace("export", "run.log", "--plugin", "./arrows/src/index.ts", "-f", "arrows");
    expect(stdout).toContain("terraform_data.app -> terraform_data.migrations\n");
  });

  test.each(Object.keys(KINDS))("makes a %s that loads, and whose own test passes", async (kind) => {
    const { tftrace, shell, path } = project();
    await tftrace("plugins", "new", "mine", "--kind", kind);
    const { stdout } = await tftrace("plugins", "--plugin", "./mine/src/index.ts");
    expect(stdout.split("\n\n").find((section) => section.includes("mine from"))).toMatch(new RegExp(`^${kind}s`, "i"));

    mkdirSync(path("mine/node_modules"));
    symlinkSync(fromRoot("apps/cli"), path("mine/node_modules/tftrace"));
    const tested = await shell(`"${fromRoot("node_modules/.bin/tsx")}" mine/src/index.test.ts`);
    expect(tested.stdout).toMatch(/# pass [12]\n# fail 0/);
  });

  test.each([
    ["taken", /already exists/],
    ["../up", /cannot name a plugin/],
    ["json", /built-in format/],
  ])("refuses %s", async (name, reason) => {
    const { tftrace, path } = project({ "taken/mine": "" });
    expectRefusal(await tftrace("plugins", "new", name), reason);
    expect(readdirSync(path("taken"))).toEqual(["mine"]);
  });
});

test("a finding may point at a source line alone, but must point somewhere", async () => {
  const rule = (place) => pluginWith("analyzers", `analyze: () => [{ message: "Mine.", evidence: [], ${place} }]`);
  const { tftrace } = project({ "a.mjs": rule('source: { file: "main.tf", line: 3 }'), "b.mjs": rule("") });
  for (const format of ["text", "markdown", "sarif", "html"]) {
    const { stdout } = await tftrace("export", "run.log", "--plugin", "./a.mjs", "-f", format);
    expect(stdout).toContain("main.tf");
  }
  const { status, stderr } = await tftrace("run.log", "--plugin", "./b.mjs");
  expect([status, stderr]).toEqual([2, expect.stringMatching(/evidence|source/)]);
});
