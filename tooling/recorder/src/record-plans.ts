import { cp, mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { APPLY } from "./scenarios.ts";
import { findBinary, inWorkspace, type Workspace } from "./workspace.ts";

const binary = process.argv[2] ? findBinary(process.argv[2]) : undefined;
if (!binary) {
  console.error("Usage: npx tsx tooling/recorder/src/record-plans.ts BINARY");
  process.exit(2);
}

const folder = join(import.meta.dirname, "../../../fixtures/plans");
const prefix = `${binary.tool === "opentofu" ? "tofu" : "tf"}-${binary.version}`;

const keep = (name: string, text: string) =>
  writeFile(join(folder, `${prefix}-${name}.gz`), gzipSync(text, { level: 9 }));

const capturer =
  (run: Workspace["run"]) =>
  async (...args: string[]) => {
    const { output, status } = await run(args);
    if (status !== 0) throw new Error(`${args.join(" ")} ended with status ${status}:\n${output}`);
    return output;
  };

await inWorkspace(binary, "edits", async ({ directory, run }) => {
  const capture = capturer(run);
  await capture(...APPLY);
  await rename(join(directory, "main.tf.edited"), join(directory, "main.tf"));
  await mkdir(folder, { recursive: true });
  for (const path of ["main.tf", "app"])
    await cp(join(directory, path), join(folder, "config", path), { recursive: true });
  await keep("plan.txt", await capture("plan", "-out=tfplan"));
  await keep("plan.json", await capture("show", "-json", "tfplan"));
  await keep("plan.jsonl", await capture("plan", "-json"));
  await keep(
    "targeted.txt",
    await capture("plan", "-target=terraform_data.old_name", "-target=terraform_data.new_name"),
  );
  await keep("apply.txt", await capture(...APPLY));
  await keep("replan.txt", await capture("plan"));
});

await inWorkspace(binary, "values", async ({ directory, run }) => {
  const capture = capturer(run);
  const file = join(directory, "main.tf");
  await capture(...APPLY);
  await writeFile(file, (await readFile(file, "utf8")).replaceAll("before", "after"));
  await keep("values.txt", await capture("plan", "-out=tfplan"));
  await keep("values.json", await capture("show", "-json", "tfplan"));
});
