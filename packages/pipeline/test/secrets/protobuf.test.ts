import { expect, it } from "vitest";
import { newSecrets, redact } from "./places.ts";

const mask = (text) => newSecrets().masker().mask(text);

const objectOf = (kind, value) =>
  `k8s\0\n\f\n\x02v1\x12\x06${kind}\x12M\n\x18\n\x01a\x1a\0"\0*\0"\x13\n\x02db\x12\x0e${value}"\x14\n\x01x\x12\x07fakepin\x1a\0"\0`;
const escaped = (text) => text.replace(/[^\n -~]/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, "0")}`);

const NOTATIONS = {
  "a request": (body) => `tf_http_req_body="${escaped(body).replaceAll("\n", "").replaceAll('"', '\\"')}" next=kept`,
  "a response": (body) => `  tf_http_res_body=\n  | ${escaped(body).replaceAll("\n", "\n  | ")}\n   next=kept`,
  "a JSON log": (body) => JSON.stringify({ tf_http_res_body: body, next: "kept" }),
  "JSON in JSON": (body) => JSON.stringify({ msg: JSON.stringify({ body }), next: "kept" }),
};

it.each(Object.entries(NOTATIONS))("an object in protobuf keeps only its kind in %s", async (_, logged) => {
  for (const value of ["fakeword", "a: fakeword\nb: fake", "fakeword\\", 'fake"}, fake']) {
    const text = logged(objectOf("Secret", value));
    for (const masked of [mask(text), await redact(text)]) {
      expect(masked).not.toContain("fake");
      expect(masked).toMatch(/Secret.*kept/s);
      expect(masked.split("\n")).toHaveLength(text.split("\n").length);
      if (text.startsWith("{")) expect(JSON.parse(masked).next).toBe("kept");
      expect(mask(masked)).toBe(masked);
    }
  }
});

it.each(Object.entries(NOTATIONS))("the reason of a failure stays in %s", (_, logged) => {
  const text = logged(objectOf("Status", "pods are forbidden"));
  expect(mask(text)).toBe(text);
});

it("masks a body that was decoded, or cut short", () => {
  expect(mask(objectOf("Pod", "fakeword"))).not.toContain("fake");
  expect(mask(NOTATIONS["a request"](objectOf("Pod", "fakeword")).replace(/word.*/, "…"))).not.toContain("fake");
});

const stamped = (text) => text.replace(/^/gm, "2025-01-01T10:00:00.0000000Z ");

it.each([
  ["a request", String],
  ["a response", String],
  ["a response", stamped],
  ["a JSON log", String],
])("redact masks a large object to its end in %s (%#)", async (notation, wrapped) => {
  const ordinary = "2025-01-01T10:00:00.000Z [TRACE] nothing to see\n";
  // The first ends just past the first window, and the second passes several.
  for (const lines of [4000, 20_000]) {
    const logged = NOTATIONS[notation](objectOf("Secret", "a line with a fakeword in it\n".repeat(lines)));
    const text = wrapped(
      `${ordinary.repeat(3000)}2025-01-01T10:00:00.000Z [DEBUG] got:\n${logged}\n${ordinary.repeat(3000)}`,
    );
    const masked = await redact(text);
    expect(masked.includes("fake")).toBe(false);
    expect(masked.split("nothing to see")).toHaveLength(6001);
    expect(masked.split("\n")).toHaveLength(text.split("\n").length);
  }
});
