import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inLog, newSecrets, record, redact } from "./places.ts";

const PIN = "83749201";

describe.each([
  [`{"password": ${PIN}, "port": 5432}`, `{"password": "REDACTED-1", "port": 5432}`],
  [`{"api_key":${PIN}}`, `{"api_key":"REDACTED-1"}`],
  [`body="{\\"client_secret\\":${PIN}}"`, `body="{\\"client_secret\\":\\"REDACTED-1\\"}"`],
  [`{User:bob Password:${PIN} Port:5432}`, "{User:bob Password:REDACTED-1 Port:5432}"],
  [`map[token:${PIN}]`, "map[token:REDACTED-1]"],
  [`\n  auth.0.password = ${PIN}`, "\n  auth.0.password = REDACTED-1"],
  [`\n  ~ password = 4711 -> ${PIN}`, "\n  ~ password = REDACTED-2 -> REDACTED-1"],
  [`using password: ${PIN}.`, "using password: REDACTED-1."],
  [`"password":cty.NumberIntVal(${PIN})`, `"password":cty.NumberIntVal(REDACTED-1)`],
  [`{"passwords":[${PIN}]}`, `{"passwords":["REDACTED-1"]}`],
  [`{"passwords":{"bob":${PIN}}}`, `{"passwords":{"bob":"REDACTED-1"}}`],
])("a number in %j", (text, masked) => {
  const unnumbered = (each) => each.replace(/(?<=REDACTED)-\d/g, "");

  it("is masked", async () => {
    expect(unnumbered(await redact(inLog(text)))).toBe(unnumbered(inLog(masked)));
    expect(unnumbered(newSecrets().mask(text))).toBe(unnumbered(masked));
  });

  it("recurs masked if it is a password, and raises no alarm", () => {
    const secrets = newSecrets();
    expect(secrets.observe(record(text))).toBeUndefined();
    expect(secrets.mask(`refused ${PIN}`)).toBe(`refused ${/password/i.test(text) ? "REDACTED-1" : PIN}`);
  });
});

it.each([
  `{"sensitive":true,"type":"number","value":4711}`,
  `{"value":4711,"type":"number","sensitive":true}`,
  `{"password":4711}`,
  `{"tokens":[4711471147]}`,
])("masks the number in %s", async (text) => {
  expect(await redact(text)).toBe(text.replace(/\d+/, '"REDACTED-1"'));
});

it.each([
  `{"password_length":1024,"token_ttl":2764800,"max_tokens":200000,"secret_version":1700000000,"key":12345678}`,
  `{"input_token":12345,"tokens":[1200, 340],"NextToken":12345678}`,
  "failed to set password: 1396: Operation ALTER USER failed",
  `failed to set password: 390100 (08004): Incorrect username; setting "password": 1398 (HY000)`,
  "dial tcp onepassword:8080: refused, at http://onepassword:8080",
  `{"passwords":{"ttl":86400,"minLength":1024}} tokens.input=12002`,
  "last change of password: 2025-01-01 token: 123456.7",
])("keeps the numbers in %s", async (text) => {
  expect(await redact(inLog(text))).toBe(inLog(text));
});

it("JSON parses as deeply as before once its numbers are masked", async () => {
  const number = fc.integer({ min: 1e7, max: 1e12 });
  await fc.assert(
    fc.asyncProperty(number, fc.constantFrom(0, 2), fc.nat(2), async (password, indent, depth) => {
      const value = { seen: [7, password, "a", password], password, accountId: 123456789012, last: password };
      let text = JSON.stringify(value, null, indent);
      for (let level = 0; level < depth; level++) text = JSON.stringify({ body: text });
      let masked = JSON.parse(await redact(text));
      for (let level = 0; level < depth; level++) masked = JSON.parse(masked.body);
      expect(masked).toEqual({
        seen: [7, "REDACTED-1", "a", "REDACTED-1"],
        password: "REDACTED-1",
        accountId: "REDACTED-account-1",
        last: "REDACTED-1",
      });
    }),
    { seed: 18, numRuns: 60 },
  );
});

it("JSON of any shape still parses", async () => {
  const number = fc.constantFrom(12345678, -87654321, 4716.5, 1.5e-7, 1e21, 4711, 7);
  const item = fc.oneof(number, fc.constantFrom(null, true, "a", "", {}, [], { a: 1 }, ", 12345678]"));
  const value = fc.oneof(
    number,
    fc.array(item),
    fc.array(item).map((items) => ({ ...items })),
  );
  await fc.assert(
    fc.asyncProperty(value, fc.constantFrom(0, 2), fc.boolean(), async (each, indent, spaced) => {
      const object = { password: 12345678, ids: each, passwords: each, o: { sensitive: true, value: each } };
      const text = JSON.stringify(object, null, indent);
      const masked = await redact(spaced ? text.replaceAll('": ', '" : ') : text);
      expect(JSON.parse(masked).password).toBe("REDACTED-1");
    }),
    { seed: 18, numRuns: 300 },
  );
});

it("JSON that is relayed line by line keeps its commas and its counts", async () => {
  const relayed = (pin) =>
    JSON.stringify({ tokens: { input: 12000, output: 3400 }, passwords: { a: pin, b: null, c: 1 } }, null, 2).replace(
      /^/gm,
      "null_resource.a (local-exec): ",
    );
  expect(await redact(relayed(11223346))).toBe(relayed("REDACTED-1"));
});

it.each([',"a', '}, "x'])("a map is read on past the value %j", async (first) => {
  const written = (a, b) => JSON.stringify({ stringData: { a, b } });
  expect(await redact(written(first, "Hunter23x"))).toBe(written("REDACTED-1", "REDACTED-2"));
});

it.each([
  [`password = 0 -> ${PIN}`, "password = 0 -> REDACTED-1"],
  [`password = null -> ${PIN}`, "password = null -> REDACTED-1"],
  [`password = null -> "new-pass-w0rd"`, `password = null -> "REDACTED-1"`],
  [`"token" = false -> "new-t0ken"`, `"token" = false -> "REDACTED-1"`],
  [`token = 4711 -> ${PIN}`, "token = REDACTED-1 -> REDACTED-2"],
  [`password = ${PIN} -> "new-pass-w0rd"`, `password = REDACTED-1 -> "REDACTED-2"`],
  [`password = "old-pass-w0rd" -> ${PIN}`, `password = "REDACTED-1" -> REDACTED-2`],
])("masks each side of the change %s, whatever the other is", async (text, masked) => {
  expect(await redact(inLog(`\n  ~ ${text}`))).toBe(inLog(`\n  ~ ${masked}`));
});

it("masks a long number among passwords under a key that sounds harmless", async () => {
  expect(await redact(`{"passwords":{"stage":${PIN}}}`)).toBe(`{"passwords":{"stage":"REDACTED-1"}}`);
});
