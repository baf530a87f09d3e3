import { describe, expect, it } from "vitest";
import { redact } from "./places.ts";

const VALUE = "HarborWalnut6898!";

const DOCUMENTS = {
  "planned values": (value) => ({
    values: { id: "Keep4Me!", input: { a: [1, value], values: { b: "Keep4Me!" } }, output: value },
    sensitive_values: { input: { a: [false, true], values: {} } },
  }),
  "the old side of a change": (value) => ({
    before: { input: value },
    after: { input: "Keep4Me!" },
    after_unknown: {},
    before_sensitive: { input: true },
    after_sensitive: {},
  }),
  "the new side": (value) => ({
    before: null,
    after: { input: { all: [value] }, id: "Keep4Me!" },
    after_unknown: { output: true },
    before_sensitive: false,
    after_sensitive: { input: true },
  }),
  "an output's change": (value) => ({ before: null, after: value, before_sensitive: false, after_sensitive: true }),
  "a variable's default": (value) => ({ default: value, description: "Keep4Me!", sensitive: true }),
  "a state": (value) => ({
    attributes: { input: { a: value, b: "Keep4Me!" } },
    sensitive_attributes: [
      [
        { type: "get_attr", value: "input" },
        { type: "index", value: { value: "a", type: "string" } },
      ],
    ],
  }),
};

describe.each([0, 2])("JSON with an indent of %i", (indent) => {
  it.each(Object.entries(DOCUMENTS))("loses what is marked as sensitive in %s, and nothing else", async (_, make) => {
    const written = (value) => JSON.stringify({ all: [make(value), make(value)] }, null, indent);
    const valuesIn = (text) => text.match(/\w+!|REDACTED-1\b/g);
    expect(valuesIn(await redact(written(VALUE)))).toEqual(valuesIn(written("REDACTED-1")));
  });
});

it("masks a marked value that reads as a name only where it is marked", async () => {
  const written = (value) => JSON.stringify({ name: "shop-db", values: { a: value }, sensitive_values: { a: true } });
  expect(await redact(written("shop-db"))).toBe(written("REDACTED-1"));
});

it("finds the mark of a resource that is longer than a window's context", async () => {
  const resource = (value) => ({ values: { a: value, z: "x y ".repeat(50_000) }, sensitive_values: { a: true } });
  const plan = { format_version: "1.2", resources: [1, 2, 3, 4].map((number) => resource(VALUE + number)) };
  expect((await redact(JSON.stringify(plan))).includes(VALUE)).toBe(false);
});
