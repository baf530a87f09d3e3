import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fromRoot } from "./workspace.ts";

// Each picture is drawn by the command that stands above it, so the two cannot drift apart.
const page = readFileSync(fromRoot("docs/graphs.md"), "utf8");
for (const [, args] of page.matchAll(/^tftrace (export .* docs\/.*)$/gm)) {
  execSync(`tsx apps/cli/src/main.ts ${args}`, { cwd: fromRoot(), stdio: "inherit" });
}
