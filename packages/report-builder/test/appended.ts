import { stamped } from "@tftrace/harness";
import fc from "fast-check";
import { logged } from "./fixtures.ts";

const planned = (path, value) => `
Terraform will perform the following actions:

  # a_x.b will be updated in-place
  ~ resource "a_x" "b" {
      ~ ${path} = "old" -> "${value}"
    }

Plan: 0 to add, 1 to change, 0 to destroy.`;

const APPLIED = `a_x.b: Modifying... [id=1]
a_x.b: Modifications complete after 1s [id=1]

Apply complete! Resources: 0 added, 1 changed, 0 destroyed.`;
const FAILED = '0 [ERROR] vertex "a_x.b" error: refused\n\nError: refused\n\n  with a_x.b,\n  on main.tf line 1:';
export const ALONE = "a_x.b - *terraform.N";
const needing = (name) => `${ALONE}\n  a_x.${name} - *terraform.N\na_x.${name} - *terraform.N`;

const RUNS = {
  savedPlan: logged('"plan", "-out=p"', "Plan", needing("c"), planned("size", "large")),
  otherSavedPlan: logged('"plan", "-out=p"', "Plan", needing("d"), planned("name", "new")),
  plan: logged('"plan"', "Plan", needing("e"), planned("size", "large")),
  otherPlan: logged('"plan"', "Plan", needing("e"), planned("size", "small")),
  apply: logged('"apply", "p"', "Apply", ALONE, APPLIED),
  failedApply: logged('"apply", "p"', "Apply", ALONE, FAILED),
  destroy: logged('"destroy"', "Destroy", ALONE, "\nDestroy complete! Resources: 1 destroyed."),
  failedValidation: logged('"validate"', "Validate", ALONE, FAILED),
  help: stamped('0 [INFO]  Terraform version: 1.15.5\n0 [INFO]  CLI command args: []string{"apply", "-help"}\n'),
};

export const times = (count, name) => Array(count).fill(name);
export const logOf = (names) => names.map((name) => RUNS[name]).join("");

const stretch = fc.tuple(fc.constantFrom(...Object.keys(RUNS)), fc.integer({ min: 1, max: 7 }));

/** Any commands in any order, each up to a few times over. */
export const appendedLog = fc
  .array(stretch, { minLength: 1, maxLength: 6 })
  .map((stretches) => logOf(stretches.flatMap(([name, count]) => times(count, name))));
