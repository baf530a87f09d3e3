import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { bundledLicences } from "../../../tooling/config/licences.ts";
import manifest from "../package.json" with { type: "json" };
import { SCRIPT } from "../src/launch/script.ts";
import { liteEncodings } from "./lite-encodings.ts";

/** Two megabytes that one command needs. */
const VIEWER = "viewer.cjs";

const COMMON: BuildOptions = {
  bundle: true,
  format: "cjs",
  platform: "node",
  target: "node20.19",
  conditions: ["module"],
};

const asScript: Plugin = {
  name: "as-script",
  setup(build) {
    build.onResolve({ filter: /^@tftrace\/viewer$/ }, () => ({ path: `./${VIEWER}`, external: true }));
    // `import()` becomes `require()`, which code from Emscripten hides with a variable of its own.
    build.onResolve({ filter: /^module$/ }, ({ kind, path }) =>
      kind === "dynamic-import" ? { path, namespace: "required" } : undefined,
    );
    build.onLoad({ filter: /^/, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("node:${path}");`,
    }));
    build.onLoad({ filter: /[\\/]setup[\\/]import-module\.ts$/ }, () => ({
      contents: "export const { importModule } = launcher;",
    }));
  },
};

/** esbuild leaves patterns and comments as they are. All in ASCII, the script is read without being decoded. */
const inAscii = (code: string) =>
  code.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Builds the script that `src/launch` runs, and its bytecode. */
export async function buildCommand(): Promise<void> {
  await build({ ...COMMON, entryPoints: ["@tftrace/viewer"], outfile: `dist/${VIEWER}` });
  const { outputFiles = [] } = await build({
    ...COMMON,
    entryPoints: ["src/main.ts"],
    external: Object.keys(manifest.dependencies),
    plugins: [asScript, liteEncodings, bundledLicences],
    banner: { js: '(function (require, launcher) { "use strict";' },
    footer: { js: "})" },
    define: { "import.meta": "launcher.meta" },
    // An escape would change what `String.raw` gives, so templates become plain strings.
    supported: { "dynamic-import": false, "template-literal": false },
    minifyWhitespace: true,
    lineLimit: 200,
    metafile: true,
    write: false,
  });
  writeFileSync(`dist/${SCRIPT}`, inAscii(outputFiles.map(({ text }) => text).join("")));
  execFileSync(process.execPath, ["--import", "tsx", "build/warm-up.ts", "../../examples/apply.log"]);
}
