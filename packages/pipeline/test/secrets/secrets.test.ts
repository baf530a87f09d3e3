import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { KEY_LINES, newSecrets, PEM, PLACES, record, SECRET } from "./places.ts";

const unread = newSecrets();
const mask = (text) => unread.masker().mask(text);
const goQuoted = JSON.stringify;

function knowing(...values) {
  const secrets = newSecrets();
  for (const value of values) secrets.observe(record(`CLI args: []string{"-var", ${goQuoted(`password=${value}`)}}`));
  return secrets;
}

describe.each(PLACES)("%s: %s", (kind, text) => {
  it("is reported if it needs rotating, and masked wherever it recurs", () => {
    const secrets = newSecrets();
    expect(secrets.observe(record(text))).toEqual(kind && [kind]);
    expect(secrets.mask(`refused ${SECRET}.`)).toBe("refused REDACTED-1.");
  });

  it("is masked at any depth of JSON, which still parses", () => {
    let nested = text;
    for (let depth = 0; depth < 3; depth++) {
      let masked = mask(nested);
      expect(masked).not.toContain(SECRET);
      expect(mask(masked)).toBe(masked);
      for (let level = 0; level < depth; level++) masked = JSON.parse(masked).msg;
      expect(masked).toBe(mask(text));
      nested = JSON.stringify({ msg: nested, next: "x" });
    }
  });

  it("is masked where the text is cut short inside it", () => {
    // What gives these away comes after them.
    if (/Sensitive:true|","id"|secret_text|@tcp|-u neo4j/.test(text)) return;
    expect(mask(`${text.slice(0, text.indexOf(SECRET) + 14)}…`)).not.toContain(SECRET.slice(0, 8));
  });
});

it.each([
  [undefined, `AKIA${"FAKE".repeat(4)}`],
  ["GitHub token", `ghp_${"fake".repeat(9)}`],
  ["GitLab token", `glpat-${"fake".repeat(5)}`],
  ["Slack token", `xoxb-${"fake".repeat(5)}`],
  [undefined, `ya29.${"fake".repeat(9)}`],
  ["Vault token", `hvs.${"fake".repeat(7)}`],
  ["JSON Web Token", "eyJmYWtlIjoxfQ.eyJmYWtlIjoyfQ.ZmFrZQ"],
])("knows the shape of %s %s, also after an escape or a colour code", (kind, token) => {
  expect(newSecrets().observe(record(`got ${token}`))).toEqual(kind && [kind]);
  for (const before of [" ", "\\n", "\x1b[0m", "%3D"])
    expect(mask(`x${before}${token} y`)).toBe(`x${before}REDACTED-1 y`);
});

it.each([
  'vertex "var.db_password": starting visit (*terraform.NodeRootVariable)',
  "vertex root.var.aws_secret_key: evaluating",
  "random_password.db_password: Creation complete after 0s [id=none]",
  '{"__type":"ThrottlingException","message":"Rate exceeded"}',
  '{"NeutronError": {"message": "Security group rule already exists.", "type": "SecurityGroupRuleExists"}}',
  "Error: failed to get token: oauth2: cannot fetch token: 400 Bad Request",
  "Error: authorization: permission denied; bearer authentication is required",
  'Error: invalid value: "t3.enormous"',
  'Locking "org:Demo|vdc:DemoVDC|edge:DemoVDC_GW"',
  '{"SecretId":"arn:aws:secretsmanager:us-west-2:123456789012:secret:app/password-0f"}',
  "Action=RunInstances&ClientToken=terraform-20240115095226&NextToken=abc123def",
  'authorization="AWS4-HMAC-SHA256 Credential=AKIA************0001/20240115/us-east-1/ssm/aws4_request, Signature=*****"',
  "  12:   password = var.db_password",
  "  + password = (sensitive value)",
  '"bearer_token_file": "/var/run/secrets/token"',
  '{"url":"https://example.com/?token=","next":"page"}',
  "tf_aws.credentials_source=StaticCredentials",
  '{"Key":"Name","Value":"prod-web-01"}',
  "Action=CreateTags&Tag.1.Key=env&Tag.1.Value=prod",
  "Filter.1.Name=vpc-id&Filter.1.Value.1=vpc-0a1b2c3d4e5f60718",
  "<item><key>env</key><value>prod</value></item>",
  "Help Token: AZWD64pDMtDdLt4XOiuQgfBiJS-s2K6hSHk4cKv6GBl2Ibfb_wEnkl8HZjT7unqZ",
  '  + insecure_value = "sg-0a1b2c3d4e5f60718"',
  '  + bypass = "AzureServices"',
  'the token is "expired"',
  "The password is incorrect, and the token is InvalidClientTokenId.",
  '    │ each.value is "eu-west-1a"',
  "&{Name:db Password:0xc000a1b2c0 Token:<nil> ApiKey:(*string)(0xc000a1b2c0)}",
  'Password:basetypes.StringValue{state:0x0, value:""}',
  "  12:   password = lookup(var.Logins, 1)",
  "psql --password $DB_PASSWORD_2 --token $(cat Token1) --secret --dry-run=Client1",
  "getting ECR authorization token: AccessDeniedException:",
  "refreshing token: StatusCode=401",
  "failed to reset password: InvalidPasswordException:",
  "got password: tftypes.String<null>",
  'az login --password "$(ClientSecret)" --client-secret <Password>',
  'echo "Joining the domain" && cat pw.txt | kinit admin',
  "token_duration       767h59m59s",
  "    fastcgi_pass php8:9000;",
  "GET https://api.example.com/hooks/0a1b2c3d-4e5f-6071-8293-a4b5c6d7e8f9",
  '    │ each.key is "use1az1node01"',
  "data.external.password: Reading...",
  "spec.auth.password: Required value",
  'Failed parsing key "image.tag" with value {v1.2.3-Rc1: key map has no value',
  "GET https://api.example.com/v1/webhooks/0a1b2c3d4e5f60718293a4b5c6d7e8f9",
  "listening on http://localhost:8080…",
  "Error: failed to get token: invalid_grant",
  "Error: could not reset password: PolicyViolation",
  "Password: InvalidPasswordException",
  "    password = string",
  "  12:   token = base64decode(var.t)",
  "  12:   password = ephemeral.random_password.db2.result",
  "  12:   password = dependency.db2.outputs.password",
  '  8:   condition = var.token != "none"',
  '  + token_policies = ["app-read2"]',
  '  + auth_token_update_strategy = "ROTATE"',
  '  + secret_permissions = ["Get", "List"]',
  '{"func":"s.reconcileWorkspaceStates"}',
  'CLI args: []string{"terraform", "state", "rm", "random_password.a", "random_password.b"}',
  "password: |\n  user: app\n",
  "token: |\n  {{ .Values.token }}\n",
  "| password: |\n| none given |",
  "Error: cannot get access_token: unauthorized_client",
  "api_key: conflicts_with_other",
  "Password: AccessDenied",
  "password: required field is not set",
  "password: must be at least 8 characters",
  "password length=12",
  "Error: password length=12 is too short",
  "Error: setting password for app1: AADSTS50126",
  "Error: setting password for app1: status=403",
  "The API key is base64url-encoded",
  '{"func":"s.createEC2InstanceProfile"}',
  '{"action":"import","deps":["random_password.a","aws_db_instance.main"]}',
  'import of a_b.c refers to random_password.a "module.db.aws_db_instance.main"',
  '{"min_upper":0,"override_special":null,"result":"ab12cd"}',
  ...["db_password2", "prod2.tfvars", "s3Bucket2Name"].map((word) => `[]string{"plan", "-var", "${word}"}`),
  "terraform plan -var $VARS1 -var-file x1y2z3.tfvars",
  "k3s kubectl exec -t mypod1",
  "TOKEN ?= $(shell cat x1)",
  "token := oauth2.Token{}",
  `<property name="password">\${db.pw}</property>`,
  '<property name="token_ttl">3600</property>',
  "Conditions.member.1.HttpHeaderConfig.Values.member.1=blue-green-canary",
])("leaves alone: %s", (text) => {
  const secrets = newSecrets();
  expect(secrets.observe(record(text))).toBeUndefined();
  expect(secrets.mask(text)).toBe(text);
});

it.each([
  ['CLI args: []string{"-var", "region=ap-southeast-2"}', "ap-southeast-2"],
  ['CLI args: []string{"-var", "env=prod"}', "prod"],
  ['"admin":cty.StringVal("Jx7aQ0vUfA2kE5zR")', "Jx7aQ0vUfA2kE5zR"],
  ["echo salt=Jx7aQ0vUfA2kE5zR", "Jx7aQ0vUfA2kE5zR"],
  ['CLI args: []string{"-var", "app=payments-api"}', "payments-api"],
  ['CLI args: []string{"-var", "ssh_key=ops-laptop"}', "ops-laptop"],
  ['{ name = "ROUTING_KEY", value = "orders-created" }', "orders-created"],
  ['{ name = "auth.adminPasswordKey", value = "postgres-password" }', "postgres-password"],
  ['{ key = "acme.io/api-key", values = ["frontend-app"] }', "frontend-app"],
  ['{"nextPageToken":"Cg9kZmFrZVRva2VuX3gxMjM0"}', "Cg9kZmFrZVRva2VuX3gxMjM0"],
])("masks only where it stands, and does not report: %s", (text, value) => {
  const secrets = newSecrets();
  expect(secrets.observe(record(text))).toBeUndefined();
  expect(secrets.mask(text)).toBe(text.replace(value, "REDACTED-1"));
  expect(secrets.mask(`a_b.c["${value}"]`)).toContain(value);
});

it.each([
  ["admin_password = %", "FakeHorseStaple"],
  ["admin_password = %", "fak3(fake)X9"],
  ["a_x.one (local-exec): Password: %", "FakeHorseStaple"],
  ['echo "client_secret: %"', "fake-horse-staple"],
  ["map[rootPassword:% user:app]", "FakeHorseStaple"],
  ["auth:\n  password: >-\n    %\n  user: app\n", "fake horse staple"],
  ["token: |\n  %", SECRET],
  ['{"client_token":"%"}', `s.${"Fak3".repeat(6)}`],
  ["GET /v1/auth/token/lookup/% HTTP/1.1", `s.${"Fak3".repeat(6)}`],
  ["key file: %", `AGE-SECRET-KEY-1${"FAKE".repeat(14)}00`],
])("knows the secret in %j, also in a string and where it recurs", (place, value) => {
  for (const spell of [String, goQuoted, (text) => goQuoted(goQuoted(text))]) {
    const secrets = newSecrets();
    const text = spell(place.replace("%", value));
    expect(secrets.observe(record(text))).toHaveLength(1);
    expect(secrets.mask(`${text}\nrefused ${value}`)).toBe(
      `${spell(place.replace("%", "REDACTED-1"))}\nrefused REDACTED-1`,
    );
  }
});

const HEX = "fa4e".repeat(8);

it.each([
  ["Generated admin token: %", "fake_horse_staple"],
  ["api_token: % x", "fake2024("],
  ["password: %", "not a fake one"],
  ["A=b\nSMTP_PASSWORD=%\nC=d", "fake horse staple"],
  ['{"Env":["A=b","DB_PASSWORD=%"]}', "fake horse staple"],
  ['{"credentials":{"flow":"%"}}', "Fake2024!x"],
  ['"min_upper": 0,\n"override_special": "{}",\n"result": "%",', HEX],
  ['[]string{"import", "random_password.a", "-var-file=a.tfvars", "%"}', "FakeRiver42!"],
  ['[]string{"plan", "-var", "%"}', "FakeRiver42!"],
  ['[]string{"plan", "--var", "db_password", "%"}', "FakeRiver42!"],
  ['The given -var option "%" is not correctly specified.', "FakeRiver42!"],
  ["Conditions.member.1.HttpHeaderConfig.Values.member.2=%&Priority=1", HEX],
  ["<HttpHeaderConfig><HttpHeaderName>X-A</HttpHeaderName><Values><member>%</member></Values>", HEX],
  ['+ http_header_name = "X-Origin-Verify"\n+ values = [\n  + "%",\n]', HEX],
  ['Code: 400. Errors:\n\n* invalid request: {"db":"%","ttl":"30m"}', "FakeRiver42!"],
  ["k3s agent -s https://a:6443 -t % --debug", HEX],
  ["ssh-keygen -p -P % -f key", "FakeRiver42!"],
  ["TOKEN ?= %", HEX],
  ['password := "%"', "FakeRiver42!"],
  ['<property name="db.password">%</property>', "FakeRiver42!"],
  ["Generated password for user admin: %", "FakeRiver42!"],
  ["PASSWORD elastic = %", SECRET],
  ["TOTP_SEED=%", "fake2fake3fake4fake5"],
])("masks the value in %j, and where it recurs", (place, value) => {
  const secrets = newSecrets();
  const text = place.replace("%", value);
  secrets.observe(record(text));
  expect(secrets.mask(`${text}\nrefused ${value}`)).toBe(`${place.replace("%", "REDACTED-1")}\nrefused REDACTED-1`);
  if (!value.includes(" ")) expect(mask(goQuoted(text))).toBe(goQuoted(place.replace("%", "REDACTED-1")));
});

it.each([
  ['+ key   = "DEPLOY"\n+ value = "%"', HEX],
  ['  + masked  = true\n  + project = "1"\n  + value   = "%"', "fake-horse"],
  ['+ name  = "HMAC_SECRET"\n+ value = "%"', "fake-horse-staple"],
  ['{"permissions":"%"}', "Fak3Zx81QmPa7LwYt5Rb3NcV"],
  ["a:\n  password: |\n    %\n    %\n  user: app", "fake horse"],
  ['{"admin_password":{"actions":["no-op"],"before":"%","after":"%"},"id":{"actions":[],"after":"a"}}', "fakehorse"],
  ['{"admin_password":{"expression":{"constant_value":"%"}}}', "fakehorse"],
  ["PGPASSWORD=% psql app", "fake2024"],
  ["DB_PASSWORD=% seed --all", "fake2024"],
  ["Error running command 'DB_PASSWORD=% flyway migrate'", "fake2024"],
])("masks the value in %j, and no more", (place, value) => {
  expect(mask(place.replaceAll("%", value))).toBe(place.replaceAll("%", "REDACTED-1"));
});

it("masks the id that a plan imports a password by", () => {
  expect(mask(`  # random_password.db must be replaced\n  # (imported from "${SECRET}")`)).toMatch(
    /from "REDACTED-\d+"/,
  );
});

describe("a private key", () => {
  it.each(["\n", "\\n", " ", "\n  | "])("is masked when %j joins its lines", (joint) => {
    const numbered = [PEM[0], "REDACTED-1", "REDACTED-2", "REDACTED-3", PEM.at(-1)];
    expect(mask(PEM.join(joint))).toBe(numbered.join(joint));
  });

  it("is followed from record to record, past those of others", () => {
    const secrets = newSecrets();
    const texts = [
      ...PEM.slice(0, 2),
      "Waiting for state to become: [available]",
      ...PEM.slice(2),
      KEY_LINES[0].toLowerCase(),
    ];
    const shown = texts.map((text) => {
      secrets.observe(record(text, { plugin: "terraform-provider-tls" }));
      return secrets.mask(text);
    });
    expect(shown).toEqual([PEM[0], "REDACTED-1", texts[2], "REDACTED-2", "REDACTED-3", PEM.at(-1), texts.at(-1)]);
  });
});

describe("a learned value", () => {
  it("is found in console output that landed in a routine record", () => {
    const console = `random_string.a: Creation complete after 0s [id=${SECRET}]`;
    for (const each of [
      record(`vertex "a": done\n${console}`),
      record(`Completed graph transform:\n  a - *terraform.Node\n  ------\n${console}`),
      record(`vertex "a": done ${console}`, { flattened: true }),
    ]) {
      expect(newSecrets().observe({ ...each, level: "trace" })).toEqual(["generated password"]);
    }
  });

  it("does not take the name of a module or resource", () => {
    expect(knowing("orders-db1").mask('module.orders-db1.aws_db_instance.orders-db1["orders-db1"]: orders-db1')).toBe(
      'module.orders-db1.aws_db_instance.orders-db1["REDACTED-1"]: REDACTED-1',
    );
  });

  it.each([`creds={token="${SECRET}",user="bob"}`, `passwords=["${SECRET}"]`, `app={"main": "${SECRET}"}`])(
    "may be one string of the setting %s",
    (setting) => {
      const secrets = newSecrets();
      secrets.observe(record(`CLI args: []string{"-var", ${goQuoted(setting)}}`));
      expect(secrets.mask(`bob's main is ${SECRET}`)).toBe("bob's main is REDACTED-1");
    },
  );

  it("is masked where it is cut short", () => {
    expect(knowing(SECRET).mask(`refused ${SECRET.slice(0, 11)}…`)).toBe("refused REDACTED-1…");
  });

  it("is told from thousands that start alike", () => {
    const values = Array.from({ length: 3000 }, (_, index) => `fake-secret-${index}`);
    expect(knowing(...values).mask(values.join(" "))).toBe(values.map((_, index) => `REDACTED-${index + 1}`).join(" "));
  });

  it("is masked in every spelling, whatever its punctuation", () => {
    const value = fc
      .string({ unit: fc.constantFrom(..."ab1 \"'\\<>&%+/=!é{]"), maxLength: 12 })
      .map((middle) => `Qz7${middle}Xk9`);
    const spellings = [String, goQuoted, (text) => goQuoted(goQuoted(goQuoted(text))), encodeURIComponent];
    fc.assert(
      fc.property(value, fc.constantFrom(...spellings), (secret, spell) => {
        expect(knowing(secret).mask(`refused ${spell(secret)} again`)).toMatch(
          /^refused [\\"]*REDACTED-1[\\"]* again$/,
        );
      }),
      { seed: 1 },
    );
  });
});

it("keeps JSON valid and lines in place, and changes nothing the second time", () => {
  const pieces = [
    '"',
    "'",
    "\\",
    "\n",
    " ",
    ":",
    "=",
    ",",
    "{",
    "}",
    "]",
    "&",
    "password",
    "token",
    "Value",
    "-var",
    "a",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces, "Authorization: ", "Cookie: ", SECRET, ...PEM), { maxLength: 14 })
    .map((parts) => parts.join(""));
  fc.assert(
    fc.property(text, text, (first, second) => {
      const masked = mask(first);
      expect(masked.split("\n")).toHaveLength(first.split("\n").length);
      expect(mask(masked)).toBe(masked);
      expect(Object.keys(JSON.parse(mask(JSON.stringify({ first, second }))))).toEqual(["first", "second"]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it.each(["data.Base#2024x", "my_pass.Word1.99", "/x7Kqwertyuiop", "var.looks_like_one"])(
  "a password that looks like a reference or a path, %s, is masked where it recurs",
  (value) => expect(knowing(value).mask(`got ${value} back`)).toBe("got REDACTED-1 back"),
);

it.each([
  ["correct horse battery9", "correct horse\nbattery9", "REDACTED-1\nREDACTED-1"],
  ["correct horse battery9", "correct\r\n\x1b[31m│\x1b[0m horse battery9", "REDACTED-1\r\n\x1b[31m│\x1b[0m REDACTED-1"],
  ["the1first9line\nthe2second9line", "the2second9line", "REDACTED-1"],
  ["first9line\nsecond9line", "first9line second9line", "REDACTED-1"],
  ["first9line\nsecond9line", "first9line\n  second9line", "REDACTED-1\n  REDACTED-1"],
])("the password %j is masked when wrapped or joined as %j", (value, text, masked) => {
  expect(
    knowing(value)
      .mask(`got ${text} back`)
      .replace(/REDACTED-\d/g, "REDACTED-1"),
  ).toBe(`got ${masked} back`);
});

it.each([
  ["mysql -u root -pS3cr3tPw9 db", "mysql -u root -pREDACTED-1 db"],
  ["docker login -u me -p S3cr3tPw9", "docker login -u me -p REDACTED-1"],
  ["sshpass -p 'S3cr3tPw9' ssh", "sshpass -p 'REDACTED-1' ssh"],
  ["/usr/bin/mysqldump -pS3cr3tPw9 db", "/usr/bin/mysqldump -pREDACTED-1 db"],
  ...[
    "terraform apply -target=terraform_data.mysql -parallelism=1",
    "terraform -chdir=live/mysql apply -parallelism=1",
    "find /var/lib/mysql -type f -perm 644",
    "find . -name mysql -print0",
    "mysql --version && mkdir -pvZm700 a",
  ].map((text) => [text, text]),
  ["mysql --port 3306 -p db; docker run -p 8080:80", "mysql --port 3306 -p db; docker run -p 8080:80"],
])("-p is a password only for some commands: %s", (text, masked) => expect(mask(text)).toBe(masked));

it.each([
  ['{"id":1,"key":"%"}', "Jx7aQ0vUfA2kE5zR"],
  ['{"id":1,"key":"%"}', "9f86d081884c7d659a2feaa0c55ad015"],
  ['{"id":1,"key":"%"}', "3f2504e0-4f89-11d3-9a0c-0305e82c3301"],
  ["https://f.azurewebsites.net/api/x?code=%&a=1", "fake0001AbcdEfgh1234567890=="],
  ["<Script><![CDATA[%]]></Script>", "Jx7aQ0vUfA2kE5zR"],
  ["<Key><![CDATA[\n%\n]]></Key>", "Jx7aQ0vUfA2kE5zR"],
  ['{"environmentVariables":{"MOTD":"%"}}', "Zq83fake77x"],
])("masks %s where only the value, %s, can tell", (place, value) => {
  expect(mask(place.replace("%", value))).toBe(place.replace("%", "REDACTED-1"));
});
