import { build, install } from "./bootstrap.js";

install();
build(["tftrace"]);

// npm runs scripts from the root, but the user's paths start where the user stood.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../../apps/cli/dist/bin.js");
