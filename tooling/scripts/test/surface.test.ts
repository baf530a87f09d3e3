import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeSurface, SURFACE_FILE } from "../src/surface.ts";

const recorded = readFileSync(SURFACE_FILE, "utf8").trimEnd().split("\n");
const current = describeSurface();

test("nothing public was removed", () => {
  expect(
    recorded.filter((line) => !current.includes(line)),
    "Released names are kept for good",
  ).toEqual([]);
});

test("everything public is recorded", () => {
  expect(
    current.filter((line) => !recorded.includes(line)),
    "Run `pnpm surface` if these are to be kept",
  ).toEqual([]);
});
