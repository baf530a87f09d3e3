import { readFileSync } from "node:fs";
import { Readable } from "node:stream";
import { gunzipSync } from "node:zlib";
import builtIns from "../../packages/built-ins/src/index.ts";
import { analyze, createRegistry } from "../../packages/pipeline/src/index.ts";
import { runParser } from "../../packages/testing/src/run-readers.ts";

/** The built-in plugins, and then these. */
export const registryWith = (...plugins) =>
  createRegistry([
    ...builtIns.map((plugin) => ({ plugin, origin: "built-in", builtIn: true })),
    ...plugins.map((plugin) => ({ plugin, origin: "test" })),
  ]);

const registry = registryWith();

export const recordedIn = (folder) => (name) =>
  gunzipSync(readFileSync(new URL(`../../fixtures/${folder}/${name}.log.gz`, import.meta.url))).toString();

export const recorded = recordedIn("logs");

export const reportOfChunks = (chunks, options = {}) => analyze(Readable.from(chunks), { registry, ...options });

export const reportOf = (input, options = {}) => reportOfChunks([Buffer.from(input)], options);

export const runOf = async (input, options = {}) => (await reportOf(input, options)).runs.at(-1);

/** The events that one plugin's parsers emit for a text, in the order of their places. */
export async function eventsOf({ parsers }, text) {
  const events = await Promise.all(parsers.map((parser) => runParser(parser, text)));
  return events.flat().sort((a, b) => a.line - b.line);
}

export const statuses = (run) => Object.fromEntries(run.resources.map(({ address, status }) => [address, status]));

export const resourceOf = (run, address) => run.resources.find((each) => each.address === address);

export const findingsOf = (run, rule) => run.findings.filter((finding) => finding.rule === rule);

/** Gives each line that begins with a second, such as `12 [INFO] …`, a stamp of today's form or of that up to 0.14. */
export function stamped(text, { legacy = false } = {}) {
  const stamp = (seconds) => {
    const iso = new Date(Date.UTC(2025, 0, 1, 10) + seconds * 1000).toISOString();
    return legacy ? iso.slice(0, 19).replaceAll("-", "/").replace("T", " ") : iso;
  };
  return text.replace(/^\n/, "").replace(/^([\d.]+) (?=\[|terraform-)/gm, (_, seconds) => `${stamp(Number(seconds))} `);
}

/** What a report says happened, without where the log says so. */
export function answerOf({ runs }) {
  return runs.map((run) => ({
    identity: [run.tool, run.version, run.command, run.unit, run.outcome, run.durationMs],
    resources: run.resources.map(({ address, action, status, durationMs, queuedMs }) => [
      address,
      action,
      status,
      durationMs,
      queuedMs,
    ]),
    dependencies: run.dependencies.map(({ from, to }) => [from, to]),
    criticalPath: run.criticalPath,
    http: [run.http?.requests, run.http?.throttled],
    findings: run.findings.map(({ rule, addresses }) => [rule, addresses]),
  }));
}

export { PLAN_TOOLS, planJson, recordedPlan, withFolder } from "./plans.ts";
export { WRAPPERS } from "./wrappers.ts";
