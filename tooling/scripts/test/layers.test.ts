import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { layerFaults } from "../src/layers.ts";
import { fromRoot } from "../src/workspace.ts";

const faultsOf = (name, text, dependencies = {}) =>
  layerFaults({ name, folder: "/repo/p", dependencies }, new Map([["/repo/p/src/a.ts", text]]));

test.each([
  ["@tftrace/exporter-dot", 'import "@tftrace/core"; import "./b.ts"; import "node:fs"; import "tftrace-like";'],
  ["@tftrace/testing", 'import { a } from "@tftrace/pipeline/internal";'],
  ["tftrace", 'import dot from "@tftrace/exporter-dot";'],
])("%s may have: %s", (name, text) => {
  expect(faultsOf(name, text)).toEqual([]);
});

test.each([
  ["@tftrace/core", 'import type { A } from "@tftrace/pipeline/internal";'],
  ["@tftrace/exporter-dot", 'await import("@tftrace/exporter-json");'],
  ["@tftrace/analyzers", 'export { a } from "tftrace";'],
  ["@tftrace/pipeline", 'import "../../analyzers/src/index.ts";'],
])("%s may not have: %s", (name, text) => {
  expect(faultsOf(name, text)).toHaveLength(1);
});

test("a dependency in the manifest counts, even if nothing imports it", () => {
  expect(faultsOf("@tftrace/core", "", { "@tftrace/pipeline": "*" })).toEqual([
    "@tftrace/core depends on @tftrace/pipeline",
  ]);
});

test("the root, which npm installs from git, brings the command's dependencies", () => {
  const dependencies = (file) => JSON.parse(readFileSync(fromRoot(file), "utf8")).dependencies;
  expect(dependencies("package.json")).toEqual(dependencies("apps/cli/package.json"));
});
