import { findingsOf, reportOf, stamped } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const start = (version) => `0 [INFO] Terraform version: ${version}
0 [INFO] CLI args: []string{"terraform", "apply", "-auto-approve"}
`;
const printed = (output) => `a_x.b: Creating...
a_x.b: Provisioning with 'local-exec'...
${`Executing: ["/bin/sh" "-c" "x"]\n${output}`.replace(/^(?=.)/gm, "a_x.b (local-exec): ")}`;

async function expectOwn(text) {
  const { runs } = await reportOf(text);
  expect(runs).toMatchObject([
    { outcome: "failed", resources: [{ address: "a_x.b" }], errors: [{ address: "a_x.b" }] },
  ]);
  return runs[0];
}

describe("the log of a Terraform that a provisioner ran, quoted in its error,", () => {
  const NESTED = stamped(`${start("1.11.4")}1 [INFO]  Starting apply for a_x.inner
1 [ERROR] vertex "a_x.inner" error: no room
1 [DEBUG] provider: plugin exited
`);
  const failed = (quote) =>
    stamped(`${start("1.11.4")}${printed(NESTED)}2 [ERROR] vertex "a_x.b" error: local-exec provisioner error

Error: local-exec provisioner error

  with a_x.b,
  on main.tf line 2, in resource "a_x" "b":
   2:   provisioner "local-exec" {

Error running command 'x': exit status 1. Output: ${quote}
2 [DEBUG] provider: plugin exited
`);

  test.each([
    ["whole", NESTED],
    ["from the middle of a line", NESTED.slice(10)],
    ["wrapped", NESTED.replace(" error: no", "\nerror: no")],
  ])("is no part of the run: %s", async (_, quote) => {
    const { errors, durationMs } = await expectOwn(failed(quote));
    expect([errors[0].detail, durationMs]).toEqual([expect.stringMatching(/no room\n.*plugin exited$/), 2000]);
  });

  test("nor with a prefix before each line", async () => {
    await expectOwn(failed(NESTED).replace(/^/gm, "2025-01-01T10:00:00.0000000Z "));
  });

  test("nor up to 0.14, where the log quotes it too, and its own records may come between", async () => {
    const nested = `0 [DEBUG] Starting graph walk: walkApply
0 [WARN] Errors while provisioning a_x.inner with "local-exec", so aborting
0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: no room
`;
    const legacy = (text) => stamped(text, { legacy: true });
    const quote = legacy(nested.replace("\n", "\n0 [DEBUG] plugin: plugin exited\n"));
    await expectOwn(
      legacy(`${start("0.12.31")}${printed(legacy(nested))}0 [WARN] Errors while provisioning a_x.b with "local-exec", so aborting
0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: Error running command 'x': exit status 1. Output: 
${quote}`),
    );
  });
});

test("a record that is like one that a provisioner has printed is still the run's own", async () => {
  const failure = stamped("0 [ERROR] <root>: eval: *terraform.EvalApplyPost, err: a_x.b: no room\n", { legacy: true });
  await expectOwn(stamped(start("0.11.15"), { legacy: true }) + printed(failure) + failure);
});

test("a run that begins during another's provisioner may be its command's, in the same file", async () => {
  const outer = `${start("1.11.4")}0 [DEBUG] Starting graph walk: walkApply
0 [TRACE] vertex "a_x.b": starting visit (*terraform.NodeApplyableResourceInstance)
0 [DEBUG] a_x.b: applying the planned Create change
0 [TRACE] applyProvisioners: provisioning a_x.b with "local-exec"
`;
  const cutOf = async (text) => findingsOf((await reportOf(stamped(text))).runs[0], "truncated-log")[0];
  expect(await cutOf(outer + start("1.11.4"))).toMatchObject({
    message: expect.stringContaining("the provisioner ran Terraform"),
    advice: expect.stringContaining("TF_LOG_PATH of its own"),
  });
  expect((await cutOf(outer)).message).toContain("it was cut");
});
