import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { recorded, registryWith, stamped, WRAPPERS } from "@tftrace/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets, surveyor } from "../../src/internal.ts";
import { startLog } from "../../src/log-reading.ts";
import { KEY_LINES, PEM, PLACES, SECRET } from "./places.ts";

const builtIns = registryWith();
const OPENING = stamped("0 [INFO] Terraform version: 1.9.0\n");
const PROVIDER = "provider.terraform-provider-acme_v1.0.0:";

/** A scout on this thread, which joins after so many characters and fails after so many batches. */
function scoutFrom(start, lasts = Infinity) {
  const search = surveyor(builtIns);
  const scout = {
    surveys: 0,
    length: 0,
    isDismissed: false,
    isWilling: ({ read }) => read >= start,
    async survey(texts) {
      scout.length += texts.wholes.join("").length;
      return scout.surveys++ < lasts ? structuredClone(search(structuredClone(texts))) : undefined;
    },
    dismiss() {
      scout.isDismissed = true;
    },
  };
  return scout;
}

/** All that a sink is told of these pieces, as it stood then, and what they teach of their secrets. */
async function learn(pieces, scout) {
  const secrets = new Secrets(builtIns);
  const told = [];
  const tell = (...given) => told.push(JSON.stringify([...given, secrets.version]));
  const log = await startLog({ registry: builtIns, scout }, secrets, { event: tell, record: tell });
  for await (const text of log.through?.(Readable.from(pieces)) ?? pieces) log.write(text);
  log.end();
  return { told, traffic: secrets.traffic, mask: (text) => secrets.masker().mask(text, []) };
}

const cut = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "g"));

async function expectTheSame(pieces, scout) {
  const scouted = await learn(pieces, scout);
  expect(scout.surveys).toBeGreaterThan(0);
  expect(scouted.told).toEqual((await learn(pieces)).told);
  return scouted;
}

test.each(["aws-slow-plan-tf-1.15.5", "secrets-tf-1.15.5-merged", "secrets-tf-0.11.14", "throttled-tf-1.15.5-debug"])(
  "wherever a scout joins %s, and however that is cut, the same is learnt",
  async (name) => {
    const log = recorded(name);
    await fc.assert(
      fc.asyncProperty(fc.nat(log.length >> 1), fc.integer({ min: 50, max: 20_000 }), async (start, size) => {
        await expectTheSame(cut(log, size), scoutFrom(start));
      }),
      { seed: 1, numRuns: 5 },
    );
  },
);

const TEXT_FORMS = Object.keys(WRAPPERS).filter((name) => typeof WRAPPERS[name](OPENING) === "string");

test.each(TEXT_FORMS)("the same is learnt of a log in this form: %s", async (name) => {
  await expectTheSame(cut(WRAPPERS[name](recorded("secrets-tf-1.15.5-merged")), 5000), scoutFrom(0));
});

test("each place of a secret gives it away as without a scout, on one line or relayed line by line", async () => {
  const relayed = (text) => text.replace(/^/gm, `1 [DEBUG] ${PROVIDER} `);
  for (const [, text] of PLACES) {
    const log = stamped(`1 [DEBUG] a\n1 [DEBUG] ${PROVIDER} ${text}\n${relayed(text)}\n2 [DEBUG] done\n`);
    const { mask } = await expectTheSame([OPENING, log], scoutFrom(0));
    expect(mask(`refused ${SECRET}.`), text).toBe("refused REDACTED-1.");
  }
});

test.each([
  ["bare", (log) => log],
  ["under a CI prefix", (log) => log.replace(/^/gm, "2025-01-01T10:00:00.0000000Z ")],
])("the reader is spared nearly all of the search of traffic that is %s", async (_, save) => {
  const pieces = cut(save(recorded("aws-slow-plan-tf-1.15.5").repeat(10)), 5000);
  const scout = scoutFrom(0);
  const [scouted, alone] = [await learn(pieces, scout), await learn(pieces)];
  // What the reader searches again is counted twice.
  expect(scouted.traffic - alone.traffic).toBeLessThan(alone.traffic / 20);
  expect(scout.length).toBeGreaterThan(alone.traffic * 0.9);
  expect(scout.isDismissed).toBe(true);
});

test("a key that began before the scout joined is followed to its end", async () => {
  const lines = [...PEM, "done"].map((line) => stamped(`1 [DEBUG] ${PROVIDER} ${line}\n`));
  const { mask } = await expectTheSame([OPENING + lines[0] + lines[1], lines.slice(2).join("")], scoutFrom(0));
  expect(mask(KEY_LINES[1])).toMatch(/^REDACTED-\d$/);
});

test("a key that begins after the scout has joined is followed to its end", async () => {
  const log = stamped(["a", ...PEM, "done"].map((line) => `1 [DEBUG] ${PROVIDER} ${line}\n`).join(""));
  expect((await expectTheSame([OPENING, log], scoutFrom(0))).mask(KEY_LINES[1])).toMatch(/^REDACTED-\d$/);
});

const LONG = cut(recorded("aws-slow-plan-tf-1.15.5").repeat(12), 50_000);

test("the reader goes on by itself when the scout fails", async () => {
  const scout = scoutFrom(0, 2);
  await expectTheSame(LONG, scout);
  expect(scout.surveys).toBeGreaterThan(3);
});

test("a scout may come and go", async () => {
  const scout = scoutFrom(0);
  let asked = 0;
  scout.isWilling = () => asked++ % 4 < 2;
  await expectTheSame(LONG, scout);
  expect(scout.surveys).toBeGreaterThan(3);
});

test("the reader gets only a few batches ahead of a slow scout", async () => {
  const scout = scoutFrom(0);
  const { survey } = scout;
  const unanswered = new Set();
  let most = 0;
  scout.survey = async (texts) => {
    most = Math.max(most, unanswered.add(texts).size);
    await setImmediate();
    unanswered.delete(texts);
    return survey(texts);
  };
  await expectTheSame(LONG, scout);
  expect(most).toBeGreaterThan(1);
  expect(most).toBeLessThan(scout.surveys);
});
