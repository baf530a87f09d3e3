import { Readable } from "node:stream";
import type { Schedule } from "@tftrace/core";
import logParser from "@tftrace/parser-log";
import { analyze, chooseRun, createRegistry } from "@tftrace/pipeline";
import { APPLY } from "./scenarios.ts";
import { type Binary, findBinary, inWorkspace } from "./workspace.ts";

const [binaryName = "", ...given] = process.argv.slice(2);
const binary = binaryName === "" ? undefined : findBinary(binaryName);
const settings = given.length > 0 ? given.map(Number) : [2, 3, 5];
if (!binary || !settings.every((setting) => Number.isInteger(setting) && setting > 0)) {
  console.error("Usage: npx tsx tooling/recorder/src/estimate.ts BINARY [PARALLELISM...]");
  console.error("Applies the scenario `starved` at each setting, and then at each one that tftrace estimates from it.");
  process.exit(2);
}

const registry = createRegistry([{ plugin: logParser, origin: "built-in", builtIn: true }]);
const schedules = new Map<number, Schedule>();
const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;

console.log(`${binary.tool} ${binary.version}\n`);
console.log("| Recorded at | Estimate for | Estimated | Measured | Error |\n|--:|--:|--:|--:|--:|");
for (const recordedAt of settings) {
  for (const { parallelism, durationMs } of (await measure(binary, recordedAt)).estimates) {
    if (parallelism === recordedAt) continue;
    const measuredMs = (await measure(binary, parallelism)).durationMs;
    const error = (100 * (durationMs - measuredMs)) / measuredMs;
    const signed = `${error > 0 ? "+" : ""}${error.toFixed(1)}%`;
    console.log(`| ${[recordedAt, parallelism, seconds(durationMs), seconds(measuredMs), signed].join(" | ")} |`);
  }
}

async function measure(binary: Binary, parallelism: number): Promise<Schedule> {
  const known = schedules.get(parallelism);
  if (known) return known;
  const { output, status } = await inWorkspace(binary, "starved", ({ run }) =>
    run([...APPLY, `-parallelism=${parallelism}`], { log: true }),
  );
  const { schedule } = chooseRun(await analyze(Readable.from([Buffer.from(output)]), { registry }));
  if (status !== 0 || !schedule) throw new Error(`The apply at -parallelism=${parallelism} failed or has no schedule`);
  schedules.set(parallelism, schedule);
  return schedule;
}
