import { registryWith } from "@tftrace/harness";
import { expect, test } from "vitest";
import { Secrets } from "../../src/internal.ts";
import { PLACES, record, SECRET } from "./places.ts";

const BEFORE = 'HTTP Request Sent: @module=aws aws.region=eu-west-1 tf_mux_provider="*schema.GRPCProviderServer"';
const AFTER = "net.peer.port=443 @caller=example.com/sdk/logger.go:45 timestamp=2025-01-01T10:00:00.000Z";
const TOKEN = "ghp_0123456789abcdefghijABCDEFGHIJ012345";

const from = (provider, text) => ({ ...record(text), level: "debug", plugin: `terraform-provider-${provider}_v1.0.0` });
const plugin = (entries) => ({ name: "acme", apiVersion: 1, ...entries });

/** What is reported of a record, and what is then left of a value elsewhere. */
function learn(each, value, ...plugins) {
  const secrets = new Secrets(registryWith(...plugins));
  return [secrets.observe(each), secrets.masker().mask(`saw ${value}.`, [])];
}

test.each(["aws", "acme"])(
  "among the routine fields of %s, each place gives its secret away as it does alone",
  (name) => {
    const registry = registryWith();
    for (const [kind, text] of PLACES) {
      const secrets = new Secrets(registry);
      expect(secrets.observe(from(name, `${BEFORE}\n${text}\n ${AFTER}`)), text).toEqual(kind && [kind]);
      expect(secrets.masker().mask(`refused ${SECRET}.`), text).toBe("refused REDACTED-1.");
    }
  },
);

test.each([
  [`http.request.header.x_amz_security_token="${SECRET}"`, SECRET],
  [`http.request.header.authorization="Bearer ${SECRET}"`, SECRET],
  [`http.user_agent="APN/1.0 HashiCorp/1.0 ${TOKEN}"`, TOKEN],
  [`http.response.header.server=${TOKEN}`, TOKEN],
  [`@module=${TOKEN}`, TOKEN],
])("a field with a value of another shape is searched: %s", (field, value) => {
  expect(learn(from("aws", `${BEFORE} ${field} ${AFTER}`), value)[1]).toBe("saw REDACTED-1.");
});

test.each([
  [`read: data={"motd":"fake-s3cret-value-42"} @caller=example.com/acme/secrets/read.go:47`, "fake-s3cret-value-42"],
  [`login: password="Tr0ub4dor timestamp=1 horse9" ${AFTER}`, "Tr0ub4dor timestamp=1 horse9"],
  [`login: password='Tr0ub4dor timestamp=1 horse9' ${AFTER}`, "Tr0ub4dor timestamp=1 horse9"],
  [`<Password>Tr0ub4dor timestamp=1 horse9</Password> ${AFTER}`, "Tr0ub4dor timestamp=1 horse9"],
  [`net.peer.name=dapi${"0123456789abcdef".repeat(2)}`, `dapi${"0123456789abcdef".repeat(2)}`],
])("what is found depends on the routine fields too: %s", (text, value) => {
  expect(learn(from("aws", `Hello: ${text}`), value)).toEqual([[expect.any(String)], "saw REDACTED-1."]);
});

test.each([
  ['data={"motd":"%s"}', "tf_provider_addr=registry.terraform.io/acme/secrets"],
  ['data={"motd":"%s"}', "tf_provider_addr=example.com/secrets-team/acme"],
  ['data={"motd":"%s"}', "@caller=example.com/acme/lease_duration.go:47"],
  ['data={"motd":"%s"}', "@module=lease_duration"],
  ['data={"motd":"%s"}', "http.response.header.content_type=application/secrets"],
  ['data={"motd":"%s"}', 'http.response.header.server="Opaque/1.0 Go/1.2"'],
  ["value=%s", 'tf_mux_provider="*ssm.SecureString"'],
  ["value=%s", 'tf_mux_provider="*keys.keyName"'],
])("%s is a secret beside %s", (place, field) => {
  const value = "fake-s3cret-value-42";
  for (const gap of [" ", "\n "]) {
    const sent = from("aws", `read: ${place.replace("%s", value)}${gap}${field}`);
    expect(learn(sent, value)).toEqual([["secret value"], "saw REDACTED-1."]);
  }
});

test("words that only routine fields stand between are not taken for a name and its secret", () => {
  const sent = from("aws", "Setting password @module=aws tf_resource_type=aws_s3_bucket");
  expect(learn(sent, "tf_resource_type=aws_s3_bucket")).toEqual([undefined, "saw tf_resource_type=aws_s3_bucket."]);
});

test("a plugin's finder is shown the routine fields too", () => {
  const hosts = {
    name: "hosts",
    description: "Internal hosts",
    keywords: ["vault-7.internal"],
    find: ({ offsets }) => offsets.map((start) => ({ start, end: start + 16 })),
  };
  const sent = from("aws", `${BEFORE} net.peer.name=vault-7.internal ${AFTER}`);
  expect(learn(sent, "vault-7.internal", plugin({ secrets: [hosts] }))).toEqual([["hosts"], "saw REDACTED-1."]);
});

test("a provider's entry can spare a search, of a plugin's records only", () => {
  const quiet = {
    name: "quiet",
    description: "Nothing to see",
    wants: [],
    skim: () => "",
    start: () => ({ record() {} }),
  };
  const acme = plugin({ providers: [quiet] });
  expect(learn(from("acme", `password=${SECRET}`), SECRET, acme)).toEqual([undefined, `saw ${SECRET}.`]);
  expect(learn(record(`password=${SECRET}`), SECRET, acme)).toEqual([["password"], "saw REDACTED-1."]);
});

test("a plugin's finder is given the whole record beside what a skim left of it", () => {
  const skimming = {
    name: "first-word",
    description: "All but the first word is routine",
    wants: [],
    skim: ({ message }) => message.split(" ")[0],
    start: () => ({ record() {} }),
  };
  const pins = {
    name: "pins",
    description: "A code, where the record is about a lock",
    keywords: ["pin:"],
    find: ({ text, whole = text, offsets }) =>
      whole.includes("lock") ? offsets.map((at) => ({ start: at + 4, end: at + 14 })) : [],
  };
  const acme = plugin({ providers: [skimming], secrets: [pins] });
  expect(learn(from("acme", "pin:a1b2c3d4e5 of the lock"), "a1b2c3d4e5", acme)).toEqual([["pins"], "saw REDACTED-1."]);
  expect(learn(from("acme", "pin:a1b2c3d4e5 on the map"), "a1b2c3d4e5", acme)).toEqual([undefined, "saw a1b2c3d4e5."]);
});

test.each(["tf_provider_addr=registry.terraform.io/acme/secrets", `${AFTER} id=1`])(
  "a command goes on after a line that is long only with %s",
  (fields) => {
    const value = "fake-s3cret-value-42";
    const sent = { ...from("acme", `read: mysql ${fields}`), body: `  -p${value}` };
    expect(learn(sent, value)[1]).toBe("saw REDACTED-1.");
  },
);

test.each(["aws", "acme"])(
  "on one line with the fields of %s, each place gives away what it does unskimmed",
  (name) => {
    const registry = registryWith();
    const learnt = (each) => {
      const secrets = new Secrets(registry);
      return [secrets.observe(each), secrets.masker().mask(`refused ${SECRET}.`)];
    };
    for (const [, text] of PLACES) {
      const line = `${BEFORE} ${text} ${AFTER}`;
      expect(learnt(from(name, line)), text).toEqual(learnt(record(line)));
    }
  },
);

test.each(["pässwörd-1234", "пароль-1234", "密码密码-1234"])(
  "a value that begins beyond ASCII is found again: %s",
  (value) => {
    expect(learn(record(`password="${value}"`), value)[1]).toBe("saw REDACTED-1.");
  },
);

test("a secret is found among the defaults that a warning lists", () => {
  const note = (name, value) => `      - .${name}: planned value cty.${value} for a non-computed attribute`;
  const lines = [note("force", "False"), note("password", `StringVal("${SECRET}")`), note("token", 'StringVal("")')];
  const message = 'Provider "aws" produced an invalid plan for a_x.b, but we are tolerating it';
  for (const body of [lines.join("\n"), `${lines[0]}\n${lines[2]} password=${SECRET}`]) {
    expect(learn({ ...record(message), level: "warn", body }, SECRET)[1]).toBe("saw REDACTED-1.");
  }
});

test("a long number among them is shown to the finders", () => {
  const pins = {
    name: "pins",
    description: "Eight digits",
    find: ({ text }) => [...text.matchAll(/\d{8}/g)].map(({ index }) => ({ start: index, end: index + 8 })),
  };
  const body = "      - .pin: planned value cty.NumberIntVal(48151623) for a non-computed attribute";
  const warning = { ...record('Provider "acme" produced an invalid plan'), level: "warn", body };
  expect(learn(warning, "48151623", plugin({ secrets: [pins] }))).toEqual([["pins"], "saw REDACTED-1."]);
});
