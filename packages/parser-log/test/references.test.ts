import { expect, test } from "vitest";
import { graphOfReferences } from "../src/graph/references.ts";

test.each(["needs", "needs exactly"])("a resource %s its provider", (words) => {
  const graph = graphOfReferences([
    `ProviderTransformer: "a_x.b" (*tofu.Node) ${words} provider["example.com/a/a"].west`,
  ]);
  expect(new Map(graph).get("a_x.b")).toEqual(['provider["example.com/a/a"].west']);
});

test.each([
  [[], ["a_x.b (destroy deposed 00000001)"]],
  [["a_x.b (destroy)"], ["a_x.b (destroy deposed 00000001)", "a_x.b (destroy)"]],
])("the graph by which 0.12 orders its destroys adds no removal to %j", (others, expected) => {
  const round = (names) => [
    ...names.map((name) => {
      const type = name.includes("(") ? "NodeDestroyResourceInstance" : "NodeAbstractResourceInstance";
      return `ProviderTransformer: "${name}" (*terraform.${type}) needs provider.a`;
    }),
    ...names.map((name) => `ReferenceTransformer: "${name}" references: []`),
  ];
  const graph = graphOfReferences([
    ...round(["a_x.b (destroy deposed 00000001)", ...others]),
    ...round(["a_x.b", "a_x.b (destroy)"]),
  ]);
  expect(graph.map(([name]) => name).filter((name) => name.startsWith("a_x"))).toEqual(expected);
});
