import { expect, test } from "vitest";
import { fullTextOf } from "../src/index.ts";

test("is the message with its further lines, also of a record that was changed since it was last asked for", () => {
  const record = { message: "a", body: "" };
  expect(fullTextOf(record)).toBe("a");
  expect(fullTextOf(Object.assign(record, { body: "b\nc" }))).toBe("a\nb\nc");
  expect(fullTextOf(Object.assign(record, { message: "d" }))).toBe("d\nb\nc");
  expect(fullTextOf(Object.assign(record, { body: "e" }))).toBe("d\ne");
});
