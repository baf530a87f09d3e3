import fc from "fast-check";
import { expect, test } from "vitest";
import { partitionPoint } from "../src/index.ts";

test("finds as many items before the point as a count does", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20)), fc.nat(21), (numbers, sought) => {
      const isBefore = (number) => number < sought;
      const sorted = numbers.toSorted((a, b) => a - b);
      expect(partitionPoint(sorted, isBefore)).toBe(numbers.filter(isBefore).length);
    }),
    { seed: 1 },
  );
});
