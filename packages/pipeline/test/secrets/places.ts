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

/** Each is the kind that is reported, and a text that holds `SECRET`. */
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
  ["cookie", `Set-Cookie: vmware_soap_session=${SECRET}; Path=/; HttpOnly`],
  ["cookie", `Cookie: theme=dark; JSESSIONID=${SECRET}`],
  ["token", `X-Auth-Token: ${SECRET}`],
  ["token", `http.request.header.x_amz_security_token=${SECRET} rpc.service=SSM`],
  ["token", `{"access_token":"${SECRET}","expires_in":3599}`],
  ["token", `<SessionToken>${SECRET}</SessionToken>`],
  ["access key", `Ocp-Apim-Subscription-Key: ${SECRET}`],
  ["access key", `DefaultEndpointsProtocol=https;AccountName=logs;AccountKey=${SECRET};`],
  ["access key", `aws_secret_access_key = ${SECRET}`],
  ["access key", `cty.MapVal(map[string]cty.Value{"api_key":cty.StringVal("${SECRET}")})`],
  ["password", `Action=CreateDBInstance&MasterUserPassword=${SECRET}&Port=5432`],
  ["password", `{"properties": {"adminPassword": "${SECRET}"}}`],
  ["password", `  MasterUserPassword: "${SECRET}",`],
  ["password", `Create Options: &{Name:db Password:${SECRET} Size:2}`],
  ["password", `  ~ password = "an-old-0ne" -> "${SECRET}"`],
  ["password", `  password:   "" => "${SECRET}"`],
  ["password", `Executing: ["/bin/sh" "-c" "PGPASSWORD='${SECRET}' psql"]`],
  ["password", `Error running command 'mysql --password ${SECRET}': exit status 1`],
  ["secret value", `{"name":"DB_PASSWORD","value":"${SECRET}"}`],
  ["password", diff("password", false)],
  ["sensitive attribute", diff("body", true)],
  ["sensitive attribute", `  - .password: planned value cty.StringVal("${SECRET}") does not match config value`],
  ["sensitive attribute", `.auth_token: was cty.StringVal(""), but now cty.StringVal("${SECRET}").`],
  ["password in a URL", `dial postgres://app:${SECRET}@db.internal:5432/app`],
  ["signed URL", `GET https://b.s3.amazonaws.com/k?X-Amz-Expires=900&X-Amz-Signature=${SECRET}`],
  ["signed URL", `https://a.blob.core.windows.net/c?sv=2020-08-04&sig=${SECRET}&sp=r`],
  ["secret value", `{"Name":"/app/db","Type":"SecureString","Value":"${SECRET}"}`],
  ["secret value", `{"value":"${SECRET}","id":"https://v.vault.azure.net/secrets/db/1"}`],
  ["secret value", `{"SecretId":"app/db","SecretString":"${SECRET}"}`],
  ["secret value", `grant_type=client_credentials&client_secret=${SECRET}`],
  ["generated password", `random_string.salt: Creation complete after 0s [id=${SECRET}]`],
  ["generated password", `module.a.random_string.salt["x"]: Refreshing state... [id=${SECRET}]`],
  ["generated password", `random_string.salt.0: Still destroying... (ID: ${SECRET}, 10s elapsed)`],
];

export const record = (text, fields = {}) => {
  const [message, ...body] = text.split("\n");
  return { line: 1, column: 1, level: "debug", message, body: body.join("\n"), flattened: false, ...fields };
};
