// Secrets that only the line around them, or the one before, gives away.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inLog, newSecrets, record, redact } from "./places.ts";
import { HEAD, maskedAfter, WRITERS } from "./relayed.ts";

const VALUE = "MapleTiger6646!";
const filled = (lines, value) => lines.map((line) => line.replaceAll("%s", value).replace("%b", "%s"));

const CONTAINER = ["env:", "  - name: DB_PASSWORD", "    value: %s", "  - name: MODE", "    value: Fast4Now!"];
const CLOUD_CONFIG = ["chpasswd:", "  list: |", "    %s", "  expire: false", "hostname: Web4You!"];
const toVault = (...body) => [
  "PUT /v1/kv/data/app HTTP/1.1",
  "X-Vault-Request: true",
  "Accept-Encoding: gzip",
  "{",
  ...body,
  "}",
  "-".repeat(53),
  "{",
  ' "next": "Fast4Now!"',
];

it.each([
  ["an entry of a plan", ["  + {", '      + name  = "DB_PASSWORD"', '      + value = "%s"', "    },"]],
  ["a block with more members", ['  + name      = "API_TOKEN"', '  + namespace = "aws:env"', '  + value     = "%s"']],
  ["a changed entry", ['    name  = "DB_PASSWORD"', '  ~ value = null -> "%s"']],
  ["a header's values", ['  + http_header_name = "X-Origin-Secret"', "  + values = [", '      + "%s",', "    ]"]],
  ["YAML", CONTAINER],
  ["YAML in a diff", ["      - name: DB_PASSWORD", "    -   value: %s", "    +   value: %s"]],
  ["YAML in a string", [String.raw`Values:["env:\n- name: DB_PASSWORD\n  value: %s\n"]`]],
  ["a command in a plan", ['  + "--requirepass",', '  + "%s",']],
  ["a command in YAML", ["  - --requirepass", "  - %s"]],
  ["cloud-init's logins", CLOUD_CONFIG],
  ["a server's settings", ["port 6379", "masterauth %s", "  auth_pass %s", "bindpw %s"]],
  ["Vault's table", ["Key          Value", "secret_id    %s"]],
  ["a pipe", ["echo -n '%s' | gcloud secrets versions add a --data-file=-"]],
  ["a pipe from printf", [String.raw`printf '%b\n' '%s' | docker login --password-stdin`]],
  ["quoted settings", ['requirepass "%s"', "define( 'AUTH_KEY',         '%s' );"]],
  [
    "the plugin framework's value",
    ['"password":tftypes.String<"%s">', 'Token:basetypes.StringValue{state:0x2, value:"%s"}'],
  ],
  [
    "a field after a word that could be a password",
    ['bad password: ClientSecret="%s"', '{Password:v1.DB{Token:"%s"}}'],
  ],
  ["Helm's complaint", ['Failed parsing key "auth.password" with value %s: key map "auth" has no value']],
  ["a write to Vault", toVault(' "data": {', '  "mysql": "%s"', " }").slice(0, -2)],
])("masks the secret in %s, there and wherever it recurs", async (_, lines) => {
  const written = (value) => inLog(["this:", ...filled(lines, value), `refused ${value}.`].join("\n"));
  expect(await redact(written(VALUE))).toBe(written("REDACTED-1"));
  const secrets = newSecrets();
  secrets.observe(record(["this:", ...filled(lines, VALUE)].join("\n")));
  expect(secrets.mask(`refused ${VALUE}.`)).toBe("refused REDACTED-1.");
});

it.each([
  ["the next entry", ['  { name = "DB_PASSWORD", valueFrom = "x" },', '  { value = "Fast4Now!" }']],
  ["the entry after a reference", ["- name: DB_PASSWORD", "  valueFrom: x", "- name: MODE", "  value: Fast4Now!"]],
  ["a later part of YAML", ["- name: registry-token", "tolerations:", "- effect: NoSchedule", "  value: Fast4Now!"]],
  ["a database's parameter", ['  + name  = "password_encryption"', '  + value = "scram-sha-256"']],
  ["a hidden value", ['  + name  = "DB_PASSWORD"', "  + value = (sensitive value)"]],
])("leaves %s alone", async (_, lines) => {
  const log = inLog(["this:", ...lines].join("\n"));
  expect(await redact(log)).toBe(log);
});

it("learns the value of a plan's entry, though each line is a record", async () => {
  const plan = ["Plan:", '  + name      = "DB_PASSWORD"', '  + namespace = "a"', `  + value     = "${VALUE}"`, "  }"];
  const secrets = newSecrets();
  for (const line of [...plan, '  + value = "Fast4Now!"']) secrets.observe(record(line, { level: undefined }));
  expect(secrets.mask(`${VALUE} Fast4Now!`)).toBe("REDACTED-1 Fast4Now!");
});

describe.each(Object.entries(WRITERS))("what %s prints a line at a time", (_, write) => {
  it.each([
    ["a container's environment", CONTAINER],
    ["cloud-init's logins", CLOUD_CONFIG],
    ["a write to Vault", toVault(' "smtp": "%s",', ' "type": "kv"')],
    ["a versioned write to Vault", toVault(' "cas": 0,', ' "data": {', '  "mysql": "%s"', " },", ' "type": "kv"')],
  ])("loses its secret and nothing else, in %s", async (_, lines) => {
    const written = (value) => filled(lines, value).map((line) => write(line));
    expect(await redact([HEAD, ...written(VALUE)].join("\n"))).toBe([HEAD, ...written("REDACTED-1")].join("\n"));
    expect(await maskedAfter(written(VALUE), `${VALUE} Fast4Now!`)).toBe("REDACTED-1 Fast4Now!");
  });
});

it("masks the new side of a changed password in a heredoc, though it reads as a name", async () => {
  const written = (before, after) => inLog(`this:\n    -   password: ${before}\n    +   password: ${after}`);
  expect(await redact(written("old-walrus-piano", "new-walrus-piano"))).toBe(written("REDACTED-1", "REDACTED-2"));
});

it.each(["password=%s&db=orders", "password=%s<BR>", "(Uid=a;Pwd={%s}): login failed"])(
  "remembers the password in %s, where its end is in doubt",
  (line) => {
    const secrets = newSecrets();
    secrets.observe(record(filled([line], VALUE)[0]));
    expect(secrets.mask(`refused ${VALUE}.`)).toBe("refused REDACTED-1.");
  },
);

it("masks a field whose name was taken for the value of the word before it", () => {
  expect(newSecrets().mask('config.credentials: Password1="hunter2xyzD"')).not.toContain("hunter2");
});

it("masks all of the JSON that a command takes in single quotation marks", () => {
  const command = (value) => `aws secretsmanager put-secret-value --secret-string '${value}' --secret-id a`;
  expect(newSecrets().mask(command(`{"user": "a", "mysql": "${VALUE}"}`))).toBe(command("REDACTED-1"));
});

const inGoJson = (text) => `{"a":"${text.replace(/[&<>]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)}"}`;

it.each([
  ["a file of settings", (password) => `[database]\npassword = ${password}\nport = 1`],
  ["such a file in Go's JSON", (password) => inGoJson(`b\\npassword = ${password}\\n`)],
  ["an environment in Go's JSON", (password) => inGoJson(`b\\nDB_PASSWORD=${password}\\n`)],
  ["a command in Go's JSON", (password) => inGoJson(`mysql --password $!${password} db`)],
  ["a URL in Go's JSON", (password) => inGoJson(`postgres://app:${password}@db:5432/app`)],
  ["a map of Go's", (password) => `map[auth:map[password:${password} username:app]]`],
])("masks a generated password without quotation marks in %s", (_, write) => {
  const middle = fc.stringMatching(/^[A-Za-z\d!@#$%&*()_=+[\]{}<>:?-]{12}$/);
  const secrets = newSecrets();
  fc.assert(
    fc.property(middle, (part) => {
      expect(secrets.masker().mask(write(`Q${part}x*z`))).not.toContain("x*z");
    }),
    { seed: 1, numRuns: 500 },
  );
});
