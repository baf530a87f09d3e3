import { Readable } from "node:stream";
import { recorded, registryWith, stamped, WRAPPERS } from "@tftrace/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Secrets, surveyor } from "../../src/internal.ts";
import { startLog } from "../../src/log-reading.ts";
import { KEY_LINES, PEM, PLACES, SECRET } from "./places.ts";

const builtIns = registryWith();
/** Long enough for the wrappers to learn that the log is bare. */
const OPENING = stamped(`0 [INFO] Terraform version: 1.9.0\n${"0 [TRACE] Attaching nothing\n".repeat(500)}`);
const PROVIDER = "provider.terraform-provider-acme_v1.0.0:";

/** A scout on this thread, which is ready after so many characters and fails after so many pieces. */
function scoutFrom(start, lasts = Infinity) {
  const scout = {
    surveys: 0,
    isDismissed: false,
    isReady: ({ read }) => read >= start,
    async survey(text, firstLine) {
      scout.search ??= surveyor(builtIns, firstLine);
      return scout.surveys++ < lasts ? structuredClone(scout.search(text)) : undefined;
    },
    dismiss() {
      scout.isDismissed = true;
    },
  };
  return scout;
}

/** All that reading these pieces teaches of their secrets. */
async function learn(pieces, scout, registry = builtIns) {
  const secrets = new Secrets(registry);
  const records = [];
  const record = ({ line }, kinds) => records.push([line, kinds, secrets.version]);
  const log = await startLog({ registry, scout }, secrets, { event() {}, record });
  for await (const text of log.through?.(Readable.from(pieces)) ?? pieces) log.write(text);
  log.end();
  return { records, traffic: secrets.traffic, mask: (text) => secrets.masker().mask(text, []) };
}

const cut = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, "g"));

async function expectTheSame(pieces, scout, registry) {
  const scouted = await learn(pieces, scout, registry);
  expect(scout.surveys).toBeGreaterThan(0);
  expect(scouted.records).toEqual((await learn(pieces, undefined, registry)).records);
  return scouted;
}

test.each(["aws-slow-plan-tf-1.15.5", "secrets-tf-1.15.5-merged", "secrets-tf-0.11.14", "throttled-tf-1.15.5-debug"])(
  "wherever a scout joins %s, and however that is cut, the same is learnt",
  async (name) => {
    const log = OPENING + recorded(name);
    await fc.assert(
      fc.asyncProperty(fc.nat(log.length >> 1), fc.integer({ min: 50, max: 20_000 }), async (start, size) => {
        await expectTheSame(cut(log, size), scoutFrom(start));
      }),
      { seed: 1, numRuns: 5 },
    );
  },
);

const TEXT_FORMS = Object.keys(WRAPPERS).filter((name) => typeof WRAPPERS[name](OPENING) === "string");

test.each(TEXT_FORMS)("a log that turns into this after the scout has joined: %s", async (name) => {
  await expectTheSame([OPENING, ...cut(WRAPPERS[name](recorded("secrets-tf-1.15.5-merged")), 5000)], scoutFrom(0));
});

test("each place of a secret gives it away as without a scout, on one line or relayed line by line", async () => {
  const relayed = (text) => text.replace(/^/gm, `1 [DEBUG] ${PROVIDER} `);
  for (const [, text] of PLACES) {
    const log = stamped(`1 [DEBUG] a\n1 [DEBUG] ${PROVIDER} ${text}\n${relayed(text)}\n2 [DEBUG] done\n`);
    const { mask } = await expectTheSame([OPENING, log], scoutFrom(0));
    expect(mask(`refused ${SECRET}.`), text).toBe("refused REDACTED-1.");
  }
});

test("past the start, which the wrappers see, the reader is spared nearly all of the search", async () => {
  const pieces = cut(recorded("aws-slow-plan-tf-1.15.5").repeat(10), 5000);
  const scout = scoutFrom(0);
  expect((await learn(pieces, scout)).traffic).toBeLessThan((await learn(pieces)).traffic / 20);
  expect(scout.isDismissed).toBe(true);
});

test("a key that began before the scout joined is followed to its end", async () => {
  const lines = [...PEM, "done"].map((line) => stamped(`1 [DEBUG] ${PROVIDER} ${line}\n`));
  const { mask } = await expectTheSame([OPENING + lines[0] + lines[1], lines.slice(2).join("")], scoutFrom(0));
  expect(mask(KEY_LINES[1])).toMatch(/^REDACTED-\d$/);
});

test("half a line is not taken for the whole, though its message is the same", async () => {
  const before = stamped(`1 [DEBUG] ${PROVIDER} `);
  const rest = `2025/01/01 10:00:01 [TRACE] password=${SECRET}\n${stamped("2 [DEBUG] done\n")}`;
  const { mask } = await expectTheSame([OPENING + before, rest], scoutFrom(0));
  expect(mask(SECRET)).toBe("REDACTED-1");
});

test("what a wrapper has changed is searched again, though its length is the same", async () => {
  const wrapper = {
    name: "acme",
    description: "Acme",
    start: ({ pass }) => ({
      line: (line) => pass(line.text.startsWith("Drowssap") ? line.replace(/Drowssap/g, "password") : line),
      isIdle: () => true,
    }),
  };
  const registry = registryWith({ name: "acme", apiVersion: 1, wrappers: [wrapper] });
  const log = stamped(`1 [DEBUG] a\n1 [DEBUG] ${PROVIDER} sent\nDrowssap=${SECRET}\n2 [DEBUG] a\n2 [DEBUG] b\n`);
  expect((await expectTheSame([OPENING, log], scoutFrom(0), registry)).mask(SECRET)).toBe("REDACTED-1");
});

test("a key that begins after the scout has joined is followed into a line that the reader searches", async () => {
  const lines = ["a", ...PEM.with(2, `\x1b[0m${KEY_LINES[1]}`), "done"];
  const log = stamped(lines.map((line) => `1 [DEBUG] ${PROVIDER} ${line}\n`).join(""));
  expect((await expectTheSame([OPENING, log], scoutFrom(0))).mask(KEY_LINES[1])).toMatch(/^REDACTED-\d$/);
});

test("a record that the scout has cut otherwise is searched again", async () => {
  const scout = scoutFrom(0);
  const { survey } = scout;
  scout.survey = (text, firstLine) => survey(text.replace(`password=${SECRET}`, ""), firstLine);
  const log = stamped(`1 [DEBUG] a\n1 [DEBUG] ${PROVIDER} sent\n  password=${SECRET}\n2 [DEBUG] b\n`);
  expect((await expectTheSame([OPENING, log], scout)).mask(SECRET)).toBe("REDACTED-1");
});

test("no scout joins a file whose lines end in CR alone", async () => {
  const scout = scoutFrom(0);
  await learn(cut(recorded("aws-slow-plan-tf-1.15.5").replaceAll("\n", "\r"), 70_000), scout);
  expect(scout.surveys).toBe(0);
});

test("the reader goes on by itself when the scout fails", async () => {
  const scout = scoutFrom(0, 20);
  await expectTheSame(cut(recorded("aws-slow-plan-tf-1.15.5"), 5000), scout);
  expect(scout.surveys).toBeGreaterThan(20);
});
