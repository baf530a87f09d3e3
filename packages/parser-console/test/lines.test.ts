import { stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { read } from "./read.ts";

const TOLERATED = stamped(`
0 [WARN]  Provider "acme" produced an invalid plan for a_x.a, but we are tolerating it because it is using the legacy plugin SDK.
    The following problems may be the cause of any confusing errors from downstream operations:
      - .tags: planned value cty.MapValEmpty(cty.String) for a non-computed attribute
      - .note: planned value cty.StringVal("") for a non-computed attribute
`);

test.each([
  ["after", `${TOLERATED}a_x.b: Refreshing state... [id=1]\n`, 5],
  ["among", TOLERATED.replace("      - .note", "a_x.b: Refreshing state... [id=1]\n$&"), 4],
  ["before", TOLERATED.replace("    The following", "a_x.b: Refreshing state... [id=1]\n$&"), 2],
])("a line of the console is found %s the problems that Terraform tolerates", async (_, text, line) => {
  expect(await read(text, "resource")).toMatchObject([{ address: "a_x.b", state: "refreshing", line }]);
});

test("they are no part of a plan that they land in", async () => {
  const [heading, rest] = [
    "Terraform will perform the following actions:\n\n  # a_x.b will be created\n",
    '  + resource "a_x" "b" {\n      + id = (known after apply)\n    }\n\nPlan: 1 to add, 0 to change, 0 to destroy.\n',
  ];
  const [{ change }] = await read(heading + TOLERATED + rest, "change");
  expect(change.attributes).toMatchObject([{ path: "id", becomes: "unknown" }]);
});
