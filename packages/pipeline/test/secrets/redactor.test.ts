import { expect, it } from "vitest";
import { KEY_LINES, PEM, redact, SECRET } from "./places.ts";

const filler = (length) => "waiting ".repeat(length / 8 + 1).slice(0, length);

it.each([
  [
    "open /home/marta/.terraformrc, owned by marta",
    "open /home/REDACTED-user-1/.terraformrc, owned by REDACTED-user-1",
  ],
  ['"C:\\\\Users\\\\Marta Ruiz\\\\bin"', '"C:\\\\Users\\\\REDACTED-user-1\\\\bin"'],
  ["postgres://app:hunter22x@db.example.com/x", "postgres://REDACTED-user-1:REDACTED-1@db.example.com/x"],
  ["/home/terraform/bin: terraform apply", "/home/REDACTED-user-1/bin: terraform apply"],
  ["  Who:       marta@laptop\r\n", "  Who:       REDACTED-user-1\r\n"],
  [
    "\\nmarta@example.com, b@example.com, marta%40example.com",
    "\\nREDACTED-email-1, REDACTED-email-2, REDACTED-email-1",
  ],
  [
    "bucket-123456789012 arn:aws:iam::123456789012:user/marta",
    "bucket-REDACTED-account-1 arn:aws:iam::REDACTED-account-1:user/REDACTED-user-1",
  ],
  ["GET /subscriptions/00000000-0000-0000-0000-000000000001/x", "GET /subscriptions/REDACTED-account-1/x"],
  ["projects/shop-prod-1/zones in shop-prod-1", "projects/REDACTED-account-1/zones in REDACTED-account-1"],
  [
    "@caller=github.com/a/b@v0.26.0/server.go:8 git@github.com:a/b",
    "@caller=github.com/a/b@v0.26.0/server.go:8 git@github.com:a/b",
  ],
])("rewrites %j", async (text, expected) => {
  expect(await redact(text)).toBe(expected);
  expect(await redact(expected)).toBe(expected);
});

it("masks a value long before the place that gives it away, once it has studied the log", async () => {
  const text = `refused ${SECRET} ${filler(2_700_000)} password=${SECRET}`;
  expect(await redact(text)).toBe(text.replaceAll(SECRET, "REDACTED-1"));
  expect(await redact(text, { study: false })).toBe(text.replace(`=${SECRET}`, "=REDACTED-1"));
});

it.each([
  "2025-01-01T10:00:00.1234567Z ",
  "[2025-01-01T10:00:00.123Z] ",
  "10:00:00.123 STDERR [db] terraform: ",
  "10:00:00.123 STDERR [db] terraform-1.5: ",
  "time=2025-01-01T10:00:00Z level=stderr prefix=db tf-path=terraform msg=",
])("masks a phrase, a command and a key that are wrapped under the prefix %j", async (prefix) => {
  const log = [
    '2025-01-01T10:00:00.000Z [INFO]  CLI args: []string{"terraform", "apply", "-var", "password=correct horse battery9"}',
    "│ Error: the server refused correct horse",
    "│ battery9 in: aws rds modify-db-instance --master-user-password",
    `│ ${SECRET} and`,
    ...[PEM[0], ...KEY_LINES.join("").match(/.{1,20}/g), PEM.at(-1)].map((line) => `│ ${line}`),
  ];
  const redacted = await redact(log.map((line) => `${prefix}${line}\n`).join(""));
  expect(redacted).not.toMatch(/horse|battery|s3cret/);
  for (const piece of KEY_LINES.join("").match(/.{1,20}/g)) expect(redacted).not.toContain(piece);
  expect(redacted.split("\n").filter((line) => line.startsWith(prefix))).toHaveLength(log.length);
});

it("masks a key whose lines each have a prefix", async () => {
  const lines = (texts) =>
    texts.map((text) => `2024-01-15T09:52:26.663Z [DEBUG] provider.terraform-provider-tls: ${text}\n`).join("");
  expect(await redact(lines(PEM))).toBe(lines([PEM[0], ...KEY_LINES.map((_, at) => `REDACTED-${at + 1}`), PEM.at(-1)]));
});

it("loses nothing and misses nothing where two windows meet", async () => {
  const middle = ` 🙂 Authorization: Bearer ${SECRET} 🙂 `;
  for (let shift = 0; shift <= middle.length; shift += 5) {
    const text = filler(2 ** 18 - shift) + middle + filler(40_000);
    expect((await redact(text, { study: false })) === text.replace(SECRET, "REDACTED-1"), `shift ${shift}`).toBe(true);
  }
});

it("refuses what it cannot read as text", async () => {
  const utf16 = Buffer.from(`password=${SECRET}`, "utf16le").toString();
  await expect(redact(utf16)).rejects.toThrow("cannot be redacted");
});
