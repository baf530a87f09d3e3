import { readFileSync } from "node:fs";
import { checkExporter, runAnalyzer, runExporter, runParser, runTransform, sampleReport } from "@tftrace/testing";
import { expect, test } from "vitest";
import { csv } from "../../../examples/csv-exporter.ts";
import { parser } from "../../../examples/invalid-plan-parser.ts";
import { replacement } from "../../../examples/replacement-analyzer.ts";
import { rootModule } from "../../../examples/root-module-transform.ts";
import { fromRoot, project } from "./built.ts";

const WARNING =
  '2026-01-01T00:00:00.000Z [WARN]  Provider "registry.terraform.io/hashicorp/aws" produced an invalid plan for aws_vpc.main, ' +
  "but we are tolerating it because it is using the legacy plugin SDK.\n";

async function findingsOf(log, example) {
  const { shell } = project({ "in.log": log });
  const { stdout } = await shell(`tftrace export in.log -f json --plugin "${fromRoot("examples", example)}"`);
  return JSON.parse(stdout).runs.at(-1).findings;
}

test("the CSV exporter conforms, and quotes its cells", async () => {
  await checkExporter(csv);
  const output = await runExporter(csv, {
    report: sampleReport("hostile"),
    options: { delimiter: ";", header: "false" },
  });
  expect(output).toMatch(/^"end\.graph";"create";"succeeded";1000;0\n/);
  expect(output).toContain(String.raw`"terraform_data.key_0[""q\""x - y (z)""]"`);
});

test("the transform keeps paths through the modules that it hides", async () => {
  const report = sampleReport("apply");
  const { nodes, edges } = await runTransform(rootModule, { report });
  expect(nodes.map(({ id }) => id)).toEqual(
    report.runs[0].blocks.map(({ address }) => address).filter((address) => !address.startsWith("module.")),
  );
  expect(edges).toContainEqual({ from: "null_resource.smoke_test", to: "null_resource.dns" });
});

test("the analyzer finds replacements, and only those", async () => {
  expect(await runAnalyzer(replacement, { report: sampleReport("apply") })).toEqual([]);
  const log = readFileSync(fromRoot("fixtures/logs/builtin-replace-tf-1.15.5.log.gz"));
  const findings = await findingsOf(log, "replacement-analyzer.ts");
  expect(
    findings
      .filter(({ rule }) => rule === "replacement")
      .flatMap(({ addresses }) => addresses)
      .sort(),
  ).toEqual(["terraform_data.certificate", "terraform_data.server"]);
});

test("the parser passes a custom event to its analyzer", async () => {
  expect(await runParser(parser, WARNING)).toMatchObject([{ kind: "custom", data: "aws_vpc.main", line: 1 }]);
  const lines = readFileSync(fromRoot("examples/apply.log"), "utf8").split(/(?<=\n)/);
  const stamped = WARNING.replace(/^\S+/, lines[4].split(" ")[0]);
  const findings = await findingsOf(lines.toSpliced(4, 0, stamped).join(""), "invalid-plan-parser.ts");
  expect(findings.filter(({ rule }) => rule === "invalid-plan")).toMatchObject([
    { rule: "invalid-plan", level: "note", addresses: ["aws_vpc.main"], evidence: [{ line: 5 }] },
  ]);
});
