import { definePlugin } from "@tftrace/core";
import { runOf } from "@tftrace/harness";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { maskEvent } from "../../src/internal.ts";
import { redact } from "./places.ts";
import { HEAD, maskedAfter, maskerAfter, STAMP, WRITERS } from "./relayed.ts";

const OTHER = `${STAMP} [TRACE] statemgr.Filesystem: state has changed\n  so it is written`;
const VALUES = ["hunter22x", "my old pass phrase", "blue: sky & sea 7", '"user": "pin 4711",'];
const ENCODED = "q83v/wABAgMEBQYHCAkK/w==";
const PLACEHOLDERS = VALUES.map((_, index) => `REDACTED-${index + 1}`);

const yaml = ([word, phrase, quoted, text]) => [
  "stringData:",
  `  db: ${word}`,
  "# for the shop",
  `  phrase: ${phrase}`,
  `  quoted: "${quoted}"`,
  "  conf: |",
  `    ${text}`,
  "metadata:",
  "  name: shop-db-7Hq2",
];
const json = (values) =>
  JSON.stringify({ stringData: { ...values }, metadata: { name: "shop-db-7Hq2" } }, null, 2).split("\n");

describe.each(Object.entries(WRITERS))("a Secret that %s prints a line at a time", (_, write) => {
  it.each([
    ["YAML", yaml],
    ["JSON", json],
  ])("loses its values to redact, and nothing else, in %s", async (_, manifest) => {
    const written = (values) => [HEAD, ...manifest(values).map((line) => write(line))].join("\n");
    expect(await redact(written(VALUES))).toBe(written(PLACEHOLDERS));
  });

  it("gives them away to a report, whatever records come between its lines", async () => {
    const gaps = fc.array(fc.nat(30), { minLength: 12, maxLength: 12 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(yaml, json), gaps, async (manifest, between) => {
        const lines = manifest(VALUES).flatMap((line, at) => [write(line), ...Array(between[at]).fill(OTHER)]);
        const quoted = (values) => `${values.join("; ")}; shop-db-7Hq2; so it is written`;
        expect(await maskedAfter(lines, quoted(VALUES))).toBe(quoted(PLACEHOLDERS));
      }),
      { seed: 18, numRuns: 20 },
    );
  });

  it.each([
    ["a value that reads as a name", ["stringData:", "  db: %s"], "correct-horse-battery"],
    ["an ordinary word", ["stringData:", "  pin: %s"], "marmalade"],
    ["a member of JSON", ["{", '  "stringData": {', '    "db": "%s",'], "correct-horse-battery"],
    ["a line of a file", ["stringData:", "  conf: |", "    %s"], "staple.gun.seven"],
    ["a word that is a whole file", ["stringData:", "  conf: |", "    %s"], "marmalade"],
    ["an item of a JSON list", ["{", '  "passwords": [', '    "%s",'], "marmalade"],
    ["an item of a list", ["passwords:", "- %s"], "marmalade"],
  ])("loses %s where its line is quoted alone", async (_, lines, value) => {
    const printed = lines.map((line) => write(line.replace("%s", value)));
    const [last, masked] = [value, "REDACTED-1"].map((each) => lines.at(-1).replace("%s", each));
    const masker = await maskerAfter(printed);
    expect(masker.mask(last)).toBe(masked);
    expect(masker.mask(`${last} @module="ui"`)).toBe(`${masked} @module="ui"`);
    const event = { kind: "provisioner", address: "a_x.b", name: "local-exec", output: last.trim() };
    expect(maskEvent(event, masker).output).toBe(masked.trim());
  });

  it.each([
    [["stringData:", "  db: shop-db"], "namespace: shop-db, db: shop-db-2, db: shop-dbs, db: shop-db.example.com"],
    [["stringData:", "  name: admin"], "rolename: admin, user_name: admin"],
    [["stringData:", "  ignore: |", "    main.tf"], "main.tf"],
    [["stringData:", "  hosts: |", "    registry.terraform.io"], "  registry.terraform.io/hashicorp/aws"],
  ])("keeps a plain value of %j in other text", async (lines, text) => {
    expect(
      await maskedAfter(
        lines.map((line) => write(line)),
        text,
      ),
    ).toBe(text);
  });

  it("keeps the plain values of a data map, which may be a ConfigMap's", async () => {
    const lines = ["data:", "  mode: fast and safe for all", `  db: ${ENCODED}`].flatMap((line) => [
      write(line),
      OTHER,
    ]);
    expect(await maskedAfter(lines, `fast and safe for all, ${ENCODED}`)).toBe("fast and safe for all, REDACTED-1");
  });

  it.each([
    ["data, once the kind is known", ["kind: Secret", "metadata:", "  name: a", "data:", "  db: my old pass phrase"]],
    ["Vault's data", ["{", '  "lease_duration": 0,', '  "data": {', '    "db": "my old pass phrase"']],
    ["an item of a list", ["- stringData:", "    db: my old pass phrase"]],
    ["a map of passwords", ["{", '  "passwords": {', '    "db": "my old pass phrase"']],
    ["a JSON list of passwords", ["{", '  "passwords": [', '    "first",', '    "my old pass phrase"']],
    ["a YAML list of passwords", ["passwords:", "- first", "- my old pass phrase"]],
    ["an output's map of passwords", ["passwords = tomap({", '  "db" = "my old pass phrase"']],
    ["a Secret in a list of them", ["secrets:", "  - kind: Secret", "    data:", "      db: my old pass phrase"]],
    ["a diff", ["+stringData:", "+  db: my old pass phrase"]],
    ["a value with an anchor and a comment", ["stringData:", "  db: &db my old pass phrase # for the shop"]],
  ])("gives away %s", async (_, lines) => {
    const printed = lines.flatMap((line) => [write(line), OTHER]);
    expect(await maskedAfter(printed, "not my old pass phrase")).toBe("not REDACTED-1");
  });

  it.each([
    ["the name of a secret", ["secrets:", "- name: regcred-x7k2p9"], "regcred-x7k2p9"],
    [
      "what follows a list",
      ["{", '  "tokens": [', '    "first"', "  ],", '  "note": "for all to see"'],
      "for all to see",
    ],
    ["a name", ["stringData:", "  namespace: kube-system"], "kube-system"],
    ["a key within a file", ["stringData:", "  conf: |", '    "@timestamp": "now"'], '"@timestamp":"2025"'],
    [
      "the next object's data",
      ["kind: Secret", "apiVersion: v1", "data:", "  a: one for all to see"],
      "one for all to see",
    ],
    [
      "what follows a heading",
      ["stringData:", "  a: b", "Request:", "  Bucket: one for all to see"],
      "one for all to see",
    ],
  ])("does not take %s out of other text", async (_, lines, text) => {
    const printed = lines.flatMap((line) => [write(line), OTHER]);
    expect(await maskedAfter(printed, text)).toBe(text);
  });
});

it("the data of any API keeps its values", async () => {
  const lines = ["{", '  "data": {', '    "size": "Standard_D2s_v3"'].map((line) =>
    WRITERS["a provisioner, with -json"](line),
  );
  expect(await maskedAfter(lines, "Standard_D2s_v3")).toBe("Standard_D2s_v3");
});

it("a provider's own stamp on the first line hides no map from redact", async () => {
  const written = (value) =>
    ["2025/01/01 10:00:00 [DEBUG] stringData:", `  a: ${value}`].map((line) => WRITERS["a provider"](line)).join("\n");
  expect(await redact(written("my old pass phrase"))).toBe(written("REDACTED-1"));
});

it("a quotation mark within a value does not end it", async () => {
  const written = (value) =>
    ["stringData:", `  a: ${value}`].map((line) => WRITERS["a provisioner, with -json"](line)).join("\n");
  expect(await redact(written("'it''s a phrase'"))).toBe(written("REDACTED-1"));
});

it("a map without members raises no warning", async () => {
  const log = `${HEAD}\n${WRITERS["a provisioner, with -json"]("stringData:")}\n`;
  expect((await runOf(log)).findings.map(({ rule }) => rule)).not.toContain("secret-in-log");
});

it("two provisioners' lines are told apart", async () => {
  const write = WRITERS["a provisioner, with -json"];
  const written = (value) =>
    [
      write("stringData:", "a.a"),
      write("Step 1", "b.b"),
      write("  took: two long hours", "b.b"),
      write(`  db: ${value}`, "a.a"),
    ].join("\n");
  expect(await redact(written("my old pass phrase"))).toBe(written("REDACTED-1"));
});

it("a plan that follows a Secret's last line is no part of it", async () => {
  const plan = ['  + resource "terraform_data" "shop" {', '      + input = "for all to see"', "    }"];
  const lines = ["stringData:", "  db: hunter22x", "Terraform will perform the following actions:", ...plan];
  const printed = lines.map((line) => WRITERS["a provider"](line));
  expect(await maskedAfter(printed, `hunter22x ${plan.join("")}`)).toBe(`REDACTED-1 ${plan.join("")}`);
});

it("a plugin's finder is handed its memo with the next record only", async () => {
  const find = ({ text, offsets, memo, toBeContinued }) => {
    if (offsets.length > 0) toBeContinued(Number(text.at(-1)));
    return memo ? [{ start: 0, end: memo }] : [];
  };
  const plugin = definePlugin({
    apiVersion: 1,
    name: "pins",
    secrets: [{ name: "pins", description: "A pin", keywords: ["pin of length"], find }],
  });
  const lines = ["pin of length 7", "4711abc and more", "0815xyz and more"].map((line) => `${STAMP} [INFO]  ${line}`);
  expect(await maskedAfter(lines, "4711abc 0815xyz", [plugin])).toBe("REDACTED-1 0815xyz");
});

it.each([
  [["  db: correct-horse-battery"], "db: REDACTED-1"],
  [["  file: |", "    correct-horse-battery"], "REDACTED-1"],
])(
  "the last line of a provisioner that hangs is masked, also as part of a record above it: %j",
  async (map, masked) => {
    const lines = ["stringData:", ...map].map((line) => WRITERS["a provisioner"](line));
    const started = ["terraform_data.a: Creating...", "terraform_data.a: Provisioning with 'local-exec'..."];
    const run = await runOf([HEAD, ...started, ...lines, ""].join("\n"));
    expect(run.openProvisioners[0].lastOutput).toBe(masked);
    expect(JSON.stringify(run)).not.toContain("correct-horse");
  },
);

it("a plugin's finder can give a lead too", async () => {
  const find = ({ offsets: [at] }) => [{ start: at + 11, end: at + 15, grade: "opaque", lead: "door " }];
  const secrets = [{ name: "doors", description: "A door's code", keywords: ["front door"], find }];
  const plugin = definePlugin({ apiVersion: 1, name: "doors", secrets });
  const masked = await maskedAfter([`${STAMP} [INFO]  front door 4711`], "port 4711, door 4711", [plugin]);
  expect(masked).toBe("port 4711, door REDACTED-1");
});

it.each(Object.entries(WRITERS))("masks a YAML block that %s logs a line at a time", async (_, writer) => {
  const lines = [
    ...["db:", "  password: |", "    fakeword", "    fake horse staple", "  user: kept-user"],
    ...["  token: >-", "    host: kept-host", "    kept words"],
  ].map((line) => writer(line));
  const text = lines.join("\n");
  for (const masked of [await maskedAfter(lines, text), await redact(text)]) {
    expect(masked).not.toContain("fake");
    expect(masked).toMatch(/kept-user.*kept-host.*kept words/s);
  }
});
