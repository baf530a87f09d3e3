import { expect, test } from "vitest";
import { absoluteStart } from "../src/run/start.ts";

const start = (startedAt, options = {}) =>
  new Date(absoluteStart({ startedAt, resolutionMs: 1 }, options)).toISOString();

test("what the log says outranks the options", () => {
  expect(start("2026-01-02T01:00:00.250+03:00", { utcOffset: "Z", date: "2020-01-01" })).toBe(
    "2026-01-01T22:00:00.250Z",
  );
});

test("a zone or a day that the log lacks is asked for, never assumed", () => {
  expect(() => start("2019-09-17T18:31:11")).toThrow(/Give its time zone with --option utcOffset/);
  expect(() => start("15:47:02.870")).toThrow(/--option date=.* and .*--option utcOffset/);
  expect(start("2019-09-17T18:31:11", { utcOffset: "-05:30" })).toBe("2019-09-18T00:01:11.000Z");
  expect(start("15:47:02.870", { utcOffset: "Z", date: "2026-03-04" })).toBe("2026-03-04T15:47:02.870Z");
  expect(() => start("15:47:02.870", { utcOffset: "Z", date: "2026-13-04" })).toThrow(/is not a time/);
});
