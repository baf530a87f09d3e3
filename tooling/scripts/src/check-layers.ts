import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { layerFaults } from "./layers.ts";
import { productPackages } from "./workspace.ts";

const faults = productPackages().flatMap((each) => {
  const files = readdirSync(join(each.folder, "src"), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => join(each.folder, "src", file));
  return layerFaults(each, new Map(files.map((file) => [file, readFileSync(file, "utf8")])));
});

for (const fault of faults) console.error(`${fault}, which does not point towards core.`);
process.exitCode = faults.length > 0 ? 1 : 0;
