import { reportOf } from "@tftrace/harness";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainTextOf } from "../../src/secrets/plain-text.ts";
import { redact } from "./places.ts";

const paint = (code, text) => `\x1b[${code}m${text}\x1b[0m`;
/** As `jq -C` prints an object. */
const painted = (fields) => [
  paint("1;39", "{"),
  ...Object.entries(fields).map(
    ([name, value]) => `  ${paint("34;1", `"${name}"`)}${paint("1;39", ": ")}${paint("0;32", `"${value}"`)},`,
  ),
  paint("1;39", "}"),
];
const fields = (password, secret) => ({ user: "shop", password, client_secret: secret });
const SECRETS = ["Zq8vLm2Xw9pT", "plainishsecretword"];
const STAMP = "2025-01-01T10:00:00.000Z";

const failure = (lines) =>
  JSON.stringify({
    "@level": "error",
    "@message": "Error: local-exec provisioner error",
    "@module": "terraform.ui",
    "@timestamp": STAMP,
    diagnostic: { severity: "error", summary: "local-exec provisioner error", detail: `Output: ${lines.join("\n")}` },
    type: "diagnostic",
  });
const inField = (quoted) => `${STAMP} [ERROR] vertex "a_x.b" error: refused: output=${quoted}`;

describe.each([
  ["in a message of -json", failure],
  ["as Go quotes them", (lines) => inField(JSON.stringify(lines.join("\n")).replaceAll("\\u001b", "\\x1b"))],
  ["in a string within a string", (lines) => inField(JSON.stringify(JSON.stringify({ log: lines.join("\n") })))],
])("colour codes %s", (_, written) => {
  const log = `${written(painted(fields(...SECRETS)))}\n`;

  it("stay in the redacted log, and the secrets between them go", async () => {
    expect(await redact(log)).toBe(`${written(painted(fields("REDACTED-1", "REDACTED-2")))}\n`);
  });

  it("hide no secret from a report", async () => {
    const errors = JSON.stringify((await reportOf(log)).runs[0].errors);
    expect(errors).toContain("shop");
    for (const secret of SECRETS) expect(errors).not.toContain(secret);
  });
});

it.each([
  ["tput's", "\x1b[1mpassword:\x1b(B\x1b[m %s"],
  ["a colour given with colons", "db_password: \x1b[38:5:208m%s\x1b[0m"],
])("nor does %s hide one", async (_, line) => {
  const coloured = line.replace("%s", SECRETS[0]);
  for (const log of [failure([coloured]), `╷\n│ Error: refused\n│ \n│ ${coloured}\n╵`]) {
    const outputs = [await redact(log), JSON.stringify((await reportOf(log)).runs[0].errors)];
    for (const output of outputs) expect(output).toMatch(/password:.*REDACTED-1/);
    expect(outputs.join()).not.toContain(SECRETS[0]);
  }
});

it("a known value is masked where a highlight runs through it, as grep's does", async () => {
  const redacted = await redact(failure(["password=Zq8vLm2Xw9pT", `found Zq8${paint("01;31", "vLm")}2Xw9pT here`]));
  expect(redacted).toBe(failure(["password=REDACTED-1", "found REDACTED-1 here"]));
});

it("any stretch of the plain text is found again among the codes", () => {
  const code = fc.constantFrom("\x1b[0m", "\\u001b[1;39m", "\\\\x1b[31m", "\\033[K", "");
  const parts = fc.array(fc.tuple(code, fc.stringMatching(/^[a-z:" ]{1,4}$/)), { minLength: 1 });
  fc.assert(
    fc.property(parts, fc.nat(), fc.nat(), (pairs, first, second) => {
      const text = `${pairs.flat().join("")}\x1b[0m`;
      const plain = plainTextOf(text);
      expect(plain.text).toBe(pairs.map(([, word]) => word).join(""));
      const [start, last] = [first, second].map((at) => at % plain.text.length).sort((a, b) => a - b);
      const [found] = plain.inOriginal([{ start, end: last + 1, value: "" }]);
      expect([text[found.start], text[found.end - 1]]).toEqual([plain.text[start], plain.text[last]]);
      expect(plainTextOf(`${text.slice(found.start, found.end)}\x1b[0m`).text).toBe(plain.text.slice(start, last + 1));
    }),
    { seed: 1 },
  );
});

it("masks JSON in a cell of CSV that is not the message, and leaves the row whole", async () => {
  const cell = (value) => `"${JSON.stringify(value).replaceAll('"', '""')}"`;
  const csv = (...values) =>
    `message,attributes\n${STAMP} [INFO]  Terraform version: 1.9.0,${cell({ note: "", ...fields(...values) })}\n`;
  expect(await redact(csv(...SECRETS))).toBe(csv("REDACTED-1", "REDACTED-2"));
});
