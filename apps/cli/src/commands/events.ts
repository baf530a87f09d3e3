import { type Command, Option } from "commander";
import type { EventsFlags } from "../events/run-events.ts";
import { examples, repeatable } from "../flags.ts";

export function addEventsCommand(program: Command): void {
  const command = program
    .command("events")
    .description("list the log's records, filtered")
    .argument("<log>", "a log, or - for standard input")
    .option("--address <address>", "about this resource or module, or anything in it (repeatable)", repeatable)
    .addOption(
      new Option("--level <level>", "of this level or worse").choices(["trace", "debug", "info", "warn", "error"]),
    )
    .option("--provider <name>", "from this provider, such as aws (repeatable)", repeatable)
    .option("--since <time>", "from this time on the log's clock (18:32:42), or this long after its start (90s)")
    .option("--until <time>", "up to and including this time")
    .option("--grep <pattern>", "whose text matches this regular expression")
    .option("-i, --ignore-case", "with --grep: match capital and small letters alike")
    .option("--json", "write one event a line, as JSON")
    .addHelpText(
      "after",
      examples(
        "tftrace events run.log --level warn",
        "tftrace events run.log --address module.db --since 18:32 --until 18:35",
        "tftrace events run.log --provider aws --grep 'Throttl|429'",
        "tftrace events run.log --json | jq 'select(.kind == \"mutex\")'",
      ),
    );

  command.action(async (log: string) => {
    const { runEvents } = await import("../events/run-events.ts");
    await runEvents(log, command.optsWithGlobals<EventsFlags>());
  });
}
