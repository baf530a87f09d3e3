import { build, install } from "./bootstrap.js";

// npm runs this to install from a git URL. pnpm runs it after every install, the one below included.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  install();
  build(["tftrace"]);
}
