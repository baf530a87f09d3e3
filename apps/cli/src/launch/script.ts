import type { Script } from "node:vm";

// `import` would load all that these modules export, which takes longer than the rest of this file.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { join } = process.getBuiltinModule("node:path");
const vm = process.getBuiltinModule("node:vm");

/** What a script cannot have for itself, as a module does. */
export interface Launcher {
  meta: ImportMeta;
  importModule(specifier: string): Promise<unknown>;
}

export const SCRIPT = "cli.cjs";

/** V8's bytecode for all that a summary runs. It is of use only to the Node that the build ran on. */
export const codeCacheIn = (folder: string): string => join(folder, `cli.${process.version}-${process.arch}.cache`);

/** The command is built as one script, because Node 20 has no way to give a module its bytecode. */
export function compileCommand(folder: string): Script {
  const cache = codeCacheIn(folder);
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  // The bytecode keeps the name that it was compiled under, so a path would be that of the build.
  return new vm.Script(readFileSync(join(folder, SCRIPT), "latin1"), { filename: SCRIPT, cachedData });
}

export function runCommand(script: Script, meta: ImportMeta): void {
  const launcher: Launcher = { meta, importModule: (specifier) => import(specifier) };
  script.runInThisContext()(createRequire(meta.url), launcher);
}
