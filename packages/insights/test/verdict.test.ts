import { recordedIn, runOf } from "@tftrace/harness";
import { expect, test } from "vitest";
import { summarize } from "../src/index.ts";

const recording = (name) => recordedIn("blame")(`${name}-tofu-1.11.5-ui`);

test.each([
  ["consolidated", "The apply failed: 5 resources failed."],
  ["consolidated-concise", "The run failed: at least 1 resource failed."],
])("of five errors that the console prints as one, %s", async (name, verdict) => {
  const run = await runOf(recording(name));
  expect(summarize(run).verdict).toBe(verdict);
  expect(run.errors).toMatchObject([{ detail: expect.stringMatching(/Output: boom \d$/) }]);
  expect(run.gaps).toContainEqual(
    expect.objectContaining({ about: "failures", message: expect.stringContaining("leaves out 4 similar errors") }),
  );
});

test("one error that stands alone counts in full", async () => {
  const run = await runOf(recording("consolidated-concise").replace(/\(and 4 more.*/, ""));
  expect(summarize(run).verdict).toBe("The run failed: 1 resource failed.");
});
