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

test("most of a real request's text is routine, and what is read of it is not", () => {
  const records = recorded("aws-slow-plan-tf-1.15.5").split(/\n(?=\S)/);
  const sent = records.find((text) => text.includes("HTTP Request Sent:") && text.includes("tf_rpc=ReadResource"));
  const { message } = withoutRoutine({ message: sent, body: "" });
  expect(message.length).toBeLessThan(sent.length / 2);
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
