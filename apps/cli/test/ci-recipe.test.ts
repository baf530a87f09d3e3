import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot, project } from "./built.ts";

const [, recipe] = /^```yaml\n(.*?)^```$/ms.exec(readFileSync(fromRoot("docs/ci.md"), "utf8"));
const actionlint = (input) => spawnSync("actionlint", ["-"], { input, encoding: "utf8" });

test.skipIf(actionlint("").error)("actionlint accepts the recipe (needs actionlint on PATH)", () => {
  expect(actionlint(recipe)).toMatchObject({ status: 0, stdout: "" });
  expect(actionlint(recipe.replace("runs-on", "run-on")).status).toBe(1);
});

test("the recipe's exports write the files that its later steps upload", async () => {
  const { shell, read, write } = project();
  write("temp/apply.log", read("run.log"));
  const exports = recipe.match(/^ +tftrace export .*$/gm).join("\n");
  const { status, stderr } = await shell(`RUNNER_TEMP=$PWD/temp GITHUB_STEP_SUMMARY=summary.md\n${exports}`);
  expect([status, stderr]).toEqual([0, ""]);

  const uploaded = (key) => read(new RegExp(`${key}:[ |\\n]+(tftrace\\S+)`).exec(recipe)[1]);
  const [result] = JSON.parse(uploaded("sarif_file")).runs[0].results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe("infra/database/main.tf");
  expect(uploaded("path")).toMatch(/^<!doctype html>/i);
  expect(read("summary.md")).toContain("The apply failed");
});
