// Runs the built command once, with this process's arguments, and saves what V8 has compiled by its end.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { codeCacheIn, compileCommand, runCommand } from "../src/launch/script.ts";

const dirname = join(import.meta.dirname, "../dist");
const script = compileCommand(dirname);
process.on("exit", () => writeFileSync(codeCacheIn(dirname), script.createCachedData()));
runCommand(script, { ...import.meta, dirname, url: pathToFileURL(join(dirname, "bin.js")).href });
