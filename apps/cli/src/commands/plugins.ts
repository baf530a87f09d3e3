import type { Command } from "commander";
import { type CommonFlags, examples } from "../flags.ts";
import { writeOutput } from "../io/output.ts";
import { notice } from "../io/terminal.ts";
import { loadSetup } from "../setup/load-setup.ts";

export function addPluginsCommand(program: Command): void {
  const command = program
    .command("plugins")
    .description("list the parsers, analyzers, transforms and exporters, or start a plugin")
    .addHelpText("after", examples("tftrace plugins --plugin ./edges.mjs", "tftrace plugins new csv"));

  command.action(async () => {
    const { registry } = await loadSetup(command.optsWithGlobals<CommonFlags>());
    const { listPlugins } = await import("../plugins/list.ts");
    await writeOutput(listPlugins(registry));
  });

  command
    .command("new")
    .description("make a TypeScript package with an exporter, a test and a README")
    .argument("<name>", "the name of the new folder, and of the format")
    .action(async (name: string) => {
      await (await import("../plugins/scaffold.ts")).scaffoldPlugin(name);
      notice(`Made ${name}. Next: cd ${name} && npm install && npm test`);
    });
}
