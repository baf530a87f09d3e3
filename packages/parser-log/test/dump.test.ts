import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDump } from "../src/graph/dump.ts";
import { unquote } from "../src/names.ts";

const bytewise = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const key = fc.constantFrom("", "[2]", "[10]", '["a - b.c"]', '["q\\"x (z)"]', '["😀"]', '["\uff5e"]');
const name = fc
  .tuple(fc.constantFrom("a_x.b", "a_x.b-c", "module.m.a_x.b"), key, fc.constantFrom("", " (expand)"))
  .map((parts) => parts.join(""));

const graphs = fc.uniqueArray(name, { minLength: 1 }).chain((names) => {
  const sorted = names.toSorted(bytewise);
  return fc.tuple(
    ...sorted.map((vertex) => fc.subarray(sorted.filter((other) => other !== vertex)).map((needs) => [vertex, needs])),
  );
});

const print = (graph, { margin, type }) =>
  graph
    .flatMap(([vertex, needs]) => [margin + vertex + type, ...needs.map((each) => `${margin}  ${each}${type}`)])
    .join("\n");

const dialects = fc.record({
  margin: fc.constantFrom("", "  "),
  type: fc.constantFrom("", " - *terraform.Node", " - tofu.root"),
});

test.each([
  ["as printed", (text) => ({ text, flattened: false })],
  ["without its indentation", (text) => ({ text: text.replace(/^ +/gm, ""), flattened: false })],
  ["on one line", (text) => ({ text: text.replace(/\s+/g, " "), flattened: true })],
])("a dump of any dialect is read %s", (_, damage) => {
  fc.assert(
    fc.property(
      graphs,
      dialects,
      (graph, dialect) => void expect(parseDump(damage(print(graph, dialect)))?.graph).toEqual(graph),
    ),
    { seed: 11, numRuns: 200 },
  );
});

test("console lines inside a dump are passed over", () => {
  const text =
    "a_x.b - *terraform.N\na_x.c: Creating...\n  a_x.c - *terraform.N\na_x.c - *terraform.N\n------\nz_z.z - *terraform.N";
  expect(parseDump({ text, flattened: false }).graph).toEqual([
    ["a_x.b", ["a_x.c"]],
    ["a_x.c", []],
  ]);
});

test.each([
  ["that was cut", "a_x.a\n  a_x.z\na_x.b", false],
  ["whose names were edited out of order", "a_x.a a_x.c a_x.b a_x.b a_x.c", true],
])("a dump %s is refused", (_, text, flattened) => expect(parseDump({ text, flattened })).toBeUndefined());

test("Go's quoting is undone", () => {
  expect(unquote(String.raw`a[\"\\\"\"] \x1b\a\u00e9\U0001f600`)).toBe('a["\\""] \x1b\x07é😀');
});
