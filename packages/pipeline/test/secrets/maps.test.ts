import { runOf } from "@tftrace/harness";
import fc from "fast-check";
import { expect, it } from "vitest";
import { redact, SECRET } from "./places.ts";

const VALUES = ["hunter22x", "my old pass phrase", "blue sky 7", "user admin", "pin 4711 here", SECRET];
const PLACEHOLDERS = VALUES.map((_, index) => `REDACTED-${index + 1}`);

const manifest = ([word, phrase, quoted, first, second, last]) =>
  `kind: Secret\nstringData:\n  db: ${word}\n  phrase: ${phrase}\n  quoted: "${quoted}"\n  conf: |\n    ${first}\n\n    ${second}\n  last: ${last}`;
const withSiblings = (yaml) => `${yaml}\ntype: Opaque\nmetadata:\n  name: shop-db`;
const withCrlf = (yaml) => withSiblings(yaml).replaceAll("\n", "\r\n");
const stamp = (index) => `2025-01-01T10:00:${String(index).padStart(2, "0")}.000Z [DEBUG]`;
const eachLine = (text, write) => text.split("\n").map(write).join("\n");
const relayed = (text) =>
  eachLine(text, (line, index) => `${stamp(index)} provider.terraform-provider-kubectl: ${line}`);
const provisioned = (text) => eachLine(text, (line) => `terraform_data.a (local-exec): ${line}`);

it.each([
  ["as it is", withSiblings],
  ["with CRLF", withCrlf],
  ["in a log's field", (yaml) => `${withSiblings(yaml).replace(/^/gm, "  | ")}\n   timestamp=1`],
  ["in a plan", (yaml) => withSiblings(yaml).replace(/^/gm, "      +   ")],
  ["in a string", (yaml) => `yaml=${JSON.stringify(withSiblings(yaml))} id=1`],
  ["in a string, with CRLF", (yaml) => `yaml=${JSON.stringify(withCrlf(yaml))} id=1`],
  ["at the end of a string in a string", (yaml) => JSON.stringify(JSON.stringify({ yaml, next: "kept" }))],
  ["one record a line", (yaml) => relayed(withSiblings(yaml))],
  ["from a provisioner", (yaml) => provisioned(withSiblings(yaml))],
  [
    "among other records",
    (yaml) => eachLine(provisioned(withSiblings(yaml)), (line) => `${line}\n${stamp(1)} state: saved`),
  ],
])("every value of a Secret's YAML goes, however plain, and nothing after them: %s", async (_, written) => {
  expect(await redact(written(manifest(VALUES)))).toBe(written(manifest(PLACEHOLDERS)));
});

const plan = ([first, second, third, fourth, fifth, sixth]) => `
  ~ resource "kubernetes_manifest" "shop" {
      ~ manifest = {
          ~ data       = {
              ~ changed = "${first}" -> "${second}" # forces replacement
              + hidden  = (sensitive value)
              ~ later   = "${third}" -> (known after apply)
              + file    = <<-EOT
                    ${fourth}

                EOT
                # (2 unchanged attributes hidden)
              + json    = jsonencode(
                    {
                      + "a b" = "${fifth}"
                    }
                )
              - "my old" = "${sixth}" -> null
            }
            kind       = "Secret"
            name       = "shop-db-7Hq2"
        }
    }`;

it.each([
  ["a plan", plan],
  ["Go's %v", (values) => `map[data:map[${values.map((each, at) => `k${at}:${each}`).join(" ")}] kind:Secret name:a7]`],
  ["Go's %#v", ([one]) => `{"data":map[string]interface {}{"db":"${one}"}, "kind":"Secret"}`],
  [
    "YAML on one line",
    ([one, two, three]) => `kind: 'Secret'\ndata: { a: ${one}, b: ${two}, c: '${three}' }\nname: a7`,
  ],
  [
    "JSON, one record a line",
    ([one, two]) => relayed(`{\n  "stringData": {\n    "a": "${one}",\n    "b": "${two}"\n  }\n}`),
  ],
  ["YAML with a comment on its name", ([one]) => `stringData: # for the shop\n  db: ${one}`],
  [
    "nested JSON",
    ([one, two, three]) =>
      JSON.stringify({ lease_duration: 60, data: { a: [one, { b: two }], "c d": three }, mount: "kv-7Hq2" }),
  ],
  ["YAML with an anchor", ([one]) => `stringData: &shared\n  db: ${one}`],
  ["YAML with a tab", ([one, two]) => `stringData:  \n  a:\t${one}\n  b: ${two}`],
])("every value of a Secret goes, and nothing else, in %s", async (_, written) => {
  expect(await redact(written(VALUES))).toBe(written(PLACEHOLDERS));
});

it.each([
  ["a comment", "  # for the shop", "  REDACTED-2"],
  ["a comment with another indent", "# for the shop", "REDACTED-2"],
  ["Helm's directive", "  {{- if .Values.db }}", "  REDACTED-2"],
  ["Terraform's directive", "%{ if db }", "REDACTED-2"],
  ["a quotation mark within a value", "  b: 'it''s a phrase'", "  b: REDACTED-2"],
  ["a long value", `  b: ${"bundle ".repeat(3000)}`, "  b: REDACTED-2"],
])("%s does not end a Secret's YAML", async (_, line, masked) => {
  const written = (first, between, last) =>
    `kind: Secret\nstringData:\n  a: ${first}\n${between}\n  c: ${last}\ntype: Opaque`;
  expect(await redact(written("hunter22x", line, "hunter33x"))).toBe(written("REDACTED-1", masked, "REDACTED-3"));
});

it("nor does any escape within a value, however deep in strings it is", async () => {
  const escapes = fc.array(fc.constantFrom("\\", "n", "r", '"', "\t", "x"), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(escapes, fc.integer({ min: 0, max: 3 }), async (letters, depth) => {
      const quoted = (text, times = depth) => (times === 0 ? text : quoted(JSON.stringify(text), times - 1));
      const written = (first, last) => quoted(`stringData:\n  a: ${first}\n  b: ${last}\nkind: Secret`);
      expect(await redact(written(`old${letters.join("")}`, "hunter22x"))).toBe(written("REDACTED-1", "REDACTED-2"));
    }),
    { seed: 18, numRuns: 150 },
  );
});

it("the end of a script's own heredoc does not end that of the plan", async () => {
  const written = (lines) => `stringData = {\n  run = <<-EOT\n      ${lines.join("\n      ")}\n  EOT\n}`;
  expect(await redact(written(["cat <<EOT", "EOT", "login hunter22x"]))).toBe(written(PLACEHOLDERS.slice(0, 3)));
});

it("a value in parentheses goes, unless it is a plan's word for one", async () => {
  const written = ([one, two, three]) => `stringData: { a: ${one}, b: ${two}, c: (sensitive), d: ${three} }`;
  expect(await redact(written(["(old)Tr0ub4dor", "(hunter)", "hunter22x"]))).toBe(written(PLACEHOLDERS));
});

it("a nested value that is cut short goes, and the fields after it stay", async () => {
  const written = ([one, two]) =>
    `body=\n  | {"stringData":{"a":["${one}","${two}\n   http.duration=4711 tf_rpc="ReadResource"\n${stamp(1)} done]`;
  expect(await redact(written(VALUES))).toBe(written(PLACEHOLDERS));
});

it("a sentence after a line that ends in a map's name stays", async () => {
  const log = "Check these variables:\n  region: must be one of those that the account has";
  expect(await redact(log)).toBe(log);
});

it("the stamp of the next record is no member of a map", async () => {
  const log = `${stamp(1)} kind: Secret, data:\n${stamp(2)} done\n${stamp(3)} environment:\n${stamp(4)} done`;
  expect(await redact(log)).toBe(log);
});

it.each([
  ["a provider", relayed],
  ["a provisioner", provisioned],
])("a report masks the values of a Secret that %s prints a line at a time", async (_, written) => {
  const encoded = btoa(SECRET);
  const lines = written(`data:\n  user: admin\n  db: ${encoded}\nkind: Secret`);
  const log = `${stamp(0)} Terraform version: 1.9.0\n${lines}\n╷\n│ Error: ${encoded} is ${SECRET}\n╵\n`;
  expect((await runOf(log)).errors[0].summary).toMatch(/^REDACTED-\d is REDACTED-\d$/);
});
