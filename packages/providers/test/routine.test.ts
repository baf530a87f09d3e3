import { fieldsOf } from "@tftrace/core";
import { recorded, registryWith, reportOf, stamped } from "@tftrace/harness";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sieve } from "../src/aws/routine.ts";

const withoutContent = (report) =>
  JSON.stringify(report, (key, value) => (key === "headers" || key === "body" ? undefined : value)).replace(
    /REDACTED-\d+/g,
    "REDACTED",
  );

test.each(["aws-slow-plan-tf-1.15.5", "aws-refused-tf-1.15.5", "aws-hang-tf-1.15.5", "throttled-tf-1.15.5-json"])(
  "without its headers and bodies, %s gives the same report",
  async (name) => {
    const log = recorded(name);
    const brief = await reportOf(log, { httpContent: false });
    expect(brief.runs.at(-1).http.exchanges.every(({ request }) => request.headers.length === 0)).toBe(true);
    expect(withoutContent(brief)).toBe(withoutContent(await reportOf(log)));
  },
);

test.each(["aws-slow-plan-tf-1.15.5", "aws-refused-tf-1.15.5"])(
  "so does %s with a line of the console after each request and answer",
  async (name) => {
    const log = recorded(name).replace(
      /http\.(?:url|status_code)=.* timestamp=\S+$/gm,
      "$&\na_x.b: Refreshing state...",
    );
    expect(withoutContent(await reportOf(log, { httpContent: false }))).toBe(withoutContent(await reportOf(log)));
  },
);

test("a quoted value ends where it did, though only routine fields follow it", () => {
  const message = 'HTTP Request Sent: rpc.method="Secrets Manager/CreateSecret" @module=aws';
  for (const body of ["a_x.b: Still creating... [10s elapsed]", "  id=1"]) {
    const fields = fieldsOf({ message: sieve({ message, body }).rest, body: "" });
    expect(fields.get("rpc.method")).toBe("Secrets Manager/CreateSecret");
  }
});

test.each([
  'error="bad aws.region=eu-west-1 here"',
  String.raw`error="a \"b\" aws.region=eu-west-1 here"`,
  'error="never closed aws.region=eu-west-1 here',
  "\n  http.response.body=\n  | one\n  | bad aws.region=eu-west-1 here\n",
])("what looks like a routine field stays inside %j", (value) => {
  expect(sieve({ message: `Hello: @module=aws ${value}`, body: "" }).rest).toBe(`Hello: ${value}`);
});

test("most of a real request's text is sifted out, and what is read of it is kept aside", () => {
  const records = recorded("aws-slow-plan-tf-1.15.5").split(/\n(?=\S)/);
  const sent = records.find((text) => text.includes("HTTP Request Sent:") && text.includes("tf_rpc=ReadResource"));
  expect(sieve({ message: sent, body: "" }).rest).toContain("Credential=mock/");
  // The provider blanks a real key, which the mock's is too short for.
  const blanked = sent.replace("Credential=mock/", "Credential=ASIA************0001/");
  const { rest, label } = sieve({ message: blanked, body: "" });
  expect(rest.length).toBeLessThan(sent.length / 5);
  for (const key of ["tf_req_id", "tf_resource_type", "rpc.method", "http.method"]) {
    expect(sent).toContain(` ${key}=${label(key)}`);
    expect(rest).not.toContain(key);
  }
});

test.each([
  "http.url=https://s3.amazonaws.com/logs?X-Amz-Signature=abcdef0123456789",
  "http.url=https://deploy:hunter2-x9@s3.amazonaws.com/",
  "tf_rpc=ghp_0123456789abcdefghijABCDEFGHIJ012345",
])("a label of another shape stays in the text: %s", (field) => {
  const { rest, label } = sieve({ message: `Hello: @module=aws ${field} http.duration=7`, body: "" });
  expect([rest, label(field.split("=")[0]), label("http.duration")]).toEqual([`Hello: ${field}`, undefined, "7"]);
});

test("in any order of fields, each label is what parsing them all gives", () => {
  const labels = ["tf_rpc=ReadResource", "tf_resource_type=aws_s3_bucket", "rpc.method=S3/Get", "http.status_code=404"];
  const others = [
    "@module=aws",
    'http.request.body=""',
    'error="no tf_rpc=Other here"',
    "id=1",
    "\n  http.response.body=\n  | a http.status_code=200 b\n  ",
  ];
  const all = [...labels, ...others];
  fc.assert(
    fc.property(fc.shuffledSubarray(all), (fields) => {
      const [message, ...lines] = `Hello: ${fields.join(" ")} timestamp=1`.split("\n");
      const record = { message, body: lines.join("\n") };
      const { rest, label } = sieve(record);
      const whole = fieldsOf(record);
      const left = fieldsOf({ message: rest, body: "" });
      for (const [key] of labels.map((each) => each.split("="))) expect(label(key)).toBe(whole.get(key));
      for (const key of ["error", "id", "http.response.body"]) expect(left.get(key)).toBe(whole.get(key));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a plugin's entry is told when no header will be kept", async () => {
  const told = [];
  const start = ({ skipHeaders }) => ({ record: () => void told.push(skipHeaders) });
  const entry = { name: "acme", description: "Acme", wants: [{ from: ["plugin"] }], start };
  const registry = registryWith({ name: "acme", apiVersion: 1, providers: [entry] });
  const log = stamped("0 [INFO] Terraform version: 1.9.0\n1 [DEBUG] provider.terraform-provider-acme_v1.0.0: hello\n");
  for (const httpContent of [true, false]) await reportOf(log, { registry, httpContent });
  expect(told).toEqual([false, true]);
});

test.each([true, false])(
  "a console line under a request is none of its fields (httpContent: %s)",
  async (httpContent) => {
    const from = "0 [DEBUG] provider.terraform-provider-aws_v6.0.0: HTTP Request Sent:";
    const end = "timestamp=2025-01-01T10:00:00.000Z";
    const log = stamped(`
0 [INFO]  Terraform version: 1.15.5
${from} http.method=GET http.url=https://s3.amazonaws.com/logs ${end}
a_x.b (local-exec): http.method=PUT http.url=/health http.request.header.mine=1
${from} note="a b" name=x http.method=POST http.url=https://sts.amazonaws.com/ ${end}
0 [DEBUG] backend-s3: HTTP Request Sent: http.method=HEAD http.url=https://s3.amazonaws.com/state
a_x.b (local-exec): http.method=PUT http.url=/health
`);
    const { exchanges } = (await reportOf(log, { httpContent })).runs[0].http;
    expect(exchanges.map(({ request: { method, url, headers } }) => [method, url, headers])).toEqual([
      ["GET", "https://s3.amazonaws.com/logs", []],
      ["POST", "https://sts.amazonaws.com/", []],
      ["HEAD", "https://s3.amazonaws.com/state", []],
    ]);
  },
);
