import { readdirSync } from "node:fs";
import { stamped } from "@tftrace/harness";

/** The name of every recorded log. */
export const FIXTURES = readdirSync(new URL("../../../fixtures/logs", import.meta.url)).flatMap(
  (file) => /^(.*)\.log\.gz$/.exec(file)?.[1] ?? [],
);

/** The log of a command that walks one graph, and then says `rest`. */
export const logged = (words, walk, dump, rest) =>
  stamped(`
0 [INFO]  Terraform version: 1.15.5
0 [INFO]  CLI command args: []string{${words}}
0 [DEBUG] Building and walking ${walk.toLowerCase()} graph
0 [TRACE] Completed graph transform:
${dump}
  ------
0 [DEBUG] Starting graph walk: walk${walk}
${rest === undefined ? "" : `${rest}\n`}`);
