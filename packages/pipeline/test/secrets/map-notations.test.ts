import { runOf } from "@tftrace/harness";
import fc from "fast-check";
import { expect, it } from "vitest";
import { redact, SECRET } from "./places.ts";

const VALUES = ["hunter22x", "my old pass phrase", "blue sky 7"];
const PLACEHOLDERS = ["REDACTED-1", "REDACTED-2", "REDACTED-3"];
const stamp = "2025-01-01T10:00:00.000Z [DEBUG]";

const cty = (one) => `cty.MapVal(map[string]cty.Value{"db":cty.StringVal("${one}").Mark(marks.Sensitive)})`;
const attributeDiff = (old, now) => `*terraform.ResourceAttrDiff{Old:"${old}", New:"${now}", Sensitive:false}`;

it.each([
  [
    "Go's %v, with brackets in a value",
    ([a, b]) => `map[data:map[a:${a} b:${b}] kind:Secret name:shop]`,
    ["x]y", "[1 2] z"],
  ],
  [
    "Go's %v, with a key and a value that read as a time",
    ([a, b]) => `map[data:map[10:${a} b:${b}] kind:Secret]`,
    ["30:hunter", "hunter22x"],
  ],
  ["Go's %q", ([a, b]) => `map["data":map["a":"${a}" "b":"${b}"] "kind":"Secret"]`],
  ["a Go struct", ([a, b]) => `v1.Secret{Name:"shop", StringData:map[string]string{"a":"${a}", "b":"${b}"}}`],
  [
    "go-spew's dump",
    ([a, b]) =>
      `(map[string]interface {}) (len=2) {\n (string) (len=4) "data": (map[string]interface {}) (len=2) {\n  (string) (len=1) "a": (string) (len=9) "${a}",\n  (string) (len=1) "b": (string) (len=18) "${b}"\n },\n (string) (len=4) "kind": (string) (len=6) "Secret"\n}`,
  ],
  ["cty", ([a]) => `cty.ObjectVal(map[string]cty.Value{"data":${cty(a)}, "kind":cty.StringVal("Secret")})`],
  [
    "the plugin framework",
    ([a, b]) =>
      `"data":tftypes.Map[tftypes.String]<"a":tftypes.String<"${a}">, "n":tftypes.String<null>, "b":tftypes.String<"${b}">>, "kind":tftypes.String<"Secret">`,
  ],
  ["the console", ([a, b]) => `"data" = tomap({\n  "a" = "${a}"\n  "b" = "${b}"\n})\n"kind" = "Secret"`],
  [
    "a JSON patch",
    ([a, b]) =>
      `PATCH /api/v1/namespaces/shop/secrets/db\n[{"path":"/data","value":{"a":"${a}","b":"${b}"},"op":"add"}]`,
  ],
  [
    "the plan of a kubernetes_secret",
    ([a, b]) =>
      `  + resource "kubernetes_secret_v1" "shop" {\n      + data = {\n          + "a" = "${a}"\n          + "b" = "${b}"\n        }\n      + name = "shop-7Hq2"\n    }`,
  ],
  [
    "0.11's console",
    ([a, b, c]) =>
      `kubernetes_secret.shop: Modifying...\n  data.%: "1" => "4"\n  data.a: "${a}" => "${b}"\n  data.b: "" => "${c}"\n  data.c: "<sensitive>" => "<computed>"\n  id: "" => "shop"`,
  ],
  [
    "0.11's state",
    ([a, b]) => `data.vault_generic_secret.shop:\n  data.% = 2\n  data.a = ${a}\n  data.b = ${b}\n  path = shop`,
  ],
  [
    "0.11's attributes, in any order",
    ([a, b]) => `map[string]string{"data.a":"${a}", "type":"Opaque", "data.%":"2", "data.b":"${b}"}`,
  ],
  [
    "0.11's diff",
    ([a, b]) =>
      `{"data.a":${attributeDiff(a, b)}, "data.%":${attributeDiff(1, 1)}, "type":${attributeDiff("", "Opaque")}}`,
  ],
  [
    "go-spew's dump, after an empty value",
    ([a]) =>
      ` StringData: (map[string]string) (len=2) {\n  (string) (len=1) "e": (string) "",\n  (string) (len=1) "a": (string) (len=9) "${a}"\n }`,
  ],
  [
    "cty, after an unknown value",
    ([a]) =>
      `"stringData":cty.MapVal(map[string]cty.Value{"u":cty.UnknownVal(cty.String).RefineNotNull(), "a":cty.StringVal("${a}")})`,
  ],
  [
    "the plugin framework, which escapes nothing",
    ([a, b]) => `"stringData":tftypes.Map[tftypes.String]<"a":tftypes.String<"${a}">, "b":tftypes.String<"${b}">>`,
    ['{"user":"hunter"}', "hunter22x"],
  ],
  [
    "the plugin framework, in Go's JSON",
    ([a, b]) =>
      JSON.stringify(`"stringData":tftypes.Map[tftypes.String]<"a":tftypes.String<"${a}">, "b":tftypes.String<"${b}">>`)
        .replaceAll("<", "\\u003c")
        .replaceAll(">", "\\u003e"),
  ],
  [
    "0.11's plan of a replacement",
    ([a, b]) => `-/+ module.m.kubernetes_secret.shop[0] (new resource required)\n      data.a: "${a}" => "${b}"`,
  ],
  [
    "a manifest that holds a ConfigMap",
    ([a, b, c]) => `kind: Secret\ndata:\n  db: ${a}\n  file: |\n    ${b}\n    ${c}`,
    ["hunter22x", "---", "kind: ConfigMap"],
  ],
  [
    "a manifest that a ConfigMap owns",
    ([a]) =>
      `data:\n  db: ${a}\nmetadata:\n  ownerReferences:\n    - kind: ConfigMap\n  note: |\n    ---\nkind: Secret`,
  ],
])("every value of a Secret goes, and nothing else, in %s", async (_, written, values = VALUES) => {
  expect(await redact(written(values))).toBe(written(PLACEHOLDERS));
});

it("a bracket that a value leaves open takes the rest of a Go map with it", async () => {
  expect(await redact("map[data:map[a:hunter[1 b:hunter2] kind:Secret]")).not.toContain("hunter");
});

it("numbers that only begin like bytes do not end a map", async () => {
  expect(await redact("stringData: { d: [1 2 3 4 5000], e: hunter3 }")).not.toMatch(/5000|hunter/);
});

it("a flat member goes though a long value stands between it and its owner", async () => {
  const written = ([a, b]) => `kubernetes_secret.shop:\n  data.% = 2\n  data.a = ${a}\n  data.b = ${b}`;
  expect(await redact(written(["bundle ".repeat(500).trim(), "hunter22x"]))).toBe(written(PLACEHOLDERS));
});

it.each([
  [
    "a flat environment",
    (value) =>
      `  environment.0.variables.%: "" => "2"\n  environment.0.variables.DB: "" => "${value}"\n  environment.0.variables.STAGE: "" => "prod"`,
  ],
  ["a note on a map", (value) => `produced an unexpected new value: .data: was null, but now ${cty(value)}.`],
  ["a note on a member", (value) => `.variables["DB"]: was cty.StringVal("prod"), but now cty.StringVal("${value}").`],
])("what is no plain name goes from %s", async (_, written) => {
  expect(await redact(written("Tr0ub4dor&3"))).toBe(written("REDACTED-1"));
});

it("a map goes wherever the console wraps it, and the margins stay", async () => {
  const words = "Error: refused: map[data:map[a:hunter one two b:hunter three c:hunter] kind:Secret] in shop".split(
    " ",
  );
  const breaks = fc.array(fc.boolean(), { minLength: words.length, maxLength: words.length });
  await fc.assert(
    fc.asyncProperty(breaks, fc.constantFrom("", "│ "), async (isBroken, margin) => {
      const text = margin + words.map((word, at) => word + (isBroken[at] ? `\n${margin}` : " ")).join("");
      const masked = await redact(text);
      expect(masked).not.toMatch(/hunter|one|two|three/);
      expect(masked.match(/\n│?/g)).toEqual(text.match(/\n│?/g));
      expect(masked).toContain("kind:Secret]");
    }),
    { seed: 18, numRuns: 100 },
  );
});

const bytesOf = (text) => [...Buffer.from(text)];
const inHex = (text) =>
  `[]uint8{${bytesOf(text)
    .map((byte) => `0x${byte.toString(16)}`)
    .join(", ")}}`;
const inDecimal = (text) => `[${bytesOf(text).join(" ")}]`;

it.each([
  ["%#v", (value) => `v1.Secret{Data:map[string][]uint8{"password":${value}}, Type:"Opaque"}`, inHex(SECRET)],
  ["%v", (value) => `map[data:map[db:${value}] kind:Secret]`, inDecimal(SECRET)],
  [
    "a patch that is not named as one",
    (value) => `Updating secret "shop": ${value} now`,
    inDecimal(`[{"value":"${SECRET}"}]`),
  ],
  [
    "a hex dump",
    (value) =>
      `(*v1.Secret)(0xc0001)({\n Data: (map[string][]uint8) (len=1) {\n  (string) (len=2) "db": ([]uint8) (len=6 cap=8) {\n   ${value}\n  }\n }\n})`,
    "00000000  68 75 6e 74 65 72                                 |hunter|",
  ],
])("bytes go, and what is around them stays: %s", async (_, written, bytes) => {
  expect(await redact(written(bytes))).toBe(written("REDACTED-1"));
});

it("a report masks the text that a Secret's bytes spell", async () => {
  const created = `${stamp} provider.terraform-provider-kubernetes: v1.Secret{Data:map[string][]uint8{"db":${inHex(SECRET)}}}`;
  const log = `${stamp} Terraform version: 1.9.0\n${created}\n╷\n│ Error: ${SECRET} was refused\n╵\n`;
  expect((await runOf(log)).errors[0].summary).toMatch(/^REDACTED-\d was refused$/);
});

it.each([
  ["a ConfigMap beside a Secret", "kind: Secret\ntype: Opaque\n---\nkind: ConfigMap\ndata:\n  mode: fast and safe"],
  ["a ConfigMap that names a folder of secrets", "kind: ConfigMap\ndata:\n  folder: /run/secrets\n  mode: fast"],
  [
    "the resource after a Secret",
    'resource "kubernetes_secret" "a" {\n}\nresource "kubernetes_config_map" "b" {\n  data = {\n    mode = "fast"\n  }\n}',
  ],
  [
    "a flat ConfigMap after a Secret",
    "kubernetes_secret.a:\n  data.% = 0\nkubernetes_config_map.b:\n  data.% = 1\n  data.mode = fast",
  ],
  ["the addresses of data sources", 'kubernetes_secret.a: Creating...\ndata.aws_ami.base: "ubuntu" was found'],
  ["references in a quoted configuration", "stringData = { db = var.db_login, api = local.api }"],
  [
    "what another resource prints after a Secret",
    'kubernetes_secret.a: Creating...\nterraform_data.b (local-exec): {"data":{"url":"the shop front"}}',
  ],
  [
    "outputs after a Secret's plan",
    '  + resource "kubernetes_secret" "a" {\n      + id = 1\n    }\n\nChanges to Outputs:\n  + data = {\n      + mode = "fast"\n    }',
  ],
  [
    "an error's snippet",
    '│   on main.tf line 3, in resource "kubernetes_secret" "a":\n│    3:   data = { db = random_password.db.result, ca = file("ca.pem") }',
  ],
  [
    "a flat ConfigMap before a Secret",
    'kubernetes_config_map.b:\n  data.mode = fast\nkubernetes_secret.a:\n  type = "Opaque"',
  ],
  ["Go's ConfigMap after a Secret", 'v1.Secret{Name:"a"}\nv1.ConfigMap{Data:map[string]string{"mode":"fast"}}'],
  [
    "the news after a map that was cut short",
    "got environment=map[a:b c:d\naws_instance.web: Creation complete after 2s [id=i-123]\nversion 1.2.3]",
  ],
  ["a list of numbers", "ports: [80 443 8080 8443 9000]"],
])("%s stays", async (_, log) => {
  expect(await redact(log)).toBe(log);
});
