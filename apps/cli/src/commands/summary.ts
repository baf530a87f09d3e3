import { TftraceError } from "@tftrace/core";
import { chooseRun } from "@tftrace/pipeline";
import type { Command } from "commander";
import { applyFailOn, judgedRuns } from "../exit.ts";
import { type CommonFlags, examples, LOG_ARGUMENT } from "../flags.ts";
import { writeOutput } from "../io/output.ts";
import { readReport } from "../io/read-report.ts";
import { loadSetup } from "../setup/load-setup.ts";
import { renderSummary } from "../summary.ts";

interface FollowFlags {
  follow?: boolean;
  baseline?: string;
}

/** The program's own action. Add it last: a command added later would inherit `allowExcessArguments`. */
export function addSummaryCommand(program: Command): void {
  program
    .usage("[options] <log>\n       tftrace [options] <command>")
    .argument("[log]", `${LOG_ARGUMENT}: prints what happened, and why`)
    .option("--follow", "show the progress of a log that is still being written, and summarise it when its run ends")
    .option("--baseline <log>", "with --follow: an earlier log or report, from which to estimate the time left")
    .allowExcessArguments()
    .helpCommand(true)
    .addHelpText(
      "after",
      examples(
        "tftrace run --log run.log terraform apply",
        "tftrace run.log",
        "tftrace run.log --follow",
        "tftrace why run.log aws_instance.web",
        "tftrace export run.log -o report.html",
      ),
    )
    .action(async (log: string | undefined, flags: CommonFlags & FollowFlags) => {
      if (log === undefined) return program.help({ error: true });
      if (program.args.length > 1) {
        const commands = program.commands.map((command) => command.name()).join(", ");
        throw new TftraceError("usage", `Give one log, or a command. "${log}" is not one of: ${commands}.`);
      }
      if (flags.baseline !== undefined && !flags.follow) {
        throw new TftraceError("usage", "--baseline needs --follow. To compare two finished runs, use tftrace diff.");
      }
      const setup = await loadSetup(flags);
      const report = flags.follow
        ? await (await import("../follow/follow.ts")).follow(log, setup, flags.baseline)
        : await readReport(log, setup, { brief: true, defaultRun: flags.run === undefined });
      const run = chooseRun(report, flags.run);
      await writeOutput(await renderSummary({ report, run, log }, setup), { inputs: [log] });
      applyFailOn(judgedRuns(report, flags.run), setup.failOn);
    });
}
