import { readdirSync } from "node:fs";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { answerOf, recorded, registryWith, reportOf, stamped, WRAPPERS } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { decode, StrictCopy } from "../../src/internal.ts";

const builtIn = registryWith();
const strict = async (log, registry = builtIn) =>
  text((await StrictCopy.create(registry)).of(decode(Readable.from([Buffer.from(log)]))));

/** Findings that rest on the words of an error or a request may change. */
async function storyOf(log, options) {
  const report = await reportOf(log, options);
  return answerOf(report).map(({ findings: _, ...answer }, index) => {
    const { resources, walks, errors } = report.runs[index];
    return {
      ...answer,
      starts: resources.map(({ startMs }) => startMs),
      walks: walks.map(({ name, startMs, durationMs, edges }) => [name, startMs, durationMs, edges.length]),
      errors: errors.map(({ address, source }) => [address, source]),
    };
  });
}

describe("gives the same verdict, graph and timeline", () => {
  const files = readdirSync(new URL("../../../../fixtures/logs", import.meta.url));

  test.each(files.filter((file) => file.endsWith(".log.gz")))("for %s", async (file) => {
    const log = recorded(file.replace(".log.gz", ""));
    expect(await storyOf(await strict(log))).toEqual(await storyOf(log));
  });

  test.each(Object.entries(WRAPPERS))("for a log as %s", async (_, wrap) => {
    const log = wrap(recorded("failure-tf-0.11.14-merged"));
    expect(await storyOf(await strict(log))).toEqual(await storyOf(log));
  });
});

/** Plain words, in places that no pattern could mark. */
const LOG = stamped(String.raw`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI args: []string{"/home/canary/terraform", "apply", "-var", "a=canary", "-var=b=canary", "-parallelism=3", "canary.plan"}
0 [DEBUG] Attempting to open CLI config file: /canary
1 [DEBUG] provider.terraform-provider-aws_v5.1.0: HTTP Request Sent: tf_req_id=1 rpc.service=SSM rpc.method=PutParameter http.method=POST http.url=https://canary/canary http.request.header.x_canary=canary http.request.body="{\"Name\":\"canary\"}"
1 [DEBUG] provider.terraform-provider-aws_v5.1.0: HTTP Response Received: tf_req_id=1 rpc.service=SSM rpc.method=PutParameter http.status_code=400 http.response.body="{\"__type\":\"Invalid\",\"message\":\"canary\"}"
1 [DEBUG] provider.terraform-provider-aws_v5.1.0: Locking "canary"
1 [DEBUG] provider.terraform-provider-aws_v5.1.0: Waiting for state to become: [canary]
2 [DEBUG] Building and walking apply graph for NormalMode plan canary
2 [DEBUG] ReferenceTransformer: "a_x.one" references: [a_x.two] canary
2 [TRACE] Completed graph transform *terraform.RootTransformer with new graph:
  a_x.one - *terraform.Node
canary
    a_x.two - *terraform.Node
  a_x.two - *terraform.Node
  ------
2 [DEBUG] Starting graph walk: walkApply
  # a_x.one will be created
  + resource "a_x" "one" {
      + motd = "canary"
    }

Plan: 1 to add, 0 to change, 0 to destroy.
  Enter a value: canary
3 [TRACE] vertex "a_x.two": starting visit (*terraform.Node) canary
a_x.two: Still creating... [id=canary, 10s elapsed]
a_x.two: Creation complete after 11s [id=canary] canary
3 [TRACE] vertex "a_x.two": visit complete
3 [TRACE] vertex "a_x.one": starting visit (*terraform.Node)
a_x.one: Provisioning with 'local-exec'...
a_x.one (local-exec): Executing: ["/bin/sh" "-c" "login canary"]
4 [ERROR] vertex "a_x.one" error: local-exec provisioner error: Error running command 'login canary': exit status 1
canary
4 [TRACE] vertex "a_x.one": visit complete, with errors
╷
│ Warning: canary is deprecated
╵
╷
│ Error: local-exec provisioner error
│ 
│   with a_x.one,
│   on main.tf line 3, in resource "a_x" "one":
│    3:   command = "login canary"
│ 
│ Error running command 'login canary': exit status 1. Output: canary
╵
╷
│ Error: the server refused canary
│ 
│   with a_x.three,
│   on main.tf line 9, in resource "a_x" "three":
╵
Apply complete! canary
panic: canary
tftrace: the command exited with status 1
`);

test.each([
  ["as it is", LOG],
  ["on one line", LOG.replace(/\s+/g, " ")],
  ["under Terragrunt", LOG.replace(/^(?=.)/gm, "10:00:00.123 STDERR [db] terraform: ")],
  ["cut short", LOG.slice(0, LOG.indexOf("canary]") + 6)],
])("lets no value through of a log %s", async (_, log) => {
  const copy = await strict(log);
  expect(copy).toContain("Terraform version: 1.15.5");
  expect(copy).not.toContain("canary");
  expect(await storyOf(copy)).toEqual(await storyOf(log));
});

test("keeps Terraform's own wording, and the exit status", async () => {
  const lines = (await strict(LOG)).replace(/REDACTED-text-\d+/g, "…").replace(/^2025\S+ /gm, "");
  expect(lines.split("\n")).toEqual(
    expect.arrayContaining([
      '[INFO] CLI args: []string{"terraform", "apply", "-var", "…", "-var=…", "-parallelism=3", "…"}',
      '[TRACE] vertex "a_x.two": starting visit',
      "    a_x.two - *terraform.Node",
      "a_x.two: Still creating... [id=…, 10s elapsed]",
      "a_x.one (local-exec): …",
      "tftrace: the command exited with status 1",
    ]),
  );
  expect(lines).toContain('"summary":"local-exec provisioner error"');
});

test("keeps which of Terragrunt's units failed, and which never ran", async () => {
  const log = `10:00:00.100 STDOUT [db] terraform: a_x.one: Creating...
10:00:01.000 STDERR [db] terraform: │ Error: refused canary
10:00:02.000 ERROR  * Unit './app' did not run due to a failure in './db'
`;
  const unitsOf = async (input) => JSON.stringify((await reportOf(input)).runs.at(-1).stack, withoutWords);
  const withoutWords = (key, value) => (/message|reason|evidence/.test(key) ? undefined : value);
  expect(await unitsOf(log)).toMatch(/"app".*"db"|"db".*"app"/);
  expect(await unitsOf(await strict(log))).toBe(await unitsOf(log));
});

test("restates what an outside parser reads, so that the copy needs no plugin", async () => {
  const start = ({ emit }) => ({
    record({ message }) {
      const [, address, id] = /^made (\S+) as (\S+)/.exec(message) ?? [];
      if (address) emit({ kind: "resource", address, id, state: "succeeded", action: "create", console: true });
      emit({ kind: "custom", name: "mine", data: message });
    },
  });
  // Its word is not taken for a line that holds a value.
  const parser = { name: "mine", description: "Mine", start, vouch: ({ message }) => message };
  const registry = registryWith({ name: "acme", apiVersion: 1, parsers: [parser] });
  const log = "made a_x.one as canary\n";
  const copy = await strict(log, registry);
  expect(copy).not.toContain("canary");
  expect(await storyOf(copy)).toEqual(await storyOf(log, { registry }));
});

test("refuses what is no log, and names a restated line that was damaged", async () => {
  await expect(strict("canary\n")).rejects.toThrow("--strict would leave nothing");
  await expect(reportOf('tftrace: {"kind":"graph"}\n')).rejects.toThrow("line 1 is not as redact --strict wrote it");
});

test.each([
  `a_x.one (import id ${JSON.stringify("canary/canary")})`,
  `a_x.one (import id ${JSON.stringify('canary") canary\\')})`,
  "a_x.one (import id: canary)",
])("an import's id is taken out of the vertex %s", async (vertex) => {
  const quoted = JSON.stringify(vertex);
  const log = stamped(`
0 [INFO]  Terraform version: 1.15.5
1 [DEBUG] ReferenceTransformer: ${quoted} references: []
1 [TRACE] Completed graph transform *terraform.RootTransformer with new graph:
  ${vertex} - *terraform.graphNodeImportState
  root - terraform.graphNodeRoot
    ${vertex} - *terraform.graphNodeImportState
  ------
2 [DEBUG] Starting graph walk: walkImport
3 [TRACE] vertex ${quoted}: starting visit (*terraform.graphNodeImportState)
4 [ERROR] vertex ${quoted} error: refused
4 [TRACE] vertex ${quoted}: visit complete, with errors
`);
  const copy = await strict(log);
  expect(copy).not.toContain("canary");
  expect(new Set(copy.match(/(?<=import id\W+)REDACTED-text-\d+/g)).size).toBe(1);
  expect(await storyOf(copy)).toEqual(await storyOf(log));
});
