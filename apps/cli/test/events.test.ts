import { loadValidators } from "@tftrace/pipeline/internal";
import { expect, test } from "vitest";
import { expectRefusal, fromRoot, project } from "./built.ts";

const fixture = (name) => fromRoot("fixtures/logs", `${name}.log.gz`);

const LOG = `2024-01-15T23:59:58.000+0100 [INFO]  Terraform version: 1.5.7
2024-01-15T23:59:59.000+0100 [TRACE] vertex "module.db.aws_db.main[0]": starting visit (*terraform.NodeApplyableResourceInstance)
2024-01-15T23:59:59.500+0100 [TRACE] vertex "aws_db.main_two": starting visit (*terraform.NodeApplyableResourceInstance)
2024-01-16T00:00:01.000+0100 [DEBUG] provider.terraform-provider-aws_v5.1.0_x5: Slow: password=fake-s3cret-42
  second line \x07\u202e
2024-01-16T00:00:02.000+0100 [WARN]  provider.terraform-provider-awscc_v1.0.0_x5: odd
2024-01-16T00:01:30.000+0100 [ERROR] vertex "module.db.aws_db.main[0]" error: refused fake-s3cret-42
`;

const events = (...flags) => project({ "small.log": LOG }).tftrace("events", "small.log", ...flags);
const linesOf = ({ stdout }) => [...stdout.matchAll(/^(\d+):/gm)].map(([, line]) => Number(line));

test("shows a record whole, masked, and with nothing that steers a terminal", async () => {
  expect((await events("--provider", "aws")).stdout).toBe(
    "4: 00:00:01.000 DEBUG aws: Slow: password=REDACTED-1\n      second line \\u0007\\u202e\n",
  );
});

test.each([
  ["that is listed apart from its flag", [], 198],
  ["beside a secret of several lines", ["first", "second"], 10],
])("masks a console line %s", async (_, before, after) => {
  const command = ['+ "--requirepass",', '+ "fake-s3cret-42",'];
  const lines = [...before, ...command, ...Array(after).fill("+ a = 1")].map((line) => `      ${line}`);
  const log = ["a_b.c: Refreshing state... [id=1]", ...lines, "a_b.c: Creating...", ""].join("\n");
  const files = { "plan.log": log, "c.json": JSON.stringify({ secretPatterns: ["first\\s+second"] }) };
  const { stdout } = await project(files).tftrace("events", "plan.log", "--config", "c.json");
  expect(stdout).toMatch(/requirepass",\n.*"REDACTED-\d"/);
});

test("masks a value that only a filtered record gave away", async () => {
  expect((await events("--level", "error")).stdout).toMatch(/^7: .* refused REDACTED-1\n$/);
});

test.each([
  ["--address module.db", [2, 7]],
  ["--address module.db.aws_db.main", [2, 7]],
  ["--address aws_db.main", []],
  ["--address aws_db.main_two --address module.db.aws_db.main[1]", [3]],
  ["--level warn", [6, 7]],
  ["--provider hashicorp/awscc", [6]],
  ["--since 23:59:59 --until 00:00:01", [2, 3, 4]],
  ["--until 00:00", [1, 2, 3, 4, 6]],
  ["--since 2024-01-15T23:00:02Z", [6, 7]],
  ["--since 2024-01-16 --level warn", [6, 7]],
  ["--since 1m", [7]],
  ["--grep SECOND -i", [4]],
  ["--grep s3cret", []],
  ["--grep s3cret --no-redact", [4, 7]],
  ["--grep REDACTED", [4, 7]],
])("%s keeps lines %j", async (flags, lines) => {
  const result = await events(...flags.split(" "));
  expect([result.status, linesOf(result)]).toEqual([0, lines]);
});

test("keeps a diagnostic of console output together", async () => {
  const error = (name) =>
    `Error: ${name} failed\n\n  with a_b.${name},\n  on main.tf line 1, in resource "a_b" "${name}":\n`;
  const { tftrace } = project({ "console.log": `a_b.one: Creating...\n${error("one")}\n${error("two")}` });
  const { stdout } = await tftrace("events", "console.log", "--level", "error", "--address", "a_b.two");
  expect(stdout).toBe(`7: ${error("two").trimEnd().replaceAll("\n", "\n    ")}\n`);
});

test("--run keeps one run, also where the lines of several alternate", async () => {
  const log = fixture("stack-tf-1.15.5-terragrunt-1.0.6-parallel");
  const { stdout } = await project().tftrace("events", log, "--run", "2", "--json");
  const listed = stdout.trimEnd().split("\n").map(JSON.parse);
  expect(listed.filter(({ kind }) => kind === "run-started")).toHaveLength(1);
  expect(new Set(listed.map(({ unit }) => unit))).toEqual(new Set(["app"]));
});

test.each([
  "throttled-tf-1.15.5-json",
  "failure-tf-0.11.14-merged",
  "secrets-tf-1.15.5-merged",
  "stack-tf-1.15.5-ui-json",
])("--json gives only valid events for %s", async (name) => {
  const { checkEvent } = await loadValidators();
  const listed = (await project().tftrace("events", fixture(name), "--json")).stdout
    .trimEnd()
    .split("\n")
    .map(JSON.parse);
  expect(listed.map((event) => event.kind)).toContain("resource");
  expect(listed.map(checkEvent).filter(Boolean)).toEqual([]);
});

test("stops reading, quietly, once its reader has gone", async () => {
  const endless = `yes '2024/01/15 10:00:00 [INFO] again'`;
  const script = `set +o pipefail; ${endless} 2> /dev/null | tftrace events - | head -1; echo \${PIPESTATUS[1]}`;
  expect(await project().shell(script)).toMatchObject({ stdout: "1: 10:00:00 INFO  again\n0\n", stderr: "" });
});

test.each([
  ["tftrace events run.log --since yesterday", /--since yesterday is not a time/],
  ["tftrace events run.log --until 2024-02-30", /is not a time/],
  ["tftrace events run.log --grep '('", /--grep/],
  ["tftrace events - --run 1 < run.log", /Save it to a file/],
  ["echo Dear diary | tftrace events -", /not a Terraform or OpenTofu log/],
])("refuses %s", async (command, reason) => {
  const result = await project().shell(command);
  expectRefusal(result, reason);
  expect(result.stdout).toBe("");
});
