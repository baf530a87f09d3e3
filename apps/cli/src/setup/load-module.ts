import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve as resolvePath } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TftraceError } from "@tftrace/core";
import { describeCause, unlessStuck } from "@tftrace/pipeline/internal";
import { resolve } from "import-meta-resolve";
import { hasCode } from "../io/system-error.ts";
import { importModule } from "./import-module.ts";

/** Loads a path, or a package that is installed in `folder` or beside tftrace. */
export async function loadPlugin(spec: string, folder: string): Promise<{ file: string; plugin: unknown }> {
  try {
    const file = locate(spec, folder);
    return { file, plugin: await importDefault(file) };
  } catch (cause) {
    throw new TftraceError("plugin", `Plugin ${spec} cannot be loaded: ${describeCause(cause)}`, { cause });
  }
}

function locate(spec: string, folder: string): string {
  const path = resolvePath(folder, spec);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isFile()) return path;
  if (spec.startsWith(".") || path === spec) {
    if (!stats) throw new Error("there is no such file.");
    return mainFileOf(path);
  }
  for (const parent of [pathToFileURL(join(folder, "/")).href, import.meta.url]) {
    try {
      return fileURLToPath(resolve(spec, parent));
    } catch (error) {
      if (!isMissingModule(error)) throw error;
    }
  }
  throw new Error(
    stats
      ? `no such package is installed. For the folder, write ./${spec}`
      : "there is no such file, and no such package is installed.",
  );
}

function mainFileOf(folder: string): string {
  try {
    const manifest = join(folder, "package.json");
    const { name, exports } = existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : {};
    if (name && exports) return fileURLToPath(resolve(name, pathToFileURL(manifest).href));
    return createRequire(import.meta.url).resolve(folder);
  } catch (cause) {
    throw new Error("the folder has no index.js, nor the file that its package.json names. Is it built?", {
      cause,
    });
  }
}

const isMissingModule = (error: unknown) => hasCode(error, "ERR_MODULE_NOT_FOUND");

export async function importDefault(file: string): Promise<unknown> {
  const module = await unlessStuck(/\.[cm]?ts$/.test(file) ? importWithJiti(file) : importNatively(file));
  return module.default;
}

async function importNatively(file: string): Promise<{ default?: unknown }> {
  try {
    return await importModule(pathToFileURL(file).href);
  } catch (error) {
    // Under a global install, the user's folder has no tftrace to import.
    if (isMissingModule(error) && error.message.includes("'tftrace'")) return importWithJiti(file);
    // jiti reads an ES module in a CommonJS package, and says where a real mistake is.
    if (error instanceof SyntaxError) return importWithJiti(file);
    throw error;
  }
}

async function importWithJiti(file: string): Promise<{ default?: unknown }> {
  const [{ createJiti }, tftrace] = await Promise.all([import("jiti"), import("../index.ts")]);
  return createJiti(import.meta.url, { fsCache: false, interopDefault: false, virtualModules: { tftrace } }).import(
    file,
  );
}
