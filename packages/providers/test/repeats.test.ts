import { runOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { RULE, relayed, sdkRequest, sdkResponse, traffic } from "./logs.ts";

const retriesIn = async (log) =>
  (await runOf(stamped(log))).retries.map(({ kind, count, reason }) => [kind, count, reason]);
const create = (second, name) => sdkRequest(second, "/labels", { method: "POST", body: `{"name": "${name}"}` });
const ofGithub = (log) => log.replaceAll("google_v5.6.0_x5", "github_v5.45.0").replaceAll("Google", "GitHub");

test("takes a read after a change for no retry, though another's refusal is in the air", async () => {
  const looks = sdkRequest(0, "/labels/a") + sdkRequest(0, "/labels/b") + sdkResponse(1, 404, "{}");
  const rest = create(1, "a") + sdkResponse(2, 429, "{}") + sdkResponse(3, 201, '{"name": "a"}');
  expect(await retriesIn(looks + rest + sdkRequest(3, "/labels/a"))).toEqual([]);
});

test("takes requests that are sent side by side for no polling", async () => {
  const log = sdkRequest(0, "/version").repeat(8) + sdkResponse(1, 200, "{}").repeat(8);
  expect(await retriesIn(log)).toEqual([]);
});

test("keeps apart the causes for which one URL is retried", async () => {
  const retry = (status) => relayed(1, "restapi_v3.0.0", `POST https://x.example/a${status}: retrying in 1s (3 left)`);
  expect(await retriesIn(retry(" (status: 429)") + retry("") + retry(" (status: 503)") + retry(""))).toEqual([
    ["throttling", 1, "HTTP 429"],
    ["retry", 2, "no response"],
    ["retry", 1, "HTTP 503"],
  ]);
});

test("reads a retry that is logged as fields", async () => {
  const fields = 'request="GET https://x.example/a (status: 503)" remaining=4 timeout="2e+09" tf_req_id=1';
  const { retries } = await runOf(stamped(relayed(0, "http_v3.6.0", `retrying request: ${fields}`)));
  expect(retries).toMatchObject([{ operation: "GET https://x.example/a", reason: "HTTP 503", endMs: 2000 }]);
});

test("pairs Vault's dumps by their ids, and keeps none of their bodies", async () => {
  const dump = (second, id, side, text) =>
    relayed(second, "vault_v5.9.0", `[DEBUG] [${id.repeat(36)}] Vault API ${side} Details:\n${text}\n${RULE}`);
  const put = (id) => dump(0, id, "Request", `PUT /v1/${id} HTTP/1.1\nHost: v.example\n\n{"k": "fake-value"}`);
  const answer = (second, id, status) => dump(second, id, "Response", `HTTP/1.1 ${status} X\n\n{"k": "fake-value"}`);
  const log = put("a") + put("b") + answer(1, "b", 503) + answer(2, "a", 200);
  expect(await traffic(log)).toEqual([
    ["PUT https://v.example/v1/a", 200, 2000],
    ["PUT https://v.example/v1/b", 503, 1000],
  ]);
  expect(JSON.stringify(await runOf(stamped(log)))).not.toContain("fake-value");
});

test("answers the github provider's queue in its order", async () => {
  const log = create(0, "a") + create(8, "b") + sdkResponse(9, 503, "{}") + sdkResponse(10, 403, "{}");
  expect((await traffic(ofGithub(log))).map(([, status]) => status)).toEqual([503, 403]);
});

test("blames neither the service nor a resource for the time in that queue", async () => {
  const { findings } = await runOf(stamped(ofGithub(create(0, "a") + sdkResponse(9, 201, "{}"))));
  expect(findings.find(({ rule }) => rule === "slow-api")).toMatchObject({
    message: expect.stringContaining("holds requests back"),
    addresses: [],
  });
});

test("tells the github provider's pause at its rate limit", async () => {
  const pause = "Rate limit 5000 reached, sleeping for 41m2.5s (until 2031-01-01 00:41:02 +0000 UTC) before retrying";
  const { findings } = await runOf(stamped(ofGithub(create(0, "a")) + relayed(1, "github_v5.45.0", pause)));
  expect(findings.find(({ rule }) => rule === "api-retries").message).toMatch(/throttled.* 41m .*limit of 5000/);
});

test("tells a refusal and a lost connection of one request apart", async () => {
  const dropped = relayed(3, "google_v5.6.0_x5", "Dismissed an error as retryable. marked as timeout - EOF");
  const log = create(0, "a") + sdkResponse(1, 429, "{}") + create(2, "a") + dropped + create(4, "a");
  expect(await retriesIn(log)).toEqual([
    ["throttling", 1, "HTTP 429"],
    ["retry", 1, "EOF"],
  ]);
});
