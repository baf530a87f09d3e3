import { registryWith } from "@tftrace/harness";
import { Redactor, Secrets } from "../../src/internal.ts";

/** No pattern knows this value by its shape, so only its place can give it away. */
export const SECRET = "fake-s3cret-value-42";

export const KEY_LINES = [
  "RkFLRSBLRVkgRk9SIFRFU1RTIE9OTFkgTk9UIEEgUkVBTCBQUklWQVRFIEtFWSEh",
  "U0VDT05EIExJTkUgT0YgVEhFIEZBS0UgS0VZIEZPUiBURVNUUyBPTkxZIE9LQVkh",
  "TEFTVA==",
];
export const PEM = ["-----BEGIN RSA PRIVATE KEY-----", ...KEY_LINES, "-----END RSA PRIVATE KEY-----"];

const diff = (name, sensitive) =>
  `"${name}":*terraform.ResourceAttrDiff{Old:"", New:"${SECRET}", NewComputed:false, NewRemoved:false, NewExtra:interface {}(nil), RequiresNew:true, Sensitive:${sensitive}, Type:0x0}`;

/** Each is the kind that is reported, unless there is nothing to rotate, and a text that holds `SECRET`. */
export const PLACES = [
  ["-var value", `CLI args: []string{"terraform", "apply", "-var", "db_password=${SECRET}"}`],
  ["-var value", `CLI args: []string{"terraform", "apply", "-var=api_token=${SECRET}", "-input=false"}`],
  ["-var value", `TF_CLI_ARGS value: "-var 'db_password=${SECRET}' -parallelism=2"`],
  ["-var value", `+ terraform apply -var="admin_pass=${SECRET}" -auto-approve`],
  ["-backend-config value", `CLI args: []string{"terraform", "init", "-backend-config=access_key=${SECRET}"}`],
  ["TF_VAR_ value", `export TF_VAR_password=${SECRET}`],
  ["Authorization header", `Authorization: Bearer ${SECRET}`],
  ["Authorization header", `Proxy-Authorization: Basic ${SECRET}`],
  ["Authorization header", `X-Vcloud-Authorization: [${SECRET}]`],
  ["Authorization header", `Sending HTTP Request: Authorization="SSWS ${SECRET}" Host=example.com`],
  ["Authorization header", `http.Header{"Authorization":[]string{"token ${SECRET}"}}`],
  ["Authorization header", `  + "Authorization" = "Bearer ${SECRET}"`],
  [undefined, `Set-Cookie: vmware_soap_session=${SECRET}; Path=/; HttpOnly`],
  [undefined, `Cookie: theme=dark; JSESSIONID=${SECRET}`],
  ["token", `X-Auth-Token: ${SECRET}`],
  [undefined, `http.request.header.x_amz_security_token=${SECRET} rpc.service=SSM`],
  [undefined, `{"access_token":"${SECRET}","expires_in":3599}`],
  [undefined, `<SessionToken>${SECRET}</SessionToken>`],
  ["access key", `Ocp-Apim-Subscription-Key: ${SECRET}`],
  ["access key", `DefaultEndpointsProtocol=https;AccountName=logs;AccountKey=${SECRET};`],
  ["access key", `aws_secret_access_key = ${SECRET}`],
  ["access key", `cty.MapVal(map[string]cty.Value{"api_key":cty.StringVal("${SECRET}")})`],
  ["password", `Action=CreateDBInstance&MasterUserPassword=${SECRET}&Port=5432`],
  ["password", `{"properties": {"adminPassword": "${SECRET}"}}`],
  ["password", `  MasterUserPassword: "${SECRET}",`],
  ["password", `  Password: []uint8("${SECRET}"),`],
  ["password", `Create Options: &{Name:db Password:${SECRET} Size:2}`],
  ["password", `  ~ password = "an-old-0ne" -> "${SECRET}"`],
  ["password", `  password:   "" => "${SECRET}"`],
  ["password", `Executing: ["/bin/sh" "-c" "PGPASSWORD='${SECRET}' psql"]`],
  ["password in a command", `Error running command 'mysql --password ${SECRET}': exit status 1`],
  ["secret value", `{"name":"DB_PASSWORD","value":"${SECRET}"}`],
  ["password", diff("password", false)],
  ["sensitive attribute", diff("body", true)],
  ["sensitive attribute", `  - .password: planned value cty.StringVal("${SECRET}") does not match config value`],
  ["sensitive attribute", `.auth_token: was cty.StringVal(""), but now cty.StringVal("${SECRET}").`],
  ["password in a URL", `dial postgres://app:${SECRET}@db.internal:5432/app`],
  [undefined, `GET https://b.s3.amazonaws.com/k?X-Amz-Expires=900&X-Amz-Signature=${SECRET}`],
  [undefined, `https://a.blob.core.windows.net/c?sv=2020-08-04&sig=${SECRET}&sp=r`],
  ["secret value", `{"Name":"/app/db","Type":"SecureString","Value":"${SECRET}"}`],
  ["secret value", `{"value":"${SECRET}","id":"https://v.vault.azure.net/secrets/db/1"}`],
  ["secret value", `{"SecretId":"app/db","SecretString":"${SECRET}"}`],
  ["secret value", `grant_type=client_credentials&client_secret=${SECRET}`],
  ["generated password", `CLI args: []string{"terraform", "import", "module.a.random_password.db", "${SECRET}"}`],
  ["generated password", `Error: random_password.db (import id "${SECRET}"): refused`],
  [
    "generated password",
    `{"resource":"random_password.db","implied_provider":"random"},"importing":{"id":"${SECRET}"}`,
  ],
  ["generated password", `graphNodeImportState: import random_password.db "${SECRET}" produced instance object`],
  ["generated password", `random_password.db: Importing from ID "${SECRET}"...`],
  ["secret value", `Setting key 'app/db_password' to '${SECRET}' in dc1`],
  ["secret value", `  8:   condition = output.password == "${SECRET}"`],
  ["secret value", `Your API key is ${SECRET}`],
  ["secret value", `[{"op":"replace","path":"/spec/password","value":"${SECRET}"}]`],
  ["password", `{u'user': u'app', u'password': u'${SECRET}'}`],
  [undefined, `{"KeyMaterial":"${SECRET}"}`],
  ["generated password", `random_string.salt: Creation complete after 0s [id=${SECRET}]`],
  ["generated password", `module.a.random_string.salt["x"]: Refreshing state... [id=${SECRET}]`],
  ["generated password", `random_string.salt.0: Still destroying... (ID: ${SECRET}, 10s elapsed)`],
  ["password in a command", `aws rds modify-db-instance --master-user-password ${SECRET} --apply-immediately`],
  ["password in a command", `sqlcmd -S db -U sa -P ${SECRET} -Q x`],
  ["password in a command", `redis-cli -h cache -a ${SECRET} ping`],
  ["password in a command", `CREATE ROLE app WITH LOGIN PASSWORD '${SECRET}' VALID`],
  ["password in a command", `CREATE USER app IDENTIFIED BY '${SECRET}' REQUIRE SSL`],
  ["password in a connection string", `migrate -dsn app:${SECRET}@tcp(db:3306)/app`],
  ["password in a connection string", `jdbc:oracle:thin:app/${SECRET}@db:1521/x`],
  ["password", `jdbc:sqlserver://db:1433;user=sa;password=${SECRET};encrypt=true`],
  ["secret value", `{"kind":"Secret","data":{"DATABASE":"${SECRET}"}}`],
  ["password", `<Password><![CDATA[${SECRET}]]></Password>`],
  ["access key", `{"Environment":{"Variables":{"PAYMENT_KEY":"${SECRET}"}}}`],
  ["password in a command", `redis-cli -h cache AUTH ${SECRET} ping`],
  ["password in a command", `alter user app password '${SECRET}' valid`],
  ["password in a command", `SET PASSWORD FOR app = '${SECRET}' REPLACE`],
  ["password in a command", `kubectl create secret generic s --from-literal=motd=${SECRET} -n a`],
  ["password in a command", `openssl enc -k ${SECRET} -in a`],
  ["password in a command", `net user admin ${SECRET} /add`],
  ["password in a command", `gh secret set A --body ${SECRET} -R a`],
  ["password in a command", `smbclient -U app%${SECRET} -L a`],
  ["secret value", `{"stringData":{"motd":"${SECRET}"}}`],
  ["password in a command", `SQLCMD.EXE -S db -U sa -P ${SECRET} -Q x`],
  ["password in a command", `az sql server create -n s -u admin -p ${SECRET} -g g`],
  ["password in a command", `cypher-shell -p ${SECRET} -u neo4j`],
  ["password in a command", `curl -sSu admin:${SECRET} https://example.com`],
  ["password in a command", `redis-server --requirepass ${SECRET} --port 1`],
  ["password in a command", `machine example.com login app password ${SECRET} account`],
  ["password in a command", `ALTER USER app PASSWORD E'${SECRET}' VALID`],
  ["password in a command", `create user app identified by ${SECRET} quota`],
  ["password in a command", `echo "db:5432:app:admin:${SECRET}" > .pgpass`],
  ["password in a command", `vault operator unseal ${SECRET} -x`],
  ["password in a command", `ENV DB_PASSWORD ${SECRET} x`],
  ["password", `SSHPASS=${SECRET} sshpass -e ssh host`],
  ["token", `{"token":{"id":"${SECRET}"}}`],
  ["token", `<a:Token b="c" d="e"><![CDATA[ ${SECRET} ]]></a:Token>`],
  ["password", `    │ var.db_password is "${SECRET}"`],
  ["password", `    │ each.value["password"] is "${SECRET}"`],
  [undefined, `    │ var.passwords["prod"] is "${SECRET}"`],
  ["token", `{"traversal":"var.api.token","statement":"is \\"${SECRET}\\""}`],
  ["password", `{"bindpass":"${SECRET}"}`],
  ["password", `  + SMTPPASS = "${SECRET}"`],
  ["password", `  + passcode = "${SECRET}"`],
  ["password", `spring.mail.password: ${SECRET}`],
  [undefined, `  + HASH_SALT = "${SECRET}"`],
  [undefined, `  + snmp_community = "${SECRET}"`],
  [undefined, `{"name":"A","secureValue":"${SECRET}"}`],
  [undefined, `{"secret_id_accessor":"${SECRET}"}`],
  [undefined, `{"Jwt:Key":"${SECRET}"}`],
  [undefined, `{"secureJsonData":{"httpHeaderValue1":"${SECRET}"}}`],
  [undefined, `{"unseal_keys_b64":["${SECRET}"]}`],
  ["secret value", `map[env:[map[name:DB_PASSWORD value:${SECRET}]]]`],
  ["secret value", `{"Name":"DB_PASSWORD","Type":"PLAINTEXT","Value":"${SECRET}"}`],
  ["secret value", `{"name":"A","text":"${SECRET}","type":"secret_text"}`],
  ["secret value", `Processing Set_Sensitive element at index 0: {"license" <null> "${SECRET}"}`],
  ["secret value", `The admin password is: ${SECRET}. Keep it.`],
  ["secret value", `Unseal Key 1: ${SECRET}`],
  ["secret value", `Secret ID    = ${SECRET}`],
  ["secret value", `192.0.2.1 192.0.2.2 : PSK "${SECRET}"`],
  ["secret value", `define('DB_PASSWORD', '${SECRET}');`],
  ["password in a command", `kubeadm join a:6443 --certificate-key ${SECRET} --v 1`],
  ["password in a command", `aws elasticache modify-user --passwords ${SECRET} --user-id a`],
  ["password in a command", `splunk add forward-server a:9997 -auth admin:${SECRET} -x`],
  ["password in a command", `chpasswd <<< '${SECRET}'`],
  ["password in a command", `pro attach ${SECRET} --no-auto-enable`],
  ["password in a connection string", `basic.auth.user.info=KEY:${SECRET}`],
  ["webhook URL", `POST https://hooks.slack.com/triggers/${SECRET}`],
  ["webhook URL", `POST https://outlook.office.com/webhook/${SECRET}`],
  [undefined, `GET https://example.com/hook?a=1&code=${SECRET}&b=2`],
  [undefined, `{"id":1,"key":"${SECRET}"}`],
  [undefined, `PolicyDocument=%7B%22sts%3AExternalId%22%3A%22${SECRET}%22%7D`],
  [undefined, `Action=AssumeRole&ExternalId=${SECRET}&Version=2011-06-15`],
  [undefined, `Action=AssumeRole&RoleSessionName=${SECRET}&Version=2011-06-15`],
];

export const record = (text, fields = {}) => {
  const [message, ...body] = text.split("\n");
  return { line: 1, column: 1, level: "debug", message, body: body.join("\n"), flattened: false, ...fields };
};

export const inLog = (text) => `2025-01-01T10:00:00.000Z [DEBUG] got ${text}\n2025-01-01T10:00:01.000Z [TRACE] done\n`;

export const registry = registryWith();

/** One log's secrets, with one output. */
export function newSecrets(finders = registry) {
  const secrets = new Secrets(finders);
  const masker = secrets.masker();
  return {
    observe: (each) => secrets.observe(each),
    mask: (text) => masker.mask(text),
    masker: () => secrets.masker(),
  };
}

async function* chunksOf(text) {
  for (let at = 0; at < text.length; at += 65_536) yield text.slice(at, at + 65_536);
}

export async function redact(text, { study = true } = {}) {
  const redactor = new Redactor(registry);
  if (study) await redactor.study(chunksOf(text));
  const pieces = [];
  for await (const piece of redactor.redact(chunksOf(text))) pieces.push(Buffer.from(piece));
  return Buffer.concat(pieces).toString();
}
