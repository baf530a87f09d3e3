import { recorded, resourceOf, runOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { RULE, relayed, sdkRequest, sdkResponse, traffic } from "./logs.ts";

test("pairs the SDK's dumps, relayed a line at a time", async () => {
  expect(await traffic(sdkRequest(0, "/b/1") + sdkResponse(2, 403, '{"reason": "rateLimitExceeded"}'))).toEqual([
    ["GET https://g.example/b/1", 403, 2000, "throttled"],
  ]);
});

test("marks a pairing as inferred where two requests were open", async () => {
  const log = sdkRequest(0, "/a") + sdkRequest(0, "/b") + sdkResponse(1, 200, "{}") + sdkResponse(2, 404, "{}");
  expect((await traffic(log)).map((exchange) => exchange.at(-1))).toEqual(["inferred", "inferred"]);
});

test("finds the throttling code of the AWS SDK v1 in the record after the dump", async () => {
  const aws = (second, text) => relayed(second, "aws_v2.70.0_x4", text);
  const log =
    aws(
      0,
      `[aws-sdk-go] DEBUG: Request ec2/RunInstances Details:\n---[ REQUEST POST-SIGN ]---\nPOST / HTTP/1.1\nHost: e.example\n\nA=1\n${RULE}`,
    ) +
    aws(
      1,
      `[aws-sdk-go] DEBUG: Response ec2/RunInstances Details:\n---[ RESPONSE ]---\nHTTP/1.1 503 Unavailable\nServer: s\n\n\n${RULE}`,
    ) +
    aws(1, "[aws-sdk-go] <Response><Code>RequestLimitExceeded</Code></Response>");
  expect(await traffic(log)).toEqual([["ec2/RunInstances", 503, 1000, "throttled"]]);
});

test("pairs Azure's answers by their URL, whatever their order", async () => {
  const azure = (second, text) => `${second} [DEBUG] provider.terraform-provider-azurerm_v3.0.0_x5: ${text}\n`;
  const request = (path) => azure(0, `AzureRM Request: \nPUT ${path} HTTP/1.1\nHost: m.example`);
  const response = (second, path, status) =>
    azure(second, `AzureRM Response for https://m.example${path}: \nHTTP/2.0 ${status} X\nServer: s`);
  expect(await traffic(request("/a") + request("/b") + response(1, "/b", 429) + response(3, "/a", 201))).toEqual([
    ["PUT https://m.example/a", 201, 3000],
    ["PUT https://m.example/b", 429, 1000, "throttled"],
  ]);
});

test("pairs the SDK's structured lines by their transaction", async () => {
  const line = (second, text) => relayed(second, "x_v1.0.0", text);
  const request = (id) =>
    line(
      0,
      `Sending HTTP Request: Host=x.example tf_http_req_method=GET tf_http_req_uri=/${id} tf_http_trans_id=${id}`,
    );
  const response = (id, status) =>
    line(
      1,
      `Received HTTP Response: tf_http_res_body="{"a": "b"}" tf_http_trans_id=${id} tf_http_res_status_code=${status}`,
    );
  expect(await traffic(request("p") + request("q") + response("q", 500) + response("p", 200))).toEqual([
    ["GET https://x.example/p", 200, 1000],
    ["GET https://x.example/q", 500, 1000],
  ]);
});

test("tells long polling from the request that repeats", async () => {
  const polls = Array.from(
    { length: 20 },
    (_, turn) => sdkRequest(turn * 10, "/op/1") + sdkResponse(turn * 10, 200, "{}"),
  );
  const { retries, findings } = await runOf(stamped(polls.join("")));
  expect(retries).toMatchObject([{ kind: "polling", count: 19, operation: "GET https://g.example/op/1" }]);
  expect(findings).toMatchObject([{ rule: "api-retries", costMs: 190_000 }]);
});

test("ties calls that ran side by side to their resources", async () => {
  const run = await runOf(recorded("throttled-tf-1.15.5"));
  const { calls, providers } = run;
  const applies = calls.filter(({ rpc }) => rpc === "ApplyResourceChange");
  expect(new Set(applies.map(({ address }) => address)).size).toBe(5);
  expect(applies.find(({ failed }) => failed).address).toBe("aws_ssm_parameter.forbidden");
  for (const { address, durationMs } of applies)
    expect(durationMs).toBeLessThanOrEqual(resourceOf(run, address).durationMs + 50);
  expect(applies.at(-1)).toMatchObject({ address: "aws_ssm_parameter.after_busy", provider: "aws" });
  expect(providers).toMatchObject([{ name: "aws", version: "5.100.0" }]);
});

test("does not let one lost answer shift the later pairs", async () => {
  const answered = (second, path) => sdkRequest(second, path) + sdkResponse(second + 1, 200, "{}");
  const exchanges = await traffic(sdkRequest(0, "/lost") + answered(10, "/a") + answered(20, "/b"));
  expect(exchanges.map(([, status, durationMs]) => [status, durationMs])).toEqual([
    [undefined, undefined],
    [200, 1000],
    [200, 1000],
  ]);
});

test.each([
  ["localhost:8443", "https"],
  ["127.0.0.1:4566", "http"],
  ["api.example", "https"],
])("takes %s for %s", async (host, scheme) => {
  expect((await traffic(sdkRequest(0, "/a", { host })))[0][0]).toBe(`GET ${scheme}://${host}/a`);
});

test("takes the state of the object, and not that of a part", async () => {
  const body = "<item><addresses><item><status>associating</status></item></addresses><state>pending</state></item>";
  const { http } = await runOf(stamped(sdkRequest(0, "/a") + sdkResponse(1, 200, body)));
  expect(http.exchanges[0].response.answer).toEqual({ state: { name: "state", value: "pending" } });
});

test("sums up the requests of each operation, and those past 2,000 operations together", async () => {
  const lettersFor = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
  const paths = [...Array(2003).keys(), 0].map((number) => `/${lettersFor(number)}`);
  const log = paths.map((path) => sdkRequest(0, path) + sdkResponse(0, 200, "{}")).join("");
  const { operations } = (await runOf(stamped(log))).http;
  expect(operations).toHaveLength(2001);
  expect(operations.filter(({ count }) => count > 1)).toMatchObject([
    { operation: "GET g.example/a", count: 2 },
    { operation: "other requests", count: 3 },
  ]);
});
