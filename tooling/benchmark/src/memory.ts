import { join } from "node:path";
import { hang, onOneLine, save, traffic } from "./generate.ts";
import { measureMemory, printHeading, printRow, TFTRACE } from "./measure.ts";

const SIZE = 1e9;
const FORMATS = ["dot", "html", "perfetto", "otlp", "json", "har"];

async function peakOf(words: readonly string[], pipeFrom = ""): Promise<string> {
  const { megabytes, seconds, status, stderr } = await measureMemory([TFTRACE, ...words], { pipeFrom });
  if (status !== 0) throw new Error(`tftrace ${words.join(" ")} ended with ${status}: ${stderr}`);
  return `${megabytes} MB, ${Math.round(seconds)} s`;
}

export async function benchmarkMemory(scratch: string): Promise<void> {
  const log = join(scratch, "large.log");
  printHeading("1 GB of", "Summary", "From a pipe", "redact", "events");
  const logs = {
    "a hang": hang(),
    "a hang, on one line": onOneLine(hang()),
    traffic: traffic(),
    "traffic, on one line": onOneLine(traffic()),
  };
  for (const [name, pieces] of Object.entries(logs)) {
    await save(log, pieces, SIZE);
    printRow(
      name,
      await peakOf([log]),
      await peakOf(["-"], log),
      await peakOf(["redact", log]),
      await peakOf(["events", log]),
    );
  }

  printHeading("export -f", "1 GB of traffic");
  await save(log, traffic(), SIZE);
  for (const format of FORMATS) printRow(format, await peakOf(["export", log, "-f", format]));
}
