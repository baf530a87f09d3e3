import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { benchmarkHostile } from "./hostile.ts";
import { benchmarkMemory } from "./memory.ts";
import { benchmarkSpeed } from "./speed.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { memory: { type: "boolean" }, hostile: { type: "boolean" } },
});
const scratch = mkdtempSync(join(tmpdir(), "tftrace-benchmark-"));

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  if (values.memory) await benchmarkMemory(scratch);
  else if (values.hostile) process.exitCode = (await benchmarkHostile(scratch)) ? 0 : 1;
  else
    await benchmarkSpeed(
      positionals.map((path) => resolve(process.env.INIT_CWD ?? ".", path)),
      scratch,
    );
} finally {
  rmSync(scratch, { recursive: true });
}
