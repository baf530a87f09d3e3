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

test("takes them for none either where their answers are placed only as more are sent", async () => {
  const look = (second) => sdkRequest(second, "/labels");
  const log = create(0, "a") + look(0).repeat(8) + sdkResponse(1, 200, "{}").repeat(8) + look(2).repeat(8);
  expect(await retriesIn(log)).toEqual([]);
});

test("takes no answer for a poll's that may be an open write's, and tells of no state", async () => {
  const look = (second) => sdkRequest(second, "/labels") + sdkResponse(second, 200, "{}");
  const writes = [..."abcdefgh"].map((name) => create(0, name)).join("");
  const looks = [1, 2, 3, 4, 5, 6].map(look).join("");
  expect(await retriesIn(writes + looks)).toEqual([]);
  expect(await retriesIn(looks)).toEqual([["polling", 5, undefined]]);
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
  const withoutIds = log.replace(/\[\w{36}\] /g, "");
  for (const each of [log, withoutIds]) expect(JSON.stringify(await runOf(stamped(each)))).not.toContain("fake-value");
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

const NAMES = ["first", "second"];
const planned = (name) =>
  `  # google_x.${name} will be created\n  + resource "google_x" "${name}" {\n      + name = "${name}"\n    }\n\n`;
/** Two resources are at work, and have each sent a request. */
const BOTH = [
  "0 [INFO]  Terraform version: 1.9.0\nTerraform will perform the following actions:\n\n",
  ...NAMES.map(planned),
  "Plan: 2 to add, 0 to change, 0 to destroy.\n",
  ...NAMES.map((name) => `google_x.${name}: Creating...\n`),
  ...NAMES.map((name) => create(0, name)),
].join("");
const refused = (...statuses) => statuses.map((status) => sdkResponse(1, status, "{}")).join("");

test.each([
  ["alike", [429, 429], ["google_x.first", "google_x.second"]],
  ["unlike", [429, 503], [undefined, undefined]],
  ["one too few", [429], [undefined]],
])("blames a resource for a refusal only if no guess decides it: %s", async (name, statuses, addresses) => {
  const { retries } = await runOf(stamped(BOTH + refused(...statuses) + create(2, "first") + create(3, "second")));
  expect(retries.map(({ address }) => address)).toEqual(addresses);
  expect(retries[0].approximate).toBe(name === "alike" ? undefined : true);
});

test("gives no exact count where a request was also sent again with no answer", async () => {
  const log =
    create(0, "a") + refused(429) + create(2, "a") + create(4, "a") + sdkResponse(5, 429, "{}") + create(6, "a");
  const { findings } = await runOf(stamped(log));
  expect(findings.find(({ rule }) => rule === "api-retries").message).toContain("about twice");
});

test("does not say whose request has no answer, where one was paired by order", async () => {
  const { findings } = await runOf(
    stamped(`${BOTH}${refused(403)}google_x.first: Still creating... [10m0s elapsed]\n600 [DEBUG] waiting\n`),
  );
  expect(findings.map(({ message }) => message).join()).toContain("no answer to 1 request of the google provider");
});
