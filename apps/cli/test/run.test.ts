import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { recorded } from "@tftrace/harness";
import { describe, expect, test } from "vitest";
import { ENVIRONMENT, findBinary } from "../../../tooling/recorder/src/workspace.ts";
import { BIN, expectRefusal, fromRoot, project, watching } from "./built.ts";

const binary = findBinary("terraform") ?? findBinary("tofu");
const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** Starts `tftrace run` in a session of its own, with no terminal or with a new one. */
function start({ path }, args, { terminal = false, env = {}, limit, merged } = {}) {
  const words = [process.execPath, BIN, "run", ...args];
  const line = `stty cols 123; exec ${words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ")}`;
  const [program, ...rest] = terminal
    ? ["script", "-qec", line, "/dev/null"]
    : limit || merged
      ? ["sh", "-c", merged ? 'exec "$@" 2>&1' : `ulimit ${limit}; exec "$@"`, "sh", ...words]
      : words;
  const child = spawn(program, rest, {
    cwd: path("."),
    env: { ...ENVIRONMENT, TMPDIR: path("."), SHELL: "/bin/sh", ...env },
    detached: true,
  });
  const { says, ended } = watching(child);
  return { child, ended, printed: (text) => says(text, "stdout") };
}

const node = (script, ...args) => ["--", process.execPath, "-e", script, "--", ...args];
const REPLAY = "fs.appendFileSync(process.env.TF_LOG_PATH, fs.readFileSync('run.log'))";
const logsIn = ({ path }) => readdirSync(path(".")).filter((name) => /^tftrace-.*\.log$/.test(name));

describe.skipIf(process.platform === "win32")("with any command", () => {
  test("passes arguments untouched, sets the logging, and passes on the status", async () => {
    const args = ["$HOME; `true`", "*", "", "--fail-on", "--help"];
    const script = "console.log(JSON.stringify([process.env.TF_LOG, process.argv.slice(1)])); process.exit(7)";
    const folder = project();
    const { stdout, stderr, status } = await start(folder, node(script, ...args), { env: { TF_LOG: "warn" } }).ended;
    expect([JSON.parse(stdout), status]).toEqual([["trace", args], 7]);
    expect(stderr).toContain("wrote nothing to TF_LOG_PATH");
    expect(logsIn(folder)).toEqual([]);
  });

  test("keeps the log where only its owner can read it, and says where", async () => {
    const folder = project();
    const { stdout, stderr, status } = await start(folder, node(REPLAY)).ended;
    const log = folder.path(logsIn(folder)[0]);
    expect([status, statSync(log).mode & 0o777]).toEqual([0, 0o600]);
    expect(stderr).toContain(log);
    expect(stdout).toContain("module.database.terraform_data.postgres");
  });

  test("--fail-on can fail a command that succeeded, but hides no other status", async () => {
    const statusOf = async (script) => (await start(project(), ["--fail-on", "error", ...node(script)]).ended).status;
    expect(await statusOf(REPLAY)).toBe(1);
    expect(await statusOf(`${REPLAY}; process.exit(3)`)).toBe(3);
    expect(await statusOf("0")).toBe(2);
  });

  test.each([
    ["terraform", true],
    ["deploy.sh", false],
  ])("takes status 1 from %s for the failure of a run whose log does not say: %s", async (name, isFailure) => {
    const folder = project();
    const banner = "2025-01-01T10:00:00.000Z [INFO]  Terraform version: 1.15.5";
    folder.write(name, `#!/bin/sh\necho '${banner}' >> "$TF_LOG_PATH"\nexit 1\n`, 0o755);
    const { stdout } = await start(folder, ["--", `./${name}`]).ended;
    expect(stdout).toMatch(isFailure ? /^\nThe run failed/ : /^\nThe log /);
  });

  test("takes the command's own options without --, and still its own", async () => {
    const folder = project();
    folder.write("show", '#!/bin/sh\necho "$@"\n', 0o755);
    const args = ["./show", "plan", "-no-color", "-var", "a=b", "--log", "mine.log", "-help", "--out=x"];
    expect((await start(folder, args).ended).stdout).toBe("plan -no-color -var a=b -help --out=x\n");
    expectRefusal(await start(folder, ["--lgo", "x", "--", "./show"]).ended, /unknown option '--lgo'/);
  });

  test("keeps each stream's bytes, and logs whole lines of both", async () => {
    const folder = project();
    const script = String.raw`cat run.log >> "$TF_LOG_PATH"; printf 'ha'; echo record >> "$TF_LOG_PATH"; printf 'lf é\n'; sleep 0.3; printf 'end' > /dev/stderr`;
    const { stdout, stderr } = await start(folder, ["--log", "a.log", "--", "sh", "-c", script]).ended;
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^half é\n\nThe apply/), expect.stringMatching(/^end/)]);
    expect(folder.read("a.log")).toBe(`${folder.read("run.log")}record\nhalf é\nend\n`);
  });

  test("keeps the state that a command prints out of the log", async () => {
    const folder = project();
    folder.write("terraform", '#!/bin/sh\ncat run.log >> "$TF_LOG_PATH"; echo hunter2\n', 0o755);
    expect((await start(folder, ["--log", "a.log", "./terraform", "output"]).ended).stdout).toMatch(/^hunter2/);
    expect(folder.read("a.log")).not.toContain("hunter2");
  });

  test("does not wait for a process that the command left behind", async () => {
    const folder = project();
    const { child } = start(folder, [
      "--",
      "sh",
      "-c",
      "(until [ -e stop ]; do sleep 0.1; done; echo > gone) & exit 4",
    ]);
    expect(await once(child, "exit")).toEqual([4, null]);
    folder.write("stop", "");
    await expect.poll(() => existsSync(folder.path("gone")), { timeout: 60_000 }).toBe(true);
  });

  test.skipIf(!hasScript)("on a terminal the command has one too, of the same size (needs script)", async () => {
    const script = "console.log([0, 1, 2].map(tty.isatty).join(), process.stdout.columns)";
    const { stdout } = await start(project(), node(script), { terminal: true }).ended;
    expect(stdout).toMatch(/^true,true,true \S*123\S*\r\n/);
  });

  test("adds a line for a finding while the command runs, but not after a prompt", async () => {
    const folder = project({ "hang.log": recorded("hang-tf-1.15.5") });
    const script = `process.stdout.write("Enter a value: ");
      fs.appendFileSync(process.env.TF_LOG_PATH, fs.readFileSync("hang.log"));
      process.stdin.once("data", () => console.log("thanks")).on("end", () => console.log("done"))`;
    const { child, printed, ended } = start(folder, node(script), { merged: true });
    await printed("Enter a value: ");
    await sleep(4000);
    child.stdin.write("yes\n");
    await printed("stalled-run");
    child.stdin.end();
    expect((await ended).stdout).toMatch(
      /^Enter a value: thanks\ntftrace: error stalled-run: .*\n(?:tftrace: .*\n)*done\n/,
    );
  });

  test("gives the status of a killed command as a shell would", async () => {
    expect((await start(project(), node("process.kill(process.pid, 'SIGKILL')")).ended).status).toBe(137);
  });

  test("leaves standard output alone when a program is to read it", async () => {
    const { stdout, stderr } = await start(project(), node(`${REPLAY}; console.log("{}")`, "-json")).ended;
    expect(stdout).toBe("{}\n");
    expect(stderr).toContain("module.database.terraform_data.postgres");
  });

  test("runs nothing if it would overwrite a file, or a plugin is broken", async () => {
    const folder = project({ "kept.log": "precious", "broken.mjs": "export default 1" });
    const touch = node("fs.writeFileSync('ran', '')");
    expectRefusal(await start(folder, ["--log", "kept.log", ...touch]).ended, /kept\.log: file already exists/);
    expectRefusal(await start(folder, ["--plugin", "./broken.mjs", ...touch]).ended, /broken\.mjs/);
    expect([folder.read("kept.log"), existsSync(folder.path("ran"))]).toEqual(["precious", false]);
  });

  test("names a command that cannot be started, and leaves no log", async () => {
    const folder = project();
    expectRefusal(await start(folder, ["--", "./absent"]).ended, /Cannot run \.\/absent: no such file/);
    expect(logsIn(folder)).toEqual([]);
  });
});

const SENDERS = {
  "SIGINT to tftrace": ({ pid }) => process.kill(pid, "SIGINT"),
  "SIGINT to its process group": ({ pid }) => process.kill(-pid, "SIGINT"),
  "SIGINT and then SIGTERM, as from a CI system,": async ({ pid }) => {
    process.kill(pid, "SIGINT");
    await sleep(5);
    process.kill(pid, "SIGTERM");
  },
  "SIGINT, and SIGTERM once the command has stopped,": (child) => {
    child.stderr.on("data", (text) => String(text).includes("exited with status") && child.kill("SIGTERM"));
    child.kill("SIGINT");
  },
  "SIGTERM to tftrace": ({ pid }) => process.kill(pid, "SIGTERM"),
  "Ctrl-C in a terminal": ({ stdin }) => stdin.write("\x03"),
};

describe.skipIf(!binary || process.platform === "win32")("with terraform or tofu (needs one on PATH)", () => {
  function scenario(name) {
    const folder = project();
    cpSync(fromRoot("tooling/recorder/scenarios", name), folder.path("."), { recursive: true });
    return folder;
  }
  const apply = (...flags) => ["--log", "apply.log", "--", binary.path, "apply", "-no-color", ...flags];
  const report = async ({ tftrace }) => JSON.parse((await tftrace("export", "apply.log", "-f", "json")).stdout).runs[0];

  test("a failure is summarised after the command's own output", async () => {
    const folder = scenario("failure");
    const { stdout, status } = await start(folder, apply("-auto-approve")).ended;
    expect(stdout).toMatch(/Creating\.\.\..*The apply failed.*terraform_data\.database/s);
    expect([status, statSync(folder.path("apply.log")).mode & 0o777]).toEqual([1, 0o600]);
  });

  test.skipIf(!hasScript)("a person can answer the prompt, and their time is kept apart (needs script)", async () => {
    const folder = scenario("replace");
    const { child, printed, ended } = start(folder, apply(), { terminal: true });
    await printed("Enter a value:");
    await sleep(1500);
    child.stdin.write("yes\n");
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/Apply complete!.*succeeded/s) });
    expect((await report(folder)).phases.find(({ name }) => name === "prompt").durationMs).toBeGreaterThan(1000);
  });

  test.skipIf(!hasScript)("a no at the prompt is no failure, and colours stay (needs script)", async () => {
    const folder = scenario("replace");
    const { child, printed, ended } = start(folder, ["--log", "apply.log", binary.path, "apply"], { terminal: true });
    await printed("Enter a value:");
    child.stdin.write("no\n");
    const { stdout, status } = await ended;
    expect([status, stdout]).toEqual([1, expect.stringContaining("The apply was declined")]);
    expect(stdout).toContain("\x1b[32m+\x1b[0m");
    expect(await report(folder)).toMatchObject({ declined: true, findings: [] });
  });

  test("the log has the console's details, and the folder is that of -chdir", async () => {
    const folder = project({ "stack/main.tf": 'resource "terraform_data" "a" {\n  input = var.absent\n}\n' });
    const { stdout } = await start(folder, ["--log", "apply.log", binary.path, "-chdir=stack", "plan"]).ended;
    expect(stdout).toMatch(/The plan failed.*main\.tf:2.*has not been\s+declared/s);
    expect((await report(folder)).errors[0].detail).toContain('"absent" has not been declared');
  });

  const MISHAPS = {
    "its reader goes away": { strike: ({ stdout, stderr }) => [stdout.destroy(), stderr.destroy()] },
    "it is killed": { strike: (child) => child.kill("SIGKILL") },
    "its log can grow no more": { limit: "-f 40" },
  };
  test.each(Object.entries(MISHAPS))("Terraform finishes though %s", async (_, { strike, limit }) => {
    const folder = project({
      "main.tf": `resource "terraform_data" "first" {
        provisioner "local-exec" { command = "until [ -e go ]; do sleep 0.1; done; echo on" }
      }
      resource "terraform_data" "last" { input = terraform_data.first.id }`,
    });
    const { child, printed } = start(folder, apply("-auto-approve"), { limit });
    await printed("Provisioning with");
    strike?.(child);
    folder.write("go", "");
    const isLocked = () => existsSync(folder.path(".terraform.tfstate.lock.info"));
    await expect.poll(isLocked, { timeout: 60_000 }).toBe(false);
    expect(JSON.parse(folder.read("terraform.tfstate")).resources.map(({ name }) => name)).toEqual(["first", "last"]);
  });

  for (const [how, send] of Object.entries(SENDERS)) {
    const terminal = how.includes("terminal");
    test.skipIf(terminal && !hasScript)(`${how} arrives once, so the state is saved`, async () => {
      const folder = scenario("interrupt");
      const { child, printed, ended } = start(folder, apply("-auto-approve"), { terminal });
      await printed("(local-exec): waiting for nodes");
      await send(child);
      const { stdout, stderr, status } = await ended;
      expect(stdout).toMatch(/Interrupt received.*The apply was interrupted/s);
      expect(stdout + stderr).not.toContain("Two interrupts");
      expect(JSON.parse(folder.read("terraform.tfstate")).resources.map(({ name }) => name)).toContain("network");
      expect(status).toBe(1);
    });
  }
});
