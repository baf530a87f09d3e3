import { findingsOf, recorded, reportOf, resourceOf, runOf, stamped, statuses } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { logged } from "./fixtures.ts";

const pairs = ({ dependencies }) => dependencies.map(({ from, to }) => `${from} -> ${to}`);

describe("the graph", () => {
  test("is contracted through variables, outputs and modules", async () => {
    expect(pairs(await runOf(recorded("failure-tf-0.12.31")))).toEqual([
      "module.db.null_resource.migrate -> module.db.null_resource.server",
      "module.db.null_resource.seed -> module.db.null_resource.migrate",
      "module.db.null_resource.server -> null_resource.network",
      "null_resource.app -> module.db.null_resource.seed",
      "null_resource.assets -> null_resource.bucket",
      "null_resource.cdn -> null_resource.assets",
      "null_resource.smoke_test -> null_resource.app",
    ]);
  });

  test("is the same from 0.11, from a 0.12 log at DEBUG, and from 1.15", async () => {
    const modern = pairs(await runOf(recorded("stack-tf-1.15.5")));
    expect(modern).toHaveLength(13);
    expect(pairs(await runOf(recorded("stack-tf-0.11.14")))).toEqual(modern);
    expect(pairs(await runOf(recorded("stack-tf-0.12.31-debug")))).toEqual(modern);
  });

  test("comes from the logged edges where names were edited after the dump was sorted", async () => {
    const text = recorded("stack-tf-0.11.14");
    const run = await runOf(
      text.replaceAll("var.env", "var.aaa").replaceAll("local.prefix", "zz.local").replace(/\s+/g, " ").trim(),
    );
    expect(run.walks[run.configuration.walk].origin).toBe("edges");
    expect(pairs(run)).toContain("null_resource.database -> module.network.module.subnets.null_resource.subnet");
  });

  test("that is built only to be checked is no walk", async () => {
    const { walks } = await runOf(recorded("stack-tf-1.15.5"));
    expect(walks.map(({ name }) => name)).toEqual(["init", "validate", "plan", "apply"]);
  });

  test("keeps the configuration's direction when only a destroy is logged", async () => {
    const run = await runOf(
      stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [DEBUG] Building and walking apply graph for DestroyMode plan
0 [TRACE] Completed graph transform:
a_app.x (destroy) - *terraform.NodeDestroyResourceInstance
a_net.x (destroy) - *terraform.NodeDestroyResourceInstance
  a_app.x (destroy) - *terraform.NodeDestroyResourceInstance
  ------
0 [DEBUG] Starting graph walk: walkDestroy
`),
    );
    expect(pairs(run)).toEqual(["a_app.x -> a_net.x"]);
    expect(run.gaps.map(({ kind }) => kind)).toContain("graph");
  });

  test.each([
    ["1.7 and later", 'digraph G {\n  "a_x.b" [label="a_x.b"];\n  "a_x.b" -> "module.m.a_x.c";\n}\n'],
    [
      "1.6 and earlier",
      'digraph {\n\tsubgraph "root" {\n\t\t"[root] a_x.b (expand)" -> "[root] module.m.output.o (expand)"\n\t\t"[root] module.m.output.o (expand)" -> "[root] module.m.a_x.c (expand)"\n\t\t"[root] module.m.a_x.c (expand)" -> "[root] provider[\\"r.io/h/a\\"]"\n\t}\n}\n',
    ],
  ])("is read from terraform graph of %s", async (_, dot) => {
    const run = await runOf(dot);
    expect([run.outcome, pairs(run)]).toEqual(["unknown", ["a_x.b -> module.m.a_x.c"]]);
  });
});

describe("runs", () => {
  test("that were appended to one file are told apart, and a provisioner's banner begins none", async () => {
    const { runs } = await reportOf(
      ["failure-tf-0.12.31", "interrupt-tf-0.12.31", "cycle-tf-1.15.5"].map(recorded).join(""),
    );
    expect(runs.map(({ number, version, command, outcome }) => [number, version, command, outcome])).toEqual([
      [1, "0.12.31", "apply", "failed"],
      [2, "0.12.31", "apply", "interrupted"],
      [3, "1.15.5", "apply", "failed"],
    ]);
  });

  test("of Terragrunt are named by their unit, and listed as they end", async () => {
    const { runs } = await reportOf(recorded("stack-tf-1.15.5-terragrunt-1.0.6-parallel"));
    const applies = runs.filter(({ command }) => command === "apply");
    expect(applies.map(({ unit, outcome, resources }) => [unit, outcome, resources.length])).toEqual([
      ["base", "succeeded", 2],
      ["app", "succeeded", 24],
    ]);
    expect(applies[1].durationMs).toBeLessThan(30_000);
  });

  test.each([
    [
      "key-value",
      (unit, text, time) => `time=2025-01-01T10:00:${time}Z level=stdout prefix=${unit} tf-path=tofu msg=${text}`,
    ],
    [
      "JSON",
      (unit, msg, time) =>
        JSON.stringify({
          time: `2025-01-01T10:00:${time}Z`,
          level: "stdout",
          "working-dir": unit,
          "tf-path": "tofu",
          msg,
        }),
    ],
    ["module prefix", (unit, text) => `[${unit}] ${text}`],
  ])("are split by unit in Terragrunt's %s format", async (_, line) => {
    const log = [
      line("live/a", "a_x.one: Creating...", "00"),
      line("live/b", "a_x.two: Creating...", "01"),
      line("live/b", "a_x.two: Creation complete after 2s [id=1]", "03"),
      line("live/b", "Apply complete! Resources: 1 added, 0 changed, 0 destroyed.", "03"),
      line("live/a", "a_x.one: Still creating... [10s elapsed]", "10"),
    ];
    const { runs } = await reportOf(`${log.join("\n")}\n`);
    expect(runs.map((run) => [run.unit, run.outcome, statuses(run)])).toEqual([
      ["live/b", "succeeded", { "a_x.two": "succeeded" }],
      ["live/a", "incomplete", { "a_x.one": "unfinished" }],
    ]);
  });

  test("of a saved plan take the whole graph from the run that saved it", async () => {
    const plan = logged(
      '"plan", "-out=p"',
      "Plan",
      "a_x.b - *terraform.N\n  a_x.c - *terraform.N\na_x.c - *terraform.N",
    );
    const apply = (file) => logged(`"apply", "${file}"`, "Apply", "a_x.b - *terraform.N");
    expect(pairs(await runOf(plan + apply("p")))).toEqual(["a_x.b -> a_x.c"]);
    expect(pairs(await runOf(plan + apply("another")))).toEqual([]);
  });

  test("on the console begin after the last one's result", async () => {
    const { runs } = await reportOf(
      `Terraform has been successfully initialized!\n${recorded("stack-tf-1.15.5-ui").repeat(2)}`,
    );
    expect(runs.map(({ command, outcome }) => `${command} ${outcome}`)).toEqual([
      "init succeeded",
      "apply succeeded",
      "apply succeeded",
    ]);
  });

  test("on the console do not lend one's success to the next one's error", async () => {
    const { runs } = await reportOf(
      "Terraform has been successfully initialized!\n\nError: Unsupported argument\n\n  on main.tf line 3:\n",
    );
    expect(runs.map(({ command, outcome }) => [command, outcome])).toEqual([
      ["init", "succeeded"],
      [undefined, "failed"],
    ]);
  });

  test("of providers alone have traffic and no outcome", async () => {
    const records = recorded("throttled-tf-1.15.5-debug").split(/^(?=\d{4}-)/m);
    const run = await runOf(
      records.filter((record) => / provider\.terraform/.test(record) && !record.includes("[ERROR]")).join(""),
    );
    expect(run).toMatchObject({
      forms: ["provider"],
      outcome: "unknown",
      resources: [],
      http: { requests: 22, throttled: 5 },
    });
    expect(run.gaps).toMatchObject([{ kind: "outcome", capture: "TF_LOG=trace" }]);
  });

  test("pass over messages of a later release", async () => {
    const text = recorded("builtin-failure-tf-1.15.5");
    const later = text.replace(/^(\S+) (?=\[TRACE\] vertex)/gm, '$1 [TRACE] vertex "x": hums quietly\n$1 ');
    expect(statuses(await runOf(later))).toEqual(statuses(await runOf(text)));
  });

  test.each([
    "Error: boom\npanic: no\n",
    "2025/01/01 10:00:00 [INFO] listening on :80\n",
    'digraph G {\n"a" -> "b";\n}\n',
  ])("are not found in %j", (text) => expect(reportOf(text)).rejects.toThrow("not a Terraform or OpenTofu log"));

  test("open again from a saved report, whole", async () => {
    const saved = JSON.stringify(await reportOf(recorded("throttled-tf-1.15.5")));
    expect(JSON.parse(JSON.stringify(await reportOf(saved)))).toEqual(JSON.parse(saved));
  });
});

describe("the timeline", () => {
  test("keeps queue time apart from work", async () => {
    const run = await runOf(recorded("starved-tf-1.15.5"));
    const seconds = run.resources.map(({ durationMs }) => Math.round(durationMs / 1000));
    expect(seconds).toEqual([2, 2, 1, 1, 1, 2, 1, 2, 1, 2, 1, 2]);
    expect(run.resources.filter(({ queuedMs }) => queuedMs > 500)).toHaveLength(10);
    // Eighteen seconds of work in pieces of one and two.
    expect(
      run.schedule.estimates.map(({ parallelism, durationMs }) => [parallelism, Math.round(durationMs / 1000)]),
    ).toEqual([
      [2, 10],
      [4, 5],
      [8, 3],
    ]);
  });

  test("has a critical path that avoids the slowest resources, with what each step could save", async () => {
    const run = await runOf(recorded("stack-tf-1.15.5"));
    expect(run.schedule.steps.map(({ address, savingMs }) => [address, Math.round(savingMs / 500) / 2])).toEqual([
      ["module.network.null_resource.vpc", 2],
      ["module.network.module.subnets.null_resource.subnet[1]", 3],
      ["null_resource.database", 3],
      ['null_resource.dns["say \\"hi\\""]', 3],
      ['module.service["api"].null_resource.deploy', 2.5],
      ['module.service["api"].null_resource.health', 2.5],
      ["null_resource.smoke_test", 1],
    ]);
  });

  test.each(["replace-tf-0.11.14", "replace-tofu-1.11.5"])(
    "of %s has replacements, a deposed object and an orphan",
    async (name) => {
      const run = await runOf(recorded(name));
      const halves = (address) =>
        resourceOf(run, address).operations.map(({ action, deposed }) => [action ?? "create", deposed !== undefined]);
      expect(resourceOf(run, "null_resource.job").action).toBe("replace");
      expect(halves("null_resource.job")).toEqual([
        ["delete", false],
        ["create", false],
      ]);
      expect(halves("null_resource.server")).toEqual([
        ["create", false],
        ["delete", true],
      ]);
      expect(resourceOf(run, "null_resource.orphan")).toMatchObject({
        action: "delete",
        orphan: true,
        status: "succeeded",
      });
      expect(resourceOf(run, "null_resource.unchanged").action).toBe("no-op");
    },
  );

  test("marks an import", async () => {
    expect(resourceOf(await runOf(recorded("replace-tofu-1.11.5")), "terraform_data.adopted").imported).toBe(true);
  });

  test("claims no durations at DEBUG, and marks what it infers", async () => {
    const run = await runOf(recorded("stack-tf-0.12.31-debug"));
    expect(run).toMatchObject({ outcome: "succeeded", outcomeInferred: true, criticalPath: [] });
    expect(run.resources.filter(({ durationMs, inferred }) => durationMs !== undefined || !inferred)).toEqual([]);
    expect(run.gaps).toMatchObject([{ kind: "graph" }, { kind: "timing", capture: "TF_LOG=trace" }]);
  });

  test("keeps a person's time at the prompt apart", async () => {
    const { phases } = await runOf(
      stamped(`
0 [INFO]  Terraform version: 1.5.7
0 [INFO]  CLI command args: []string{"apply"}
1 [DEBUG] Building and walking plan graph for NormalMode
2 [DEBUG] Starting graph walk: walkPlan
5 [DEBUG] building apply graph to check for errors
65 [INFO]  backend/local: apply calling Apply
65 [DEBUG] Building and walking apply graph for NormalMode plan
66 [DEBUG] Starting graph walk: walkApply
70 [DEBUG] a_x.b: applying the planned Create change
`),
    );
    expect(phases.map(({ name, durationMs }) => `${name} ${durationMs / 1000}`)).toEqual([
      "startup 1",
      "plan 4",
      "prompt 60",
      "apply 5",
    ]);
  });

  test("has one clock where core's stamps have no zone and the plugins' do", async () => {
    const run = await runOf(`2019/09/17 18:31:07 [INFO] Terraform version: 0.11.14
2019-09-17T18:31:11.373+0300 [DEBUG] plugin.terraform-provider-vcd_v2.4.0_x4: 2019/09/17 18:31:11 [DEBUG] Locked "k"
2019/09/17 18:31:17 [INFO] backend/local: starting Apply operation
`);
    expect(run.clock).toEqual({ startedAt: "2019-09-17T18:31:07.000+03:00", resolutionMs: 1000 });
    expect([run.locks[0].held.sinceMs, run.durationMs]).toEqual([4373, 10_000]);
  });

  test("is not thrown by the end of summer time", async () => {
    const run = await runOf(`2025-10-26T02:59:50.000+0200 [INFO]  Terraform version: 1.5.7
2025-10-26T02:00:10.000+0100 [INFO]  backend/local: starting Apply operation
`);
    expect(run.durationMs).toBe(20_000);
  });

  test("of 0.6 has instances in modules, though their lines leave out the module", async () => {
    const run = await runOf(
      stamped(
        `
0 [INFO] Terraform version: 0.6.8
0 [TRACE] Graph after step *terraform.ConfigTransformer:

module.net.a_vpc.main
0 [DEBUG] Starting graph walk: walkApply
0 [DEBUG] vertex root.module.net.a_vpc.main: walking
0 [INFO] Exiting eval tree: module.net.a_vpc.main
0 [DEBUG] vertex root.module.net.a_vpc.main: expanding/walking dynamic subgraph
0 [DEBUG] vertex root.net.a_vpc.main #1: walking
1 [DEBUG] apply: a_vpc.main.1: executing Apply
4 [INFO] Exiting eval tree: a_vpc.main #1
4 [DEBUG] vertex root.net.root: walking
4 [DEBUG] waiting for all plugin processes to complete...
`,
        { legacy: true },
      ),
    );
    expect(run.outcome).toBe("succeeded");
    expect(run.resources).toMatchObject([
      { address: "module.net.a_vpc.main[1]", status: "succeeded", durationMs: 3000 },
    ]);
    expect(findingsOf(run, "resource-failed")).toEqual([]);
  });
});

describe("the warning of 0.12 to 0.14 that levels are filtered", () => {
  const WARNING = "0 [WARN] Log levels other than TRACE are currently unreliable\n  Use TF_LOG=TRACE\n  ----\n";
  const plan = (level) => `0 [INFO] Terraform version: 0.12.31
0 [INFO] CLI args: []string{"terraform", "plan"}
0 [${level}] vertex "a_x.b": starting visit (*terraform.Node)
0 [DEBUG] Starting graph walk: walkPlan
`;
  const formsIn = async (text) => (await reportOf(stamped(text, { legacy: true }))).runs.map(({ forms }) => forms);

  test("is no run of its own", async () => {
    expect(await formsIn(WARNING + plan("TRACE"))).toEqual([["debug"]]);
  });

  test("says nothing of the run before it", async () => {
    expect(await formsIn(plan("TRACE") + WARNING + plan("TRACE"))).toEqual([["trace"], ["debug"]]);
  });
});
