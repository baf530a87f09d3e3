import { expect, it } from "vitest";
import { Redactor } from "../../src/internal.ts";
import { KEY_LINES, PEM, registry, SECRET } from "./places.ts";

async function* chunksOf(text) {
  for (let at = 0; at < text.length; at += 65_536) yield text.slice(at, at + 65_536);
}

async function redact(text, { study = true } = {}) {
  const redactor = new Redactor(registry);
  if (study) await redactor.study(chunksOf(text));
  const pieces = [];
  for await (const piece of redactor.redact(chunksOf(text))) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces).toString();
}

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

const manifest = ([word, phrase, quoted, first, second, last]) =>
  `kind: Secret\nstringData:\n  db: ${word}\n  phrase: ${phrase}\n  quoted: "${quoted}"\n  conf: |\n    ${first}\n\n    ${second}\n  last: ${last}`;
const withSiblings = (yaml) => `${yaml}\ntype: Opaque\nmetadata:\n  name: shop-db`;

it.each([
  ["as it is", withSiblings],
  ["with CRLF", (yaml) => withSiblings(yaml).replaceAll("\n", "\r\n")],
  ["in a log's field", (yaml) => `${withSiblings(yaml).replace(/^/gm, "  | ")}\n   timestamp=1`],
  ["in a plan", (yaml) => withSiblings(yaml).replace(/^/gm, "      +   ")],
  ["in a string", (yaml) => `yaml=${JSON.stringify(withSiblings(yaml))} id=1`],
  ["at the end of a string in a string", (yaml) => JSON.stringify(JSON.stringify({ yaml, next: "kept" }))],
])("every value of a Secret's YAML goes, however plain, and nothing after them: %s", async (_, written) => {
  const values = ["hunter22x", "my old pass phrase", "blue sky 7", "user admin", "pin 4711 here", SECRET];
  const placeholders = values.map((_, index) => `REDACTED-${index + 1}`);
  expect(await redact(written(manifest(values)))).toBe(written(manifest(placeholders)));
});

it("a comment does not end a Secret's YAML", async () => {
  expect(await redact("kind: Secret\nstringData:\n  # for the shop\n  db: hunter22x\ntype: Opaque")).toBe(
    "kind: Secret\nstringData:\n  REDACTED-1\n  db: REDACTED-2\ntype: Opaque",
  );
});

it("nor does one with another indent", async () => {
  expect(
    await redact("kind: Secret\nstringData:\n    # one\n  a: hunter22x\n# two\n  b: hunter33x\ntype: Opaque"),
  ).toBe("kind: Secret\nstringData:\n    REDACTED-1\n  a: REDACTED-2\nREDACTED-3\n  b: REDACTED-4\ntype: Opaque");
});
