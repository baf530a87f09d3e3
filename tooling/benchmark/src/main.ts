import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { benchmarkFolders } from "./folders.ts";
import { benchmarkHostile } from "./hostile.ts";
import { benchmarkFollow, benchmarkTimeLeft } from "./live.ts";
import { benchmarkMemory } from "./memory.ts";
import { benchmarkPlans } from "./plans.ts";
import { benchmarkSpeed } from "./speed.ts";
import { benchmarkTraffic } from "./traffic.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    memory: { type: "boolean" },
    hostile: { type: "boolean" },
    follow: { type: "boolean" },
    traffic: { type: "boolean" },
    plans: { type: "boolean" },
    folders: { type: "boolean" },
    "time-left": { type: "boolean" },
  },
});
const paths = positionals.map((path) => resolve(process.env.INIT_CWD ?? ".", path));
const scratch = mkdtempSync(join(tmpdir(), "tftrace-benchmark-"));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  if (values.memory) await benchmarkMemory(paths[0], scratch);
  else if (values.traffic) process.exitCode = (await benchmarkTraffic(paths[0], scratch)) ? 0 : 1;
  else if (values.plans) await benchmarkPlans(scratch);
  else if (values.hostile) process.exitCode = (await benchmarkHostile(scratch)) ? 0 : 1;
  else if (values.follow) await benchmarkFollow(paths[0], scratch);
  else if (values["time-left"]) await benchmarkTimeLeft(paths);
  else if (values.folders) await benchmarkFolders(paths);
  else await benchmarkSpeed(paths, scratch);
} finally {
  rmSync(scratch, { recursive: true });
}
