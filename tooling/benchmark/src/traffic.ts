import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { save } from "./generate.ts";
import {
  COUNT_LINES,
  measureMemory,
  medians,
  printHeading,
  printRow,
  ROOT,
  ratio,
  seconds,
  TFTRACE,
} from "./measure.ts";

const ROUNDS = 5;
const SIZE = 85e6;

export const recordingOf = (path = join(ROOT, "fixtures/logs/aws-slow-plan-tf-1.15.5.log.gz")): string =>
  (path.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)).toString();

/** A recording of a real provider, over and over. Returns whether ten times the input took at most ten times as long. */
export async function benchmarkTraffic(given: string | undefined, scratch: string): Promise<boolean> {
  const recording = recordingOf(given);
  const tenth = Math.max(1, Math.round(SIZE / 10 / recording.length));
  const times: number[] = [];
  printHeading("Copies", "Size", "Line count", "Summary", "Against the count", "Peak memory", "dot", "json");
  for (const copies of [tenth, 10 * tenth]) {
    const log = await save(join(scratch, "traffic.log"), Array<string>(copies).fill(recording));
    const [count, summary = Number.NaN, ...exports] = await medians(
      [
        [...COUNT_LINES, log],
        [TFTRACE, log],
        [TFTRACE, "export", log, "-f", "dot"],
        [TFTRACE, "export", log, "-f", "json"],
      ],
      ROUNDS,
    );
    const { megabytes } = await measureMemory([TFTRACE, log]);
    const size = `${Math.round((copies * recording.length) / 1e6)} MB`;
    const against = exports.map((time) => ratio(time, summary));
    printRow(copies, size, seconds(count), seconds(summary), ratio(summary, count), `${megabytes} MB`, ...against);
    times.push(summary);
  }
  const [small = Number.NaN, large = Number.NaN] = times;
  console.log(`\nTen times the input takes ${ratio(large, small)} the time.`);
  return large <= 10 * small;
}
