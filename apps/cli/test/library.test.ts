import { createReadStream, readFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { analyze, chooseRun, render, renderStream, TftraceError } from "../src/index.ts";
import { fromRoot, project } from "./built.ts";

const LOG = fromRoot("examples/apply.log");
const pluginOf = (stage, fields) => ({
  name: "acme",
  apiVersion: 1,
  [stage]: [{ name: "mine", description: "Mine", ...fields }],
});

test("a path, a stream of bytes or text, a web stream and a saved report all give the same report", async () => {
  const report = await analyze(LOG);
  expect(chooseRun(report).outcome).toBe("failed");
  const saved = await render(report, { format: "json" });
  for (const input of [
    createReadStream(LOG),
    createReadStream(LOG, "utf8"),
    new Blob([readFileSync(LOG)]).stream(),
    Readable.from([saved]),
  ]) {
    expect(await analyze(input)).toEqual(report);
  }
});

test("it renders what the command prints", async () => {
  const { stdout } = await project().tftrace("export", "run.log", "-f", "mermaid", "--detail", "instances");
  expect(await render(await analyze(LOG), { format: "mermaid", view: { detail: "instances" } })).toBe(stdout);
});

test("failures are typed", async () => {
  await expect(analyze("none.log")).rejects.toMatchObject({ code: "input", constructor: TftraceError });
  await expect(analyze(LOG, { rules: { nope: "off" } })).rejects.toMatchObject({ code: "usage" });
  await expect(render(await analyze(LOG), { format: "pdf" })).rejects.toMatchObject({ code: "usage" });
});

test("wrong arguments are refused, and not taken for defaults", async () => {
  const report = await analyze(LOG);
  const usage = (message) => ({ code: "usage", message: expect.stringMatching(message) });
  await expect(render(report, { format: "dot", view: { detail: "module" } })).rejects.toMatchObject(usage(/modules/));
  await expect(render(report, { format: "dot", view: { focus: "a" } })).rejects.toMatchObject(usage(/array/));
  await expect(analyze(LOG, { rules: { "resource-failed": "warn" } })).rejects.toMatchObject(usage(/warning/));
  await expect(analyze(readFileSync(LOG))).rejects.toMatchObject(usage(/a path, a stream/));
  await expect(analyze(createReadStream("none.log"), { rules: {} })).rejects.toMatchObject({ code: "input" });
});

test("aborting cancels a web stream", async () => {
  const cancel = vi.fn();
  const signal = AbortSignal.timeout(50);
  await expect(analyze(new ReadableStream({ cancel }), { signal })).rejects.toMatchObject({ name: "TimeoutError" });
  expect(cancel).toHaveBeenCalled();
});

test("an exporter that never answers is given up after 30 seconds", async () => {
  const report = await analyze(LOG);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const stuck = () => new Promise(() => setImmediate(() => vi.advanceTimersByTime(30_000)));
  const plugins = [pluginOf("exporters", { export: stuck })];
  await expect(render(report, { format: "mine", plugins })).rejects.toThrow(/"mine".*no answer in 30 seconds/);
});

test("a failing analyzer rejects, unless the caller takes the failure", async () => {
  const plugins = [pluginOf("analyzers", { analyze: () => Promise.reject(new Error("boom")) })];
  await expect(analyze(LOG, { plugins })).rejects.toMatchObject({ code: "plugin", cause: { message: "boom" } });
  const failures = [];
  await analyze(LOG, { plugins, onAnalyzerFailure: (error) => failures.push(error.message) });
  expect(failures).toEqual([expect.stringContaining("boom")]);
});

test("aborting stops a read that is waiting for input, and closes the stream", async () => {
  const input = new PassThrough();
  input.write(readFileSync(LOG));
  await expect(analyze(input, { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ name: "TimeoutError" });
  expect(input.destroyed).toBe(true);
});

test("an exporter's long string comes in pieces, none of which ends inside a character", async () => {
  const whole = "😀😀😀\n".repeat(50_000);
  const plugins = [pluginOf("exporters", { export: () => whole })];
  const pieces = await Readable.from(renderStream(await analyze(LOG), { format: "mine", plugins })).toArray();
  expect(pieces.length).toBeGreaterThan(4);
  expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
  expect(pieces.join("")).toBe(whole);
});

test("aborting stops an exporter, and lets it clean up", async () => {
  let closed = false;
  function* endless() {
    try {
      for (;;) yield "line\n";
    } finally {
      closed = true;
    }
  }
  const controller = new AbortController();
  const plugins = [pluginOf("exporters", { export: endless })];
  const chunks = renderStream(await analyze(LOG), { format: "mine", plugins, signal: controller.signal });
  const consume = async () => {
    for await (const _ of chunks) controller.abort("enough");
  };
  await expect(consume()).rejects.toBe("enough");
  expect(closed).toBe(true);
});
