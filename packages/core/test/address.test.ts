import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAnyVertex } from "../src/address/parse.ts";
import { formatDuration, parseVertex } from "../src/index.ts";

test.each([
  ["aws_vpc.main", { kind: "resource", type: "aws_vpc", key: undefined, suffixes: [] }],
  [
    "data.aws_ami.x[0] (expand)",
    { kind: "data", address: "data.aws_ami.x[0]", block: "data.aws_ami.x", suffixes: ["expand"] },
  ],
  ["aws_vpc.main #3 (destroy tainted)", { address: "aws_vpc.main[3]", suffixes: ["destroy tainted"] }],
  ["module.a.aws_vpc.main.12", { address: "module.a.aws_vpc.main[12]", modulePath: ["module.a"] }],
  ["aws_vpc.main (deposed #0)", { address: "aws_vpc.main", suffixes: ["deposed #0"] }],
  [
    'module.a["x.y"].module.b[0] (close)',
    { kind: "module", block: "module.a.module.b", modulePath: ['module.a["x.y"]'] },
  ],
  ['provider["r.io/h/aws"].east (close)', { kind: "provider", block: 'provider["r.io/h/aws"].east', key: undefined }],
  ["module.k8s.output.Frontend-dev IP", { kind: "output", local: "output.Frontend-dev IP" }],
  ["var.v(input)", { kind: "variable", address: "var.v", suffixes: ["input"] }],
  ['a_x.b (import id "(1)")', { kind: "resource", suffixes: ['import id "(1)"'] }],
  ["meta.count-boundary (count boundary fixup)", { kind: "other" }],
  ["root", { kind: "other", address: "root" }],
])("parses %s", (name, parsed) => expect(parseVertex(name)).toMatchObject(parsed));

test("a key may hold any character", () => {
  const key = fc
    .string({ unit: fc.oneof(fc.constantFrom(...'"\\[]().# -'), fc.string({ unit: "grapheme", maxLength: 1 })) })
    .map((text) => JSON.stringify(text));
  fc.assert(
    fc.property(key, key, (outer, inner) => {
      const address = `module.m[${outer}].a_x.b[${inner}]`;
      expect(parseVertex(`${address} (destroy)`)).toMatchObject({
        address,
        key: inner,
        block: "module.m.a_x.b",
        suffixes: ["destroy"],
      });
    }),
    { seed: 1 },
  );
});

test.each([
  [450, 1, "450ms"],
  [4240, 1, "4.2s"],
  [59_600, 1, "1m 00s"],
  [5_279_000, 1, "1h 28m"],
  [400, 1000, "<1s"],
  [4240, 1000, "4s"],
])("%i ms on a clock of %i ms is %s", (ms, resolution, text) => expect(formatDuration(ms, resolution)).toBe(text));

test("the quick way to read a plain name gives what the general way does", () => {
  const word = fc.constantFrom(
    "module",
    "data",
    "var",
    "local",
    "output",
    "provider",
    "check",
    "a",
    "aws_b",
    "c-d",
    "0",
  );
  const key = fc.constantFrom("", "", "", "", "[0]", "[12]", '["k"]', '["a/b c"]', '[""]', '["x.y"]', '["]"]', "[*]");
  const step = fc.tuple(word, key).map((parts) => parts.join(""));
  const call = key.map((each) => `module.m${each}`);
  const suffix = fc.constantFrom("", "", " (expand)", " (prepare state)", " (destroy) (close)", " #1", " x");
  const name = fc
    .tuple(fc.array(fc.oneof(call, step, word), { minLength: 1, maxLength: 5 }), suffix)
    .map(([steps, end]) => steps.join(".") + end);
  fc.assert(
    fc.property(name, (each) => void expect(parseVertex(each)).toEqual(parseAnyVertex(each))),
    { seed: 1, numRuns: 20_000 },
  );
});
