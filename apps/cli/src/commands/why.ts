import { explain } from "@tftrace/insights";
import { chooseRun } from "@tftrace/pipeline";
import type { Command } from "commander";
import { applyFailOn } from "../exit.ts";
import { type CommonFlags, examples, LOG_ARGUMENT } from "../flags.ts";
import { writeOutput } from "../io/output.ts";
import { readReport } from "../io/read-report.ts";
import { terminalStyle } from "../io/terminal.ts";
import { loadSetup } from "../setup/load-setup.ts";

export function addWhyCommand(program: Command): void {
  const command = program
    .command("why")
    .description("tell one resource's story, or how it depends on another")
    .argument("<log>", LOG_ARGUMENT)
    .argument("<address>", "a resource or one of its instances")
    .argument("[other]", "what it may depend on")
    .addHelpText(
      "after",
      examples("tftrace why run.log aws_instance.web", "tftrace why run.log aws_instance.web aws_vpc.main"),
    );

  command.action(async (log: string, address: string, other: string | undefined) => {
    const flags = command.optsWithGlobals<CommonFlags>();
    const setup = await loadSetup(flags);
    const wanted = { buildSteps: other !== undefined, brief: true, defaultRun: flags.run === undefined };
    const run = chooseRun(await readReport(log, setup, wanted), flags.run);
    const { describeExplanation } = await import("@tftrace/exporter-text/why");
    await writeOutput(describeExplanation(explain(run, address, other), terminalStyle()), { inputs: [log] });
    applyFailOn([run], setup.failOn);
  });
}
