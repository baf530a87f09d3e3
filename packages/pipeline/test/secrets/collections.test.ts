import { registryWith } from "@tftrace/harness";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inLog, newSecrets, record, redact } from "./places.ts";

const VALUES = ["Tr0ub4dor-9x", "c0rrect7horse"];
const PLACEHOLDERS = ["REDACTED-1", "REDACTED-2"];
const cty = (value) => `cty.StringVal("${value}")`;
const inString = (text) => `body=${JSON.stringify(text)}`;

const NOTATIONS = {
  "a JSON map": ([a, b]) => `{"passwords":{"prod":"${a}","dev":"${b}"},"name":"shop-7Hq2"}`,
  "a JSON list": ([a, b]) => `{"AuthenticationMode":{"Passwords":["${a}","${b}"],"Type":"iam"}}`,
  "indented JSON": (values) => JSON.stringify({ tokens: values, note: "shop-7Hq2" }, null, 2),
  "JSON in a string": ([prod, dev]) => inString(JSON.stringify({ passwords: { prod, dev } })),
  "JSON, nested": ([a, b]) => `{"credentials":[{"alice":"${a}"},{"bob":{"old":["${b}"]}}]}`,
  "a map with a singular name": ([a, b]) => `{"db_password":{"prod":"${a}","dev":"${b}"}}`,
  "a map with a longer name": ([a, b]) => `{"secret_values":{"prod":"${a}"},"passwords_by_user":{"bob":"${b}"}}`,
  "a sentence": ([a, b]) => `the new passwords: {"prod":"${a}","dev":"${b}","errorId":"shop-7Hq2"}`,
  "a YAML block": ([a, b]) => `\napi_keys:\n  prod: |\n    ${a}\n  dev: ${b}`,
  "a map whose keys sound harmless": ([a, b]) => `{"passwords":{"stage":"${a}","role":"${b}"}}`,
  "a plan's map": ([a, b]) =>
    `\n  ~ db_passwords = {\n      ~ "prod" = "${a}" -> "${b}"\n    }\n  + note = "shop-7Hq2"`,
  "a plan's list": ([a, b]) =>
    `\n  ~ api_keys = [\n      - "${a}",\n      + (known after apply),\n      + "${b}",\n    ]`,
  "an output's map": ([a, b]) => `\npasswords = tomap({\n  "prod" = "${a}"\n  "dev" = "${b}"\n})`,
  "an output's set": ([a, b]) => `\napi_keys = toset([\n  "${a}",\n  "${b}",\n])`,
  "Go's map": ([a, b]) => `password: map[string]string{"prod":"${a}", "dev":"${b}"}`,
  "Go's slice": ([a, b]) => `Tokens:[]interface {}{"${a}", "${b}"}`,
  "Go's slice, with %v": ([a, b]) => `{Size:2 Tokens:[${a} ${b}] Note:shop-7Hq2}`,
  "cty's map": ([a, b]) => `"passwords":cty.MapVal(map[string]cty.Value{"prod":${cty(a)}, "dev":${cty(b)}})`,
  "cty's list": ([a, b]) => `"api_keys":cty.ListVal([]cty.Value{${cty(a)}, ${cty(b)}})`,
  "a note on a list": ([a, b]) =>
    `\n  - .passwords: was cty.ListVal([]cty.Value{${cty(a)}}), but now cty.ListVal([]cty.Value{${cty(b)}})`,
  "the plugin framework's list": ([a, b]) =>
    `"tokens":tftypes.List[tftypes.String]<tftypes.String<"${a}">, tftypes.String<"${b}">>`,
  "a YAML map": ([a, b]) => `\npasswords:\n  prod: ${a}\n  dev: "${b}"\nnote: shop-7Hq2`,
  "a YAML list": ([a, b]) => `\ntokens:\n- ${a}\n- ${b}\nnote: shop-7Hq2`,
  "YAML, nested": ([a, b]) => `\ncredentials:\n  prod:\n    alice: ${a}\n    old:\n    - ${b}\nnote: shop-7Hq2`,
  "YAML in a string": ([a, b]) => inString(`kind: x\npasswords:\n  prod: ${a}\n  dev: ${b}\nnote: shop-7Hq2`),
  "0.11's console": ([a, b]) => `\n  passwords.%: "1" => "1"\n  passwords.prod: "${a}" => "${b}"`,
  "0.11's state": ([a, b]) => `\n  auth.0.passwords.prod = ${a}\n  auth.0.passwords.dev = ${b}`,
  "a form": ([a, b]) => `Action=CreateUser&Passwords.member.1=${a}&Passwords.member.2=${b}&Version=1`,
  XML: ([a, b]) => `<Passwords><member>${a}</member><member>${b}</member></Passwords>`,
  "a sensitive output": ([a, b]) =>
    JSON.stringify({ x: { sensitive: true, type: ["object", { a: "string" }], value: { a, b } } }, null, 2),
  "a sensitive output in a state": (value) =>
    inString(
      JSON.stringify({ x: { value: { a: "shop-7Hq2" }, type: "map" }, y: { value, type: ["list"], sensitive: true } }),
    ),
};

describe.each(Object.entries(NOTATIONS))("secrets in %s", (_, write) => {
  it("are masked, and nothing else", async () => {
    expect(await redact(inLog(write(VALUES)))).toBe(inLog(write(PLACEHOLDERS)));
  });

  it("are masked where an error quotes them later", () => {
    const secrets = newSecrets();
    secrets.observe(record(write(VALUES)));
    expect(secrets.mask(`refused ${VALUES.join(" and ")}`)).toBe(`refused ${PLACEHOLDERS.join(" and ")}`);
  });
});

it("masks any text among passwords", async () => {
  const value = fc.string({ unit: "grapheme-ascii", maxLength: 30 }).map((text) => `Zq${text}`);
  const collection = fc.oneof(
    fc.array(value, { minLength: 1 }),
    fc.array(value, { minLength: 1 }).map((values) => ({ ...values })),
  );
  await fc.assert(
    fc.asyncProperty(collection, fc.constantFrom(0, 2), async (passwords, indent) => {
      const masked = await redact(JSON.stringify({ passwords, after: "kept" }, null, indent));
      expect(masked).not.toContain("Zq");
      expect(Object.keys(JSON.parse(masked).passwords)).toEqual(Object.keys(passwords));
      expect(JSON.parse(masked).after).toBe("kept");
    }),
    { seed: 18, numRuns: 150 },
  );
});

it.each([
  `{"secrets":[{"name":"DB_PASS2","valueFrom":"arn:aws:ssm:eu-west-1:1:parameter/db2"}]}`,
  `{"imagePullSecrets":[{"name":"regcred-x7k2p9"}],"secret":{"secretName":"tls-x7k2p9","defaultMode":420}}`,
  `{"token":{"methods":["password"],"expires_at":"2025-01-01T10:00:00Z","project":{"id":"a1b2c3d4e5"}}}`,
  `{"TagKeys":["Cost2Centre9"],"keys":["a1b2c3d4"],"max_tokens":["a1b2c3d4"]}`,
  `\n  ~ secrets = {\n      ~ name = "a1b2c3d4" -> "e5f6g7h8"\n    }`,
  `\n  + passwords = [\n      + (sensitive value),\n    ]\n  + note = "shop-7Hq2"`,
  `\n* module.passwords.db: "name" cannot be empty`,
  `\nError: these are invalid tokens:\n  - the first has expired`,
  `Error: failed to list tokens: {"errorSummary":"You have no permission","errorId":"Zx81QmPa7LwYt5Rb3NcV"}`,
  `Error: GET https://api.example.com/v1/tokens: {"detail":"Too many requests"}`,
  `failed to create secret: {"causes":["AADSTS7000215"]}`,
  `{"token":{"audit_ids":["a1b2c3d4e5","f6g7h8i9"]}}`,
  `{"tokens":{"input":12345}} ApiKeys:[0xc000123456 0xc000123457]`,
  `\n  12:   passwords = { a = base64encode(var.x), b = "\${var.a}-x", c = list(string) }`,
  `no credentials: [EC2RoleRequestError: no role found]`,
  `{"x":{"sensitive":false,"type":["map","string"],"value":{"a":"shop-7Hq2"}}}`,
  `[{"value":{"a":"shop-7Hq2"}},{"name":"x","type":"string","sensitive":true}]`,
])("keeps the names and settings in %s", async (text) => {
  expect(await redact(inLog(text))).toBe(inLog(text));
});

it("asks for rotation only where a member is surely a secret", () => {
  const kindsIn = (object) => newSecrets().observe(record(JSON.stringify(object)));
  expect(kindsIn({ api_keys: { ci: "Zx81QmPa7LwYt5Rb3NcV" } })).toEqual(["secret value"]);
  expect(kindsIn({ api_keys: { ci: "deploy-key-2" } })).toBeUndefined();
  expect(kindsIn({ credentials: { accessor: "Zx81QmPa7LwYt5Rb3NcV" } })).toBeUndefined();
});

it.each([
  ["db-password-v2", (db) => ({ secrets: { db } })],
  ["ci2x9z@acme.example.com", (who) => ({ credentials: { who } })],
  ["payments-api", (name) => ({ api_keys: [name] })],
  ["limit has been reached", (reason) => ({ errors: { api_keys: [reason] } })],
  ["a1b2c3d4e5", (id) => ({ tokens: { request_id: id } })],
  ["payments-api", (cluster) => ({ sensitive: true, value: { cluster } })],
  ["acme-prod-4f2a", (id) => ({ stringData: { "key.json": JSON.stringify({ project_id: id }) } })],
  ["kubernetes_secret", (from) => ({ stringData: { "app.json": JSON.stringify({ from }) } })],
])("does not take %s out of other text", (value, holder) => {
  const secrets = newSecrets();
  secrets.observe(record(JSON.stringify(holder(value))));
  expect(secrets.mask(`Error: ${value}`)).toBe(`Error: ${value}`);
});

it("a JSON log stays whole, wherever a message ends", async () => {
  const texts = Object.values(NOTATIONS).map((write) => write(VALUES));
  for (const line of texts.flatMap((text) => text.split("\n"))) {
    const messages = [...line.matchAll(/[[{,:=]|$/g)].map(({ index }) => line.slice(0, index + 1));
    const lines = messages.map((message) => JSON.stringify({ "@message": message, "@module": "ui", type: "log" }));
    const masked = (await redact(lines.join("\n"))).split("\n");
    expect.soft(masked.filter((each) => !each.endsWith('","@module":"ui","type":"log"}'))).toEqual([]);
  }
});

it.each([
  ["as it is", (file) => ({ stringData: { "app.json": file } })],
  ["in Base64", (file) => ({ kind: "Secret", data: { "app.json": btoa(file) } })],
])("remembers the strings of a JSON file that a Secret holds %s", (_, secret) => {
  const secrets = newSecrets();
  secrets.observe(record(JSON.stringify(secret(JSON.stringify({ db: VALUES[0], host: "db.internal" })))));
  expect(secrets.mask(`db.internal refused ${VALUES[0]}`)).toBe("db.internal refused REDACTED-1");
});

describe("a plugin's finder that has the name of a built-in one", () => {
  const plugin = (name) => ({
    name,
    apiVersion: 1,
    secrets: [{ name: "collections", description: "The first word.", find: () => [{ start: 0, end: 3 }] }],
  });

  it("is asked as well", () => {
    const { mask } = newSecrets(registryWith(plugin("mine")));
    expect(mask(`own {"passwords":{"a":"${VALUES[0]}"}}`)).toBe(`REDACTED-1 {"passwords":{"a":"REDACTED-2"}}`);
  });

  it("cannot share it with another plugin's", () => {
    expect(() => registryWith(plugin("mine"), plugin("yours"))).toThrow('but so has "mine"');
  });
});
