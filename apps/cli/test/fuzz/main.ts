import fc from "fast-check";
import { survivesDamage } from "./mutate.ts";

const minutes = Number(process.argv[2] ?? 30);
const deadline = Date.now() + minutes * 60_000;
const faults = new Set();
let logs = 0;

for (let seed = Number(process.argv[3] ?? Date.now() % 1e9); Date.now() < deadline; seed++) {
  const { failed, numRuns, errorInstance, counterexample } = await fc.check(survivesDamage, {
    seed,
    numRuns: 100,
    endOnFailure: true,
  });
  logs += numRuns;
  const kind = String(errorInstance).replace(/\d+/g, "N").slice(0, 200);
  if (!failed || faults.has(kind)) continue;
  faults.add(kind);
  console.log(`Seed ${seed}: ${JSON.stringify(counterexample)}`, errorInstance);
}
console.log(`${logs} damaged logs in ${minutes} minutes, ${faults.size} kinds of fault`);
process.exitCode = faults.size > 0 ? 1 : 0;
