import { join } from "node:path";
import { hang, onOneLine, save, traffic } from "./generate.ts";
import { measureMemory, printHeading, printRow, TFTRACE } from "./measure.ts";

const SIZE = 1e9;

export async function benchmarkMemory(scratch: string): Promise<void> {
  printHeading("1 GB of", "Summary", "From a pipe", "redact", "events");
  const logs = {
    "a hang": hang(),
    "a hang, on one line": onOneLine(hang()),
    traffic: traffic(),
    "traffic, on one line": onOneLine(traffic()),
  };
  for (const [name, pieces] of Object.entries(logs)) {
    const log = await save(join(scratch, "large.log"), pieces, SIZE);
    const cells: string[] = [];
    for (const words of [[log], ["-"], ["redact", log], ["events", log]]) {
      const { megabytes, seconds, status, stderr } = await measureMemory([TFTRACE, ...words], {
        pipeFrom: words[0] === "-" ? log : "",
      });
      if (status !== 0) throw new Error(`tftrace ${words.join(" ")} ended with ${status}: ${stderr}`);
      cells.push(`${megabytes} MB, ${Math.round(seconds)} s`);
    }
    printRow(name, ...cells);
  }
}
