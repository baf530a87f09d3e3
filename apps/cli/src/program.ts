import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addExportCommand } from "./commands/export.ts";
import { addPluginsCommand } from "./commands/plugins.ts";
import { addSummaryCommand } from "./commands/summary.ts";
import { addWhyCommand } from "./commands/why.ts";
import { addCommonFlags } from "./flags.ts";
import { notice } from "./io/terminal.ts";

/** Command files load on every start, so each imports the code that only it needs inside its action. */
export function createProgram(): Command {
  const program = new Command("tftrace")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (message) => notice(message.replace(/^error: /, "")) });
  addCommonFlags(program);
  addExportCommand(program);
  addWhyCommand(program);
  addPluginsCommand(program);
  addSummaryCommand(program);
  return program;
}
