import { once } from "node:events";
import { chmodSync, existsSync, linkSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectRefusal, finished, fromRoot, pluginWith, project } from "./built.ts";

const LOG = readFileSync(fromRoot("examples/apply.log"), "utf8");
const NOISE = Uint8Array.from({ length: 50_000 }, (_, index) => Math.imul(index + 7, index * 2654435761) >>> 13);

describe("an unreadable input is named, and the output file stays", () => {
  test.each([
    ["missing", {}, /in\.log: .*no such file.*TF_LOG=trace/],
    ["empty", { "in.log": "" }, /in\.log: .*empty.*TF_LOG/i],
    ["prose", { "in.log": "Dear diary,\nnothing happened.\n" }, /in\.log: .*TF_LOG/],
    ["random bytes", { "in.log": NOISE }, /in\.log: .*TF_LOG/],
    ["a folder", { "in.log/run.log": LOG }, /in\.log: .*folder/],
    ["a cut gzip", { "in.log": gzipSync(LOG).subarray(0, 40) }, /in\.log: .*gzip/],
    ["a report of a later version", { "in.log": '{ "schemaVersion": 2, "runs": [] }' }, /in\.log: .*newer tftrace/],
    ["a damaged report", { "in.log": '{ "schemaVersion": 1, "runs": [{}], "rules": [] }' }, /in\.log: .*is missing/],
  ])("%s", async (_, files, reason) => {
    const { tftrace, read } = project({ ...files, "out.json": "old" });
    expectRefusal(await tftrace("export", "in.log", "-o", "out.json"), reason);
    expect(read("out.json")).toBe("old");
  });

  test("redact, with its two paths swapped, does not write over the log", async () => {
    const { tftrace, read } = project({ "notes.txt": "Dear diary,\nnothing happened.\n", "in.log": LOG });
    expectRefusal(await tftrace("redact", "notes.txt", "-o", "in.log"), /notes\.txt: .*TF_LOG/);
    expect(read("in.log")).toBe(LOG);
  });
});

test.each([
  [["exprot", "run.log"], /"exprot" is not one of: export, why/],
  [["run.log", "--colour"], /unknown option '--colour'/],
  [["run.log", "--run", "0"], /whole number from 1/],
  [["run.log", "--run", "9"], /no run 9: the log has 1 run/],
  [["export", "run.log"], /Choose a format with -f: dot, svg/],
  [["export", "run.log", "-o", "a.xyz"], /a\.xyz does not tell the format/],
  [["export", "run.log", "-f", "pdf"], /no format "pdf"\. Choose from: dot/],
  [["export", "run.log", "-f", "dot", "--check"], /--check needs --inject/],
  [["export", "run.log", "-o", "no/such/a.dot"], /Cannot write no\/such\/a\.dot: no such file/],
  [["export", "run.log", "-f", "dot", "-o", ".bin"], /Cannot write \.bin: it is a folder/],
  [["\u001b]0;title\u0007\u001b[2J\nx.log"], /x\.log: /],
  [["run.log", "--fail-on", "\u001b[2Jx"], /argument 'x' is invalid/],
])("wrong usage: %j", async (args, reason) => {
  expectRefusal(await project().tftrace(...args), reason);
});

describe("-o naming the input", () => {
  test.each([
    "tftrace export run.log -f dot -o ./run.log",
    "tftrace export run.log -f dot -o soft",
    "tftrace export soft -f dot -o hard",
    "tftrace export - -f dot -o run.log < run.log",
    "tftrace redact run.log -o soft",
    "tftrace redact run.log >> run.log",
  ])("%s", async (script) => {
    const { shell, path, read } = project();
    symlinkSync("run.log", path("soft"));
    linkSync(path("run.log"), path("hard"));
    expectRefusal(await shell(script), /is the log that is being read/);
    expect(read("run.log")).toBe(LOG);
  });
});

test("-o follows a link, even a dangling one, and keeps the file's mode", async () => {
  const { tftrace, path, read } = project({ "real.dot": "old" });
  chmodSync(path("real.dot"), 0o600);
  symlinkSync("real.dot", path("link.dot"));
  symlinkSync("new.dot", path("dangling.dot"));
  for (const link of ["link.dot", "dangling.dot"]) {
    await tftrace("export", "run.log", "-o", link);
    expect(lstatSync(path(link)).isSymbolicLink()).toBe(true);
    expect(read(link)).toMatch(/^digraph/);
  }
  expect(statSync(path("real.dot")).mode & 0o777).toBe(0o600);
});

test("-o /dev/stdout writes to a pipe, and appends where the shell appends", async () => {
  const { shell, read } = project({ "all.txt": "before\n" });
  const { stdout } = await shell(`
    tftrace export run.log -f dot -o /dev/stdout | cat
    tftrace export run.log -f dot -o /dev/stdout >> all.txt`);
  expect(stdout).toMatch(/^digraph/);
  expect(read("all.txt")).toBe(`before\n${stdout}`);
});

test
  .skipIf(!existsSync("/dev/full"))
  .each([
    "tftrace export run.log -f json -o /dev/full",
    "tftrace export run.log -f json > /dev/full",
    "tftrace run.log > /dev/full",
    "tftrace events run.log > /dev/full",
    "tftrace redact run.log > /dev/full",
  ])("a full disk: %s", async (script) => {
  expectRefusal(await project().shell(script), /Cannot write .*no space left/);
});

test("a write that fails part way leaves the old file, and nothing else", async () => {
  const { shell, path, read } = project({ "out/report.json": "old" });
  expectRefusal(await shell("ulimit -f 4; tftrace export run.log -o out/report.json"), /Cannot write .*too large/);
  expect(readdirSync(path("out"))).toEqual(["report.json"]);
  expect(read("out/report.json")).toBe("old");
});

test.each([
  "tftrace export run.log --plugin ./endless.mjs -f mine | head -c 1",
  "tftrace events run.log | head -c 1",
  "tftrace redact run.log | head -c 1",
  "tftrace --help | true",
])("a closed pipe is a quiet exit: %s", async (script) => {
  const { shell } = project({ "endless.mjs": pluginWith("exporters", '*export() { for (;;) yield "line\\n"; }') });
  expect(await shell(script)).toMatchObject({ status: 0, stderr: "" });
});

test.each(["SIGINT", "SIGTERM"])("%s while writing leaves the old file, and nothing else", async (signal) => {
  const slow =
    'async *export() { yield "new"; console.log("writing"); await new Promise((r) => setTimeout(r, 20000)); }';
  const { start, path, read } = project({ "slow.mjs": pluginWith("exporters", slow), "out/a.txt": "old" });
  const child = start("export", "run.log", "--plugin", "./slow.mjs", "-f", "mine", "-o", "out/a.txt");
  await once(child.stdout, "readable");
  expect(readdirSync(path("out"))).toHaveLength(2);
  child.kill(signal);
  expect(await finished(child)).toMatchObject({ signal, stderr: "" });
  expect(readdirSync(path("out"))).toEqual(["a.txt"]);
  expect(read("out/a.txt")).toBe("old");
});

test("Ctrl-C stops an exporter that is busy", async () => {
  const { start } = project({ "busy.mjs": pluginWith("exporters", 'export() { console.log("busy"); for (;;); }') });
  const child = start("export", "run.log", "--plugin", "./busy.mjs", "-f", "mine", "-o", "a.txt");
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "readable");
  child.kill("SIGINT");
  expect(await finished(child)).toMatchObject({ signal: "SIGINT", stderr: "" });
});

describe("the progress bar", () => {
  const slowRead = "(cat run.log run.log; sleep 2; cat run.log run.log) | tftrace - > summary.txt";

  // util-linux's `script` lends the command a terminal.
  test.skipIf(process.platform !== "linux" || !existsSync("/usr/bin/script"))("shows on a terminal", async () => {
    const { shell, read } = project();
    expect((await shell(`script -qec '${slowRead}' /dev/null`)).stdout).toMatch(/Reading 1 MB/);
    expect(read("summary.txt")).not.toMatch(/Reading/);
  });

  test("shows nowhere else", async () => {
    expect(await project().shell(slowRead)).toMatchObject({ status: 0, stderr: "" });
  });
});
