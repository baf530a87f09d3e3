import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Options } from "tsup";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

const FILE = "dist/THIRD-PARTY-LICENSES.txt";
const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** A package may be built as several bundles. */
const folders = new Set<string>();

/** Writes the licence of every package that these bundled files belong to, as those licences require. */
export function addLicences(files: readonly string[]): void {
  for (const file of files) {
    const [folder] = PACKAGE_FOLDER.exec(file.replaceAll("\\", "/")) ?? [];
    if (folder) folders.add(resolve(folder));
  }
  if (folders.size === 0) return;
  mkdirSync(dirname(FILE), { recursive: true });
  writeFileSync(FILE, [...folders].map(licenceOf).sort().join("\n\n"));
}

export const bundledLicences: Plugin = {
  name: "bundled-licences",
  setup: (build) => build.onEnd(({ metafile }) => addLicences(Object.keys(metafile?.inputs ?? {}))),
};

function licenceOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((entry) => /^licen[cs]e/i.test(entry))
    .map((entry) => readFileSync(join(folder, entry), "utf8"));
  return [`== ${name} ${version} (${license}) ==`, ...texts].join("\n\n");
}
