import { eventsOf, reportOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import plugin from "../src/index.ts";

const failure = (name, output) => `
Error: local-exec provisioner error

  with a_x.${name},
  on main.tf line 2, in resource "a_x" "${name}":
   2:   provisioner "local-exec" {

Error running command 'x': exit status 1. Output: ${output}
`;
const printed = (name, output) => `a_x.${name}: Creating...
a_x.${name}: Provisioning with 'local-exec'...
${`Executing: ["/bin/sh" "-c" "x"]\n${output}`.replace(/^(?=.)/gm, `a_x.${name} (local-exec): `)}
`;
const NESTED = `
Terraform will perform the following actions:

  # a_x.inner will be created
  + resource "a_x" "inner" {}

Plan: 1 to add, 0 to change, 0 to destroy.
a_x.inner: Creating...
${failure("inner", "no room")}`;
const BOXED = "\n╷\n│ Error: No value for required variable\n│ \n│   on main.tf line 1:\n╵\n";
const PANIC =
  "\npanic: no\n\ngoroutine 1 [running]:\ngithub.com/hashicorp/terraform/internal/a.B()\n\t/a/b.go:1 +0x1\n";

async function expectOwn(text, ending) {
  const { runs } = await reportOf(text);
  expect(runs).toMatchObject([{ outcome: "failed", resources: [{ address: "a_x.b" }, { address: "a_x.c" }] }]);
  const [{ errors, plan }] = runs;
  expect(errors).toMatchObject([{ detail: expect.stringContaining(ending) }, {}]);
  expect(plan).toBeUndefined();
  return errors;
}

const both = (output) => printed("b", output) + printed("c", "");

test.each([
  ["a plan, its work and its error", NESTED, "Output: no room"],
  ["an error in a box", BOXED, "│ Error: No value"],
  ["a panic", PANIC, "panic: no"],
])("the provisioner's error keeps what a nested Terraform prints: %s", async (_, output, ending) => {
  const errors = await expectOwn(both(output) + failure("b", output) + failure("c", ""), ending);
  expect(errors.map(({ address }) => address)).toEqual(["a_x.b", "a_x.c"]);
});

test("so it does where the quote is wrapped, and has only the output's end", async () => {
  const quote = `ing for it\n${"Waiting for it\n".repeat(20)}${NESTED.replace("the following", "the\nfollowing")}`;
  await expectOwn(both("Waiting for it\n".repeat(3000) + NESTED) + failure("b", quote) + failure("c", ""), "no room");
});

test("so it does after a log's record", async () => {
  const log = stamped("0 [DEBUG] provider: plugin exited\n");
  await expectOwn(log + both(NESTED) + log + failure("b", NESTED) + failure("c", ""), "no room");
});

test("the error after an empty output is not taken for another command's", async () => {
  const output = failure("inner", "no room");
  const { runs } = await reportOf(both(output) + failure("c", "") + failure("b", output));
  expect(runs[0].errors.map(({ address }) => address)).toEqual(["a_x.c", "a_x.b"]);
});

test("up to 0.14, the place of a nested error is not the provisioner's", async () => {
  const error = (output) => `\nError: Error running command 'x': exit status 1. Output: ${output}\n\n\n`;
  const [{ source }] = await expectOwn(both(NESTED) + error(NESTED) + error(""), "no room");
  expect(source).toBeUndefined();
});

test("up to 0.11, a nested list of errors is no part of the run's", async () => {
  const list = (...items) =>
    `\nError: Error applying plan:\n\n2 errors occurred:\n${items.map((item) => `\t* a_x.${item}\n`).join("")}\nTerraform does not automatically rollback in the face of errors.\n`;
  const output = list("inner: no room");
  await expectOwn(
    both(output) + list(`b: Error running command 'x': exit status 1. Output: ${output}`, "c: no"),
    "no room",
  );
});

test("each parser passes over the quote, also without the one that usually follows it", async () => {
  const text = both(NESTED + PANIC) + failure("b", NESTED + PANIC);
  for (const name of ["plan", "panic"]) {
    const parsers = plugin.parsers.filter((parser) => parser.name === name);
    expect(await eventsOf({ ...plugin, parsers }, text)).toEqual([]);
  }
});
