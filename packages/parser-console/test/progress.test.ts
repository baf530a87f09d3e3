import { expect, test } from "vitest";
import { ADDRESS } from "../src/lines.ts";
import { read } from "./read.ts";

test.each([
  ["ephemeral.a_x.b: Open complete after 1s", { state: "succeeded", action: "open" }],
  ["a_x.b: Creating...", { address: "a_x.b", state: "started", action: "create" }],
  ['module.m["a: b"].a_x.b[0]: Modifying... [id=1]', { address: 'module.m["a: b"].a_x.b[0]', action: "update" }],
  ["a_x.b: Still creating... (ID: i, 1h29m0s elapsed)", { state: "progress", elapsedMs: 5_340_000 }],
  ["a_x.b: Still destroying... [id=9s, 75m10s elapsed]", { action: "delete", elapsedMs: 4_510_000 }],
  ["a_x.b: Creation complete after 1m5s [id=7s]", { state: "succeeded", elapsedMs: 65_000 }],
  ["a_x.b (deposed object 1a2b3c4d): Destroying... [id=1]", { address: "a_x.b", deposed: "1a2b3c4d" }],
  ["  # a_x.b is tainted, so must be replaced", { state: "planned", action: "replace" }],
  ["Terraform will perform the following actions:\n\n-/+ a_x.b (new resource required)", { action: "replace" }],
])("%j", async (line, event) => expect(await read(`${line}\n`, "resource")).toMatchObject([event]));

test.each(["a_x.b (local-exec): c_y.d: Creating...", "+ a_x.b"])("%j is about no resource", async (line) => {
  expect(await read(`${line}\n`, "resource")).toEqual([]);
});

test("a line that landed inside a log record keeps its own number", async () => {
  const log = "2025-01-01T10:00:00.000Z [DEBUG] anything\n\na_x.b: Creating...\n";
  expect(await read(log, "resource")).toMatchObject([{ address: "a_x.b", line: 3 }]);
});

test("a resource's name may have any letter or digit, and ends at a mark", () => {
  const address = new RegExp(`^${ADDRESS}`, "u");
  const letters = Array.from({ length: 0x40000 }, (_, code) => String.fromCodePoint(code)).filter((char) =>
    /[\p{L}\p{Nd}\p{Nl}]/u.test(char),
  );
  expect(letters.filter((letter) => address.exec(`a_x.${letter}`)?.[0] !== `a_x.${letter}`)).toEqual([]);
  for (const mark of "│╷─…“”’«×→•\u00a0\u3000\ufeff\ufffd") expect(address.exec(`a_x.b${mark}`)[0]).toBe("a_x.b");
});
