import { answerOf, recorded, reportOf, runOf, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";

const iso = (index) => new Date(Date.UTC(2031, 4, 6, 7, 8, 9) + index * 100).toISOString();
const hms = (index) => iso(index).slice(11, 19);

const FORMS = {
  Compose: (line) => `terraform-1  | ${line}`,
  "docker logs -t": (line, index) => `${iso(index).replace("Z", "123456Z")} ${line}`,
  BuildKit: (line, index) => `#12 ${(index / 10).toFixed(index < 100 ? 3 : 2)} ${line}`,
  kubectl: (line) => `[pod/runner-5d9c7/terraform] ${line}`,
  "a container runtime": (line, index) => `${iso(index)} ${index % 3 ? "stderr" : "stdout"} F ${line}`,
  journald: (line, index) => `May 06 ${hms(index)} build-7 terraform[812]: ${line}`,
  "Cloud Build": (line) => `Step #3 - "deploy": ${line}`,
  Terratest: (line, index) => `TestNetwork ${iso(index).slice(0, 19)}Z logger.go:66: ${line}`,
  TeamCity: (line, index) => `[${hms(index)}]${index % 5 ? " " : "W"}:\t [Step 2/3] ${line}`,
  Buildkite: (line, index) => `\x1b_bk;t=${Date.parse(iso(index))}\x07${line}`,
  "a Markdown quote": (line) => `> ${line}`.trimEnd(),
  "a table's bar": (line) => `  | ${line}`,
  "an indent": (line) => `    ${line}`,
  "cat -n": (line, index) => `${String(index + 1).padStart(6)}\t${line}`,
  "Python's logging": (line, index) =>
    `${iso(index).replace("T", " ").replace(".", ",").slice(0, -1)} - deploy - INFO - ${line}`,
  "Go's log": (line, index) => `2031/05/06 ${hms(index)} runner: ${line}`,
  "structlog's console": (line, index) => `2031-05-06 ${hms(index)} [info     ] ${line.padEnd(30)} job=deploy try=1`,
  Packer: (line) => `    null.build: ${line}`,
  "Docker's JSON": (line, index) => JSON.stringify({ log: `${line}\n`, stream: "stdout", time: iso(index) }),
  slog: (line, index) => JSON.stringify({ time: iso(index), level: "INFO", msg: line }),
  structlog: (line, index) => JSON.stringify({ event: line, level: "info", timestamp: iso(index) }),
  logfmt: (line, index) => `ts=${iso(index)} level=info msg=${JSON.stringify(line)}`,
  logrus: (line, index) => `time="${iso(index)}" level=info msg=${JSON.stringify(line)} job=deploy`,
};

const wrapped = (text, wrap) => `${text.replace(/\n$/, "").split("\n").map(wrap).join("\n")}\n`;

describe.each(["builtin-failure-tofu-1.11.5", "lock-tf-1.15.5-merged"])("%s", (name) => {
  const text = recorded(name);

  test.each(Object.entries(FORMS).filter(([name]) => name !== "structlog's console"))(
    "gives the same answer behind %s",
    async (_, wrap) => {
      expect(answerOf(await reportOf(wrapped(text, wrap)))).toEqual(answerOf(await reportOf(text)));
    },
  );
});

const FAILURE = `a_x.one: Creating...
a_x.two: Creating...
a_x.one: Creation complete after 3s [id=1]
╷
│ Error: the name is taken
│ 
│   with a_x.two,
│   on main.tf line 12, in resource "a_x" "two":
│   12: resource "a_x" "two" {
│ 
│ Choose another.
╵
`;

describe.each([
  ["boxed", FAILURE],
  ["unboxed", FAILURE.replace(/^(?:│ |[╷╵])/gm, "")],
])("a %s error", (_, text) => {
  test.each(Object.entries(FORMS))("keeps its detail behind %s", async (_, wrap) => {
    const run = await runOf(wrapped(text, wrap));
    expect(statuses(run)).toEqual({ "a_x.one": "succeeded", "a_x.two": "failed" });
    expect(run.errors).toMatchObject([{ summary: "the name is taken", detail: "Choose another.", address: "a_x.two" }]);
    expect(run.sender).toBeUndefined();
  });
});

test("senders whose lines are mixed are kept apart", async () => {
  const good =
    "a_x.two: Creating...\na_x.two: Creation complete after 1s [id=2]\n\nApply complete! Resources: 1 added.";
  const others = good.split("\n");
  const log = wrapped(FAILURE, (line, index) => {
    const other = others[index - 3];
    return `network-1  | ${line}\n${other === undefined ? "db-1       | Error: no such table" : `app-1      | ${other}`}`;
  });
  const { runs } = await reportOf(log);
  expect(runs.map(({ sender, outcome, errors }) => [sender, outcome, errors.length])).toEqual([
    ["app-1", "succeeded", 0],
    ["network-1", "failed", 1],
  ]);
});

test.each(["journald", "Terratest", "Buildkite", "Docker's JSON", "logfmt"])(
  "console output takes its clock from %s",
  async (name) => {
    const log =
      "a_x.one: Creating...\na_x.one: Creation complete after 30s [id=1]\nApply complete! Resources: 1 added.";
    expect((await runOf(wrapped(log, (line, index) => FORMS[name](line, index && 300)))).durationMs).toBe(30_000);
  },
);

test("a run that a provisioner relays is not taken for a prefixed one", async () => {
  const inner = wrapped(FAILURE, (line) => `a_x.outer (local-exec): ${line}`);
  const { runs } = await reportOf(`a_x.outer: Creating...\n${inner}a_x.outer: Creation complete after 4s [id=1]\n`);
  expect(runs.map(statuses)).toEqual([{ "a_x.outer": "succeeded" }]);
});

test.each(["Compose", "Docker's JSON"])("Terragrunt's units are told apart behind %s", async (name) => {
  const text = recorded("stack-tf-1.15.5-terragrunt-1.0.6-parallel");
  expect(answerOf(await reportOf(wrapped(text, FORMS[name])))).toEqual(answerOf(await reportOf(text)));
});

test.each([
  ["Azure DevOps' marks", (line) => line.replace(/^(?=[╷│╵])/, "##[error]")],
  ["a box that became question marks", (line) => line.replace(/[╷│╵]/, "???")],
  ["a name on the first lines only", (line, index) => (index < 4 ? "my-stack  " : " ".repeat(10)) + line],
  ["Python's quotes", (line, index) => `${hms(index)}.1 [info] output line='${line}'`],
])("an error stays with its run through %s", async (_, wrap) => {
  const { runs } = await reportOf(wrapped(FAILURE, wrap));
  expect(runs.map(statuses)).toEqual([{ "a_x.one": "succeeded", "a_x.two": "failed" }]);
});

test.each([
  ["a provider's error", "Error: creating Disk: googleapi: Error 400: too big\n\n"],
  ["a list up to 0.11", "* a_x.b: 1 error(s) occurred:\n\n* a_x.b: too big\n"],
  ["a test", 'a.tftest.hcl... in progress\n  run "one"... pass\n\nSuccess! 1 passed, 0 failed.\n'],
  ["a panic", "panic: boom\n\ngoroutine 1 [running]:\ngithub.com/a/terraform-provider-b/b.Read(0x1)\n\t/b.go:1 +0x1\n"],
  ["a garbled box", FAILURE.replace(/[╷│╵]/g, (mark) => ({ "│": "Γöé", "╷": "Γò╖" })[mark] ?? "Γò╡")],
])("%s alone shows its prefix", async (_, text) => {
  expect(answerOf(await reportOf(wrapped(text, FORMS.Compose)))).toEqual(answerOf(await reportOf(text)));
});

test("the codes of tput, and a colour given with colons, are taken off like any other", async () => {
  const { errors } = await runOf("╷\n│ Error: \x1b[1mrefused\x1b(B\x1b[m by \x1b[38:5:208mthe server\x1b[0m\n╵\n");
  expect(errors[0].summary).toBe("refused by the server");
});
