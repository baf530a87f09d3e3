import { fieldsOf } from "@tftrace/core";
import { recorded, registryWith, reportOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { withoutRoutine } from "../src/aws/routine.ts";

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
  const fields = fieldsOf(withoutRoutine({ message, body: "a_x.b: Still creating... [10s elapsed]" }));
  expect(fields.get("rpc.method")).toBe("Secrets Manager/CreateSecret");
});

test.each([
  'error="bad aws.region=eu-west-1 here"',
  String.raw`error="a \"b\" aws.region=eu-west-1 here"`,
  'error="never closed aws.region=eu-west-1 here',
  "\n  http.response.body=\n  | one\n  | bad aws.region=eu-west-1 here\n",
])("what looks like a routine field stays inside %j", (value) => {
  expect(withoutRoutine({ message: `Hello: @module=aws ${value}`, body: "" }).message).toBe(`Hello: ${value}`);
});

test("most of a real request's text is routine, and what is read of it is not", () => {
  const records = recorded("aws-slow-plan-tf-1.15.5").split(/\n(?=\S)/);
  const sent = records.find((text) => text.includes("HTTP Request Sent:") && text.includes("tf_rpc=ReadResource"));
  expect(withoutRoutine({ message: sent, body: "" }).message).toContain("Credential=mock/");
  // The provider blanks a real key, which the mock's is too short for.
  const blanked = sent.replace("Credential=mock/", "Credential=ASIA************0001/");
  const { message } = withoutRoutine({ message: blanked, body: "" });
  expect(message.length).toBeLessThan(sent.length / 3);
  for (const key of ["tf_req_id", "tf_resource_type", "rpc.method", "http.url"]) expect(message).toContain(` ${key}=`);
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
