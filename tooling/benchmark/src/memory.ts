import { join } from "node:path";
import { hang, onOneLine, save, traffic } from "./generate.ts";
import { measureMemory, printHeading, printRow, TFTRACE } from "./measure.ts";
import { recordingOf } from "./traffic.ts";

const SIZE = 1e9;
/** The limit "runs in a file". */
const MOST_RUNS = 2000;
const FORMATS = ["dot", "markdown", "perfetto", "har", "sarif", "html", "otlp", "json"];

async function peakOf(words: readonly string[], pipeFrom = ""): Promise<string> {
  const { megabytes, seconds, status, stderr } = await measureMemory([TFTRACE, ...words], { pipeFrom });
  if (status !== 0) throw new Error(`tftrace ${words.join(" ")} ended with ${status}: ${stderr}`);
  return `${megabytes} MB, ${Math.round(seconds)} s`;
}

export async function benchmarkMemory(recording: string | undefined, scratch: string): Promise<void> {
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

  const run = recordingOf(recording);
  const copies = Math.min(MOST_RUNS, Math.ceil(SIZE / run.length));
  const others = { "1 GB of traffic": traffic(), [`${copies} runs`]: Array<string>(copies).fill(run) };
  const columns: string[][] = [];
  for (const pieces of Object.values(others)) {
    await save(log, pieces, SIZE);
    const column = [await peakOf([log]), await peakOf([log, "--run", "1"]), await peakOf(["diff", log, log])];
    for (const format of FORMATS) column.push(await peakOf(["export", log, "-f", format]));
    columns.push(column);
  }
  printHeading("Command", ...Object.keys(others));
  for (const [row, name] of ["summary", "--run 1", "diff", ...FORMATS].entries()) {
    printRow(name, ...columns.map((column) => column[row] ?? ""));
  }
}
