// Installs tftrace outside the checkout in each way that the README offers, and uses it there.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { capture, fromRoot, pack } from "./workspace.ts";

const scratch = mkdtempSync(join(tmpdir(), "tftrace-installs-"));
const tarball = pack({ folder: fromRoot("apps/cli") }, scratch);

// A user has neither this checkout's tools nor the settings that pnpm passes to its scripts.
process.env.PATH = process.env.PATH?.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter);
for (const name of Object.keys(process.env)) {
  if (/^(npm_(?!config_(registry|cache|userconfig)$)|NODE_PATH$)/.test(name)) delete process.env[name];
}

function emptyProject(name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  for (const file of ["apply.log", "csv-exporter.ts"]) copyFileSync(fromRoot("examples", file), join(folder, file));
  return folder;
}

function useCommand(folder: string, bin: string): void {
  const tftrace = (...args: string[]) => capture(folder, bin, ...args);
  assert.match(tftrace("apply.log"), /apply/);
  assert.match(tftrace("export", "apply.log", "-f", "svg"), /<svg[\s\S]+terraform_data/);
  assert.match(tftrace("export", "apply.log", "-f", "html"), /<script/);
  assert.match(
    tftrace("export", "apply.log", "-f", "csv", "--plugin", "./csv-exporter.ts", "--option", "delimiter=;"),
    /"create";"succeeded"/,
  );

  tftrace("plugins", "new", "mine");
  capture(join(folder, "mine"), "npm", "install");
  capture(join(folder, "mine"), "npm", "test");
  assert.match(
    capture(join(folder, "mine"), "npx", "--no", "tftrace", "plugins", "--plugin", "."),
    /One dependency a line/,
  );
  assert.match(tftrace("export", "apply.log", "-f", "mine", "--plugin", "./mine"), / -> /);
}

function installInProject(name: string, spec: string): void {
  const folder = emptyProject(name);
  capture(folder, "npm", "install", spec);
  useCommand(folder, join(folder, "node_modules/.bin/tftrace"));
  const script =
    'import { analyze, render } from "tftrace"; console.log(await render(await analyze("apply.log"), { format: "dot" }))';
  assert.match(capture(folder, "node", "--input-type=module", "--eval", script), /^digraph/);
  for (const schema of ["report", "event", "config"]) {
    assert.match(
      capture(folder, "node", "--print", `require("tftrace/schemas/${schema}.schema.json").$schema`),
      /json-schema/,
    );
  }
  console.log(`ok ${name}`);
}

function installGlobally(name: string, spec: string): void {
  const folder = emptyProject(name);
  const prefix = join(scratch, `${name}-prefix`);
  capture(folder, "npm", "install", "--global", "--install-links", "--prefix", prefix, spec);
  useCommand(folder, join(prefix, "bin/tftrace"));
  console.log(`ok ${name}`);
}

// What git installs is the last commit, not the work tree.
const gitUrl = `git+${pathToFileURL(fromRoot())}`;
try {
  installInProject("tarball", tarball);
  installGlobally("tarball-global", tarball);
  installInProject("git", `tftrace@${gitUrl}`);
  installGlobally("git-global", gitUrl);
} finally {
  rmSync(scratch, { recursive: true });
}
