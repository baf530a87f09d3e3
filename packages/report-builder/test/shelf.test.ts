import { recorded, recordedPlan, registryWith, reportOf } from "@tftrace/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { prepareAnalysis } from "../../pipeline/src/internal.ts";
import { isShelved } from "../src/index.ts";
import { appendedLog, logOf, times } from "./appended.ts";

function storeOf({ threshold = 0, room = Infinity } = {}) {
  const store = {
    threshold,
    puts: 0,
    fetches: 0,
    put(value) {
      if (store.puts >= room) return undefined;
      store.puts++;
      const copy = structuredClone(value);
      return () => {
        store.fetches++;
        return structuredClone(copy);
      };
    },
  };
  return store;
}

const bytesOf = (text) => ReadableStream.from([Buffer.from(text)]);

async function shelvedReport(log, store = storeOf(), options = {}) {
  const { read } = await prepareAnalysis({ registry: registryWith(), ...options }, { store });
  return read(bytesOf(log));
}

const inMemory = ({ runs }) => runs.filter((run) => !isShelved(run)).map(({ number }) => number);

test("in any order of commands the report is the same, byte for byte, also if the store fills up", async () => {
  let shelved = 0;
  await fc.assert(
    fc.asyncProperty(appendedLog, fc.option(fc.nat(60), { nil: Infinity, freq: 2 }), async (log, room) => {
      const report = await shelvedReport(log, storeOf({ room }));
      expect(JSON.stringify(report)).toBe(JSON.stringify(await reportOf(log)));
      shelved += report.runs.filter(isShelved).length;
    }),
    { seed: 1, numRuns: 80 },
  );
  expect(shelved).toBeGreaterThan(400);
});

test.each([
  ["saved plans and their applies", logOf(times(5, ["savedPlan", "apply"]).flat()), 2],
  ["traffic", recorded("aws-slow-plan-tf-1.15.5").repeat(5), 2],
  ["a stack", recorded("stack-tf-1.15.5-terragrunt-1.0.6-parallel").repeat(6), 4],
])("of %s, no pass takes a run back into memory", async (_, log, latest) => {
  const report = await shelvedReport(log);
  expect(JSON.stringify(report)).toBe(JSON.stringify(await reportOf(log)));
  expect(inMemory(report)).toHaveLength(latest);
});

test("nor does a further input, which may be of a run on the shelf", async () => {
  const log = recordedPlan("apply.txt").repeat(3) + logOf(times(3, "help"));
  const options = () => ({
    httpContent: false,
    with: [{ name: "plan.json", content: bytesOf(recordedPlan("plan.json")) }],
  });
  const report = await shelvedReport(log, storeOf(), options());
  expect(JSON.stringify(report)).toBe(JSON.stringify(await reportOf(log, options())));
  expect(report.runs.filter(({ joined }) => joined).map(isShelved)).toEqual([true]);
});

test("a short log never reaches the store, and nor does one long run before the last two", async () => {
  const [short, long] = [storeOf({ threshold: 1000 }), storeOf()];
  await shelvedReport(logOf(times(20, "plan")), short);
  await shelvedReport(logOf(times(3, "plan")), long);
  expect([short.puts, long.puts]).toEqual([0, 0]);
});

test("a list is fetched once while two runs are compared, and again after a third", async () => {
  const store = storeOf();
  const [first, second, third] = (await shelvedReport(logOf(times(6, "plan")), store)).runs;
  const [{ resources }, { resources: others }] = [first, second];
  const before = store.fetches;
  expect([first.resources === resources, second.resources === others, store.fetches]).toEqual([true, true, before]);
  expect(third.resources).toHaveLength(1);
  expect(first.resources).toEqual(resources);
  expect(store.fetches).toBe(before + 2);
});

test("a secret that only a later run gives away is masked in one that is on the shelf", async () => {
  const secret = "Tr0ub4dor-horse9";
  const failure = (title, text) =>
    `a_x.b: Creating...\n╷\n│ Error: ${title}\n│ \n│   with a_x.b,\n│   on main.tf line 1:\n│ \n│ ${text}\n╵\n`;
  const quoting = failure(`login refused for ${secret}`, "Try again.").repeat(3);
  const telling = failure(
    "failed",
    `Error running command 'dbtool --user admin --password\n│ ${secret}': exit status 1.`,
  );
  const report = await shelvedReport(quoting + telling + quoting);
  expect(inMemory(report)).toEqual([6, 7]);
  expect(report.runs[0].errors[0].summary).toBe("login refused for REDACTED-1");
  expect(JSON.stringify(report)).not.toContain(secret);
});
