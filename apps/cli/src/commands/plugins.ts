import type { Command } from "commander";
import { type CommonFlags, examples } from "../flags.ts";
import { writeOutput } from "../io/output.ts";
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
}
