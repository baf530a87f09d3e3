import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { transform } from "esbuild";
import { type OutputChunk, type Plugin, rolldown } from "rolldown";
import { addLicences } from "../../../tooling/config/licences.ts";
import manifest from "../package.json" with { type: "json" };
import { SCRIPT } from "../src/launch/script.ts";
import { indexArrays } from "./index-arrays.ts";
import { LITE_ENCODINGS } from "./lite-encodings.ts";

/** A search for secrets loads nothing on demand. */
const withoutLazyParts: Plugin = { name: "without-lazy-parts", resolveDynamicImport: (id) => ({ id, external: true }) };

const importThroughLauncher: Plugin = {
  name: "import-through-launcher",
  load: {
    filter: { id: /[\\/]setup[\\/]import-module\.ts$/ },
    handler: () => "export const { importModule } = launcher;",
  },
};

/**
 * The function that `runCommand` calls. As a banner it encloses esbuild's own helpers too, which would otherwise be
 * globals that all the scripts share.
 */
const AS_FUNCTION = { banner: '(function (exports, require, launcher) { "use strict";', footer: "})" };

/** Writes a chunk all in ASCII, so that it can be read without being decoded. */
async function writeScript({ code, fileName }: OutputChunk, enclosure?: typeof AS_FUNCTION): Promise<void> {
  const script = await transform(code, {
    ...enclosure,
    // An escape would change what `String.raw` gives, so templates become plain strings.
    supported: { "template-literal": false },
    minifyWhitespace: true,
    lineLimit: 200,
  });
  // esbuild leaves patterns and comments as they are.
  const ascii = script.code.replace(/[^\0-~]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
  writeFileSync(`dist/${fileName}`, ascii);
}

const bundleOf = (entry: string, plugin: Plugin, define?: Record<string, string>) =>
  rolldown({
    input: entry,
    platform: "node",
    external: Object.keys(manifest.dependencies),
    resolve: { alias: LITE_ENCODINGS },
    moduleTypes: { ".wasm": "binary" },
    transform: { target: "node20.19", define },
    preserveEntrySignatures: "allow-extension",
    // Emscripten's code has `eval`, for features that the HCL parser does not use.
    checks: { eval: false },
    plugins: [plugin, indexArrays(entry)],
  });

/** The second thread as one script, which it loads in a fraction of the time that the library's modules take. */
export async function buildScout(): Promise<void> {
  const bundle = await bundleOf("src/scout.ts", withoutLazyParts);
  const { output } = await bundle.generate({ format: "cjs", strict: true, entryFileNames: "scout.cjs" });
  await writeScript(output[0]);
}

/** Builds the scripts that `src/launch` runs, and the bytecode of the first. */
export async function buildCommand(): Promise<void> {
  const bundle = await bundleOf("src/main.ts", importThroughLauncher, { "import.meta": "launcher.meta" });
  const { output } = await bundle.generate({
    format: "cjs",
    dynamicImportInCjs: false,
    entryFileNames: SCRIPT,
    chunkFileNames: "[name]-[hash].cjs",
    codeSplitting: { groups: [{ name: "cli", tags: ["$initial"] }] },
  });
  const chunks = output.filter((each) => each.type === "chunk");
  for (const chunk of chunks) await writeScript(chunk, AS_FUNCTION);
  addLicences(chunks.flatMap(({ moduleIds }) => moduleIds));
  execFileSync(process.execPath, ["--import", "tsx", "build/warm-up.ts", "../../examples/apply.log"]);
}
