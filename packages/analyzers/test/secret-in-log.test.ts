import { findingsOf, runOf, stamped } from "@tftrace/harness";
import { expect, test } from "vitest";
import { banner } from "./logs.ts";

test("says where, and never what", async () => {
  const run = await runOf(stamped(banner("1.5.7", "-var", "db_password=correct-horse-battery")));
  expect(findingsOf(run, "secret-in-log")).toMatchObject([{ evidence: [{ line: 2 }] }]);
  expect(JSON.stringify(run)).not.toContain("correct-horse");
});

test("is quiet on ordinary flags", async () => {
  expect(findingsOf(await runOf(stamped(banner("1.5.7", "-parallelism=4"))), "secret-in-log")).toEqual([]);
});

test("counts what a pasted error holds, though no run is known until that ends", async () => {
  const run = await runOf(`Error: local-exec provisioner error

  with a_x.b,
  on main.tf line 2, in resource "a_x" "b":
   2:   provisioner "local-exec" {

Error running command 'x': exit status 1. Output: starting
password = "correct-horse-battery"
no room
`);
  expect(findingsOf(run, "secret-in-log")).toMatchObject([{ evidence: [{ line: 8 }] }]);
});
