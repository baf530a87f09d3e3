import { expect, test } from "vitest";
import { eventsOf, stamped } from "../../../tooling/harness/logs.ts";
import plugin from "../src/index.ts";

const errorsIn = async (log) => (await eventsOf(plugin, stamped(log))).filter(({ kind }) => kind === "error");

test.each([
  "ephemeral.a_x.p: Opening...",
  "ephemeral.a_x.p: Renewing...",
  "ephemeral.a_x.p: Closing complete after 0s",
  'module.m["a b"].a_x.c: Importing... [id=1]',
  'a_x.c: Importing from ID "1"...',
  "a_x.c: Preparing import... [id=1]",
  "a_x.c (deposed object 1a2b): Destroying... [id=1]",
  "a_x.c (local-exec): one",
  "Action started: action.a_x.run (triggered by a_x.c)",
  "Action action.a_x.run (triggered by a_x.c): one",
  "Interrupt received.",
  "Planning failed. Terraform encountered an error while generating this plan.",
  "OpenTofu used the selected providers to generate the following execution",
  '  run "one"... fail',
  "Warning: Deprecated attribute",
  "Error: no room",
])("the console's %j is no part of the error that was logged before it", async (line) => {
  const errors = await errorsIn(`0 [ERROR] vertex "a_x.b" error: no room\nfor a_x.b: Disk full.\n${line}\nmore\n`);
  expect(errors).toMatchObject([{ summary: "no room", detail: "for a_x.b: Disk full." }]);
});

test("a logged error keeps the labelled lines of the output that it quotes", async () => {
  const failed = "Error running command 'x': exit status 1. Output: Installing.\n\nError: no cluster\n";
  const errors = await errorsIn(`0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: ${failed}\nError: ${failed}`);
  expect(errors).toMatchObject([{ detail: "Error: no cluster" }]);
});

test("a list in a command's output is no list of errors", async () => {
  const errors = await errorsIn(`0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: 1 error occurred:
\t* Error running command 'x': exit status 1. Output: missing:
- one
* two
`);
  expect(errors).toMatchObject([{ detail: "- one\n* two" }]);
});

test.each([
  ["[DEBUG] Using local repository", false],
  ["2025/01/01 10:00:00 [DEBUG] connecting", false],
  ['2025/01/01 10:00:00 [TRACE] dag/walk: walking "a_x.b"', true],
])("whether a command that prints %j is taken for Terraform", async (line, expected) => {
  const log = stamped(`0 [INFO] Terraform version: 0.11.14
0 [ERROR] root: eval: *terraform.EvalApplyProvisioners, err: Error running command 'x': exit status 1. Output: ${line}`);
  const events = await eventsOf(plugin, log);
  expect(events.some(({ message }) => message?.includes("ran Terraform"))).toBe(expected);
});
