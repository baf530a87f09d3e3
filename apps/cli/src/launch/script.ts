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

function compile(folder: string, filename: string, cachedData?: Buffer): Script {
  const path = join(folder, filename);
  // The system's own error would be taken for one about the log that is being read.
  if (!existsSync(path)) throw new Error("tftrace was upgraded or removed while it ran");
  // Bytecode keeps the name that it was compiled under, so a path would be that of the build.
  return new vm.Script(readFileSync(path, "latin1"), { filename, cachedData });
}

/** The command is built as scripts, because Node 20 has no way to give a module its bytecode. */
export function compileCommand(folder: string): Script {
  const cache = codeCacheIn(folder);
  return compile(folder, SCRIPT, existsSync(cache) ? readFileSync(cache) : undefined);
}

/** Runs the first script, and each further one when it is first required. */
export function runCommand(first: Script, meta: ImportMeta): void {
  const launcher: Launcher = { meta, importModule: (specifier) => import(specifier) };
  const requirePackage = createRequire(meta.url);
  const started = new Map<string, object>();
  const run = (name: string, script: Script) => {
    const exports = {};
    started.set(name, exports);
    script.runInThisContext()(exports, require, launcher);
    return exports;
  };
  function require(specifier: string): unknown {
    if (!specifier.startsWith("./")) return requirePackage(specifier);
    const name = specifier.slice("./".length);
    return started.get(name) ?? run(name, compile(meta.dirname, name));
  }
  run(SCRIPT, first);
}
