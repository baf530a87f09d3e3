// Plain JavaScript with no dependencies: this runs on a machine that has only Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";

export const root = join(import.meta.dirname, "../..");

const env = {
  ...process.env,
  PATH: [join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_GLOBAL_WARNING_DISABLED: "1",
};

/** Standard input and output belong to the user's command, so a tool gets neither, and is heard only if it fails. */
function run(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd: root,
    env,
    shell: true,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (status === 0) return;
  process.stderr.write(`${stdout}${stderr}\nFailed: ${command}\n`);
  process.exit(2);
}

/** Installs with the pinned pnpm, unless this lockfile is installed already. */
export function install() {
  const stamp = join(root, "node_modules/.installed");
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;

  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  process.stderr.write(`Installing with ${packageManager}, then building. Later runs skip this.\n`);
  // The flags undo what npm passes down when it prepares a git dependency, or when NODE_ENV is production.
  run(
    `npx --yes --global=false ${packageManager} install --frozen-lockfile --prod=false --config.global=false --config.confirm-modules-purge=false`,
  );
  writeFileSync(stamp, wanted);
}

/** Builds these packages, or all of them. Turbo skips whatever has not changed. */
export function build(packages) {
  run(["turbo run build --output-logs=errors-only", ...packages.map((name) => `--filter=${name}`)].join(" "));
}
