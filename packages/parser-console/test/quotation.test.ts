import { runOf, stamped, WRAPPERS } from "@tftrace/harness";
import { expect, test } from "vitest";
import { read } from "./read.ts";

const titles = async (text) => (await read(text, "error", "warning")).map(({ summary }) => summary);
const withoutBlanks = (text) => text.replace(/\n+/g, "\n");

const placed = (title, name, detail) => `
${title}

  with a_x.${name},
  on main.tf line 2, in resource "a_x" "${name}":
   2: resource "a_x" "${name}" {

${detail}
`;
const STARTED = "a_x.b: Creating...\n";
const OUTPUT = "Installing.\n\nError: no cluster\n\nWarning: old chart\n";
const COMMAND = `Error running command 'x': exit status 1. Output: ${OUTPUT}`;
const PRINTED = `a_x.b: Provisioning with 'local-exec'...\n${OUTPUT.replace(/^(?=.)/gm, "a_x.b (local-exec): ")}`;
const PROVISIONER = "local-exec provisioner error";
const TWO_FAILED = ["b", "c"].map((name) => placed(`Error: ${PROVISIONER}`, name, COMMAND)).join("");

test.each([
  ["the console", PRINTED + TWO_FAILED],
  ["its errors alone", TWO_FAILED],
  ["a copy without empty lines", withoutBlanks(TWO_FAILED)],
  ["a copy on one line", WRAPPERS["one line"](PRINTED.repeat(20) + TWO_FAILED)],
])("a script's labelled lines stay in its provisioner's error, in %s", async (_, text) => {
  const detail = expect.stringMatching(/Error: no cluster\s+Warning: old chart$/);
  expect(await read(text, "error", "warning")).toMatchObject([
    { summary: PROVISIONER, vertex: "a_x.b", detail },
    { summary: PROVISIONER, vertex: "a_x.c", detail },
  ]);
});

test("an error that the provisioner did not print is no part of its output", async () => {
  expect(await titles(`${PRINTED}${TWO_FAILED}\nError: upload failed\n`)).toHaveLength(3);
});

test.each([
  ["the console", `${PRINTED}\nError: ${COMMAND}\n\n\n\nError: disk full\n\n\n`],
  ["a copy with its gaps closed", `${PRINTED}\nError: ${COMMAND}\nError: disk full\n`],
  ["its errors alone", `Error: ${COMMAND.replace(/\nWarning.*\n/, "")}\n\n\n\nError: disk full\n\n\n`],
])("from 0.12 to 0.14, the next error is told from a script's, in %s", async (_, text) => {
  expect(await titles(text)).toEqual([COMMAND.split("\n")[0], "disk full"]);
});

test.each([PRINTED, ""])("up to 0.11, a script's labelled line does not end the list of errors", async (before) => {
  const list = `Error: Error applying plan:\n\n2 errors occurred:\n\t* a_x.b: ${COMMAND}\n\t* a_x.c: no\n`;
  expect(await read(`${before}\n${list}`, "error", "warning")).toMatchObject([
    { vertex: "a_x.b", detail: expect.stringContaining("no cluster") },
    { vertex: "a_x.c" },
  ]);
});

test("what a logged error quotes is no console output", async () => {
  const log = stamped(`0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: 1 error occurred:\n\t* ${COMMAND}`);
  expect(await titles(log)).toEqual([]);
  expect(await titles(log + TWO_FAILED)).toEqual([PROVISIONER, PROVISIONER]);
});

const CHECK = "Warning: Check block assertion failed";
const PROBE = "Program: /bin/sh\nError Message: checking\n\nError: no cluster\n\nState: exit status 1";

test.each([
  [CHECK, "Error: not one"],
  [CHECK, "It is down.\nError: not one"],
  ["Warning: External Program Execution Failed", PROBE],
  ["Error: External Program Execution Failed", PROBE],
  ["Error: Resource precondition failed", "Error: not one"],
  ["Error: Invalid value for variable", "Too long.\n\nError: not one"],
  ["Error: Unable to create it", "Please retry.\n\nError: timeout"],
  ["Error: Unable to create it", "Command: /bin/sh\nError: exit status 1"],
])("%j keeps the detail %j", async (title, detail) => {
  expect(await read(STARTED + placed(title, "b", detail), "error", "warning")).toMatchObject([{ detail }]);
});

test("an apply that completes right after a warning had no error", async () => {
  const warning = placed(CHECK, "b", "It is down.\n\nError: not one");
  const text = `${STARTED.repeat(100)}${warning}\nApply complete! Resources: 1 added\n`;
  for (const copy of [text, withoutBlanks(text), WRAPPERS["one line"](text)])
    expect(await runOf(copy)).toMatchObject({ number: 1, outcome: "succeeded" });
});

test.each([
  [CHECK, "It is down.", "\nError: deleting the bucket"],
  ["Warning: External Program Execution Failed", PROBE, "\nError: deleting the bucket"],
  ["Error: no room", "The disk is full.", "\nError: Error releasing the state lock"],
  ["Error: no room", "The disk is full.", "Error: the next step failed"],
  ["Error: no room", "The disk is full.", placed("Error: nor here", "c", "Nor.")],
])("%j with the detail %j ends before %j", async (title, detail, next) => {
  const text = `${STARTED}${placed(title, "b", detail)}${next}\n`;
  for (const copy of [text, withoutBlanks(text)])
    expect(await read(copy, "error", "warning")).toMatchObject([{}, { kind: "error" }]);
});

test("what an action prints, and the message of its failure, hold no errors", async () => {
  const action = "action.a_x.run (triggered by a_x.b)";
  const text = `Action started: ${action}
Action ${action}: \n\n${OUTPUT}
Action failed: ${action} - It failed.

Command: /bin/sh
Error: exit status 1

Error: deleting the bucket
${placed("Error: Error when invoking action", "b", "It failed.")}`;
  expect(await titles(text)).toEqual(["deleting the bucket", "Error when invoking action"]);
});

test("a quote ends at its label, however many lines follow that", async () => {
  const detail = `Program: /bin/sh\nError Message: ${"checking\n".repeat(300)}State: exit status 1`;
  const text = `${placed("Error: External Program Execution Failed", "b", detail)}${"later\n".repeat(300)}`;
  expect(await read(text, "error")).toMatchObject([{ detail: expect.stringMatching(/State: exit status 1$/) }]);
});
