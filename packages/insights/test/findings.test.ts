import { planJson, recorded, recordedPlan, runOf } from "@tftrace/harness";
import { expect, test } from "vitest";
import { compare } from "../src/index.ts";

const NONE = { added: [], removed: [] };
const rulesOf = (findings) => findings.map(({ rule }) => rule);

const listing = (...addresses) =>
  planJson(
    [],
    addresses.map((address) => [address, "delete"]),
  );
const printing = (address) => `  # ${address} has been deleted\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n`;

test("no two forms of one plan differ in their findings", async () => {
  const runs = await Promise.all(["plan.txt", "plan.json", "plan.jsonl"].map((form) => runOf(recordedPlan(form))));
  for (const before of runs) for (const after of runs) expect(compare(before, after).findings).toEqual(NONE);
});

test("drift that the console does not print is neither new nor gone", async () => {
  const [text, json] = await Promise.all([runOf(printing("a_b.read")), runOf(listing("a_b.read", "a_b.unread"))]);
  expect([text, json].map(({ findings }) => rulesOf(findings))).toEqual([["drift"], ["drift"]]);
  expect(compare(text, json).findings).toEqual(NONE);
  expect(compare(json, text).findings).toEqual(NONE);
  expect(compare(text, json).notes.at(-1)).toMatch(/^Whether findings of drift are new is unknown/);
});

test("drift is new between two inputs of one kind", async () => {
  const { findings } = compare(await runOf(listing()), await runOf(listing("a_b.read")));
  expect(rulesOf(findings.added)).toEqual(["drift"]);
});

test("a failure is new after a success, whatever that was read from", async () => {
  const { findings } = compare(await runOf(recordedPlan("plan.json")), await runOf(recorded("failure-tf-0.12.31")));
  expect(rulesOf(findings.added)).toContain("resource-failed");
});
