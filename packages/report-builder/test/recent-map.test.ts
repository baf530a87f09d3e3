import { expect, test } from "vitest";
import { RecentMap } from "../src/providers/recent-map.ts";

test("it always has the latest entries up to its limit, and never many more", () => {
  const map = new RecentMap(100);
  for (let number = 0; number < 1000; number++) {
    map.set(`key ${number}`, number);
    expect(map.has(`key ${Math.max(0, number - 99)}`)).toBe(true);
    expect(map.size).toBeLessThanOrEqual(110);
  }
});
