import { join } from "node:path";
import { apply, onOneLine, opening, save } from "./generate.ts";
import { measureMemory, printHeading, printRow, TFTRACE } from "./measure.ts";

const CAP_SECONDS = 30;
const CAP_MEGABYTES = 1024;
const STAMP = "2025-01-01T00:00:00.000Z";

/** The starts of messages that are parsed, each to be followed by text that never ends what they began. */
const STARTS = [
  "",
  "Error: ",
  "│ Error: ",
  "Error: Cycle: a_x.b",
  "a_x.b: Still creating... ",
  "panic: ",
  'digraph G { "',
  ...[
    'vertex "',
    "vertex 'root.",
    "vertex ",
    'ReferenceTransformer: "a" references: [',
    "CLI args: []string{",
    "Starting apply for ",
    "Graph after step *terraform.X: ",
    "root: eval: *terraform.X, err: ",
    'AttachResourceConfigTransformer: attaching to "a" (b) config from ',
  ].map((message) => `${STAMP} [ERROR] ${message}`),
  ...["HTTP Request Sent: a=", "X API Request Details: HTTP/", "Dismissed an error as retryable"].map(
    (message) => `${STAMP} [DEBUG] provider.terraform-provider-x: ${message}`,
  ),
];
const FILLERS = [
  '"',
  '\\"',
  "[",
  '["',
  "(",
  " (",
  "a.",
  " ",
  'a="',
  "a.b ",
  "* ",
  "\n",
  ": ",
  ", ",
  "1",
  "Errors: [",
  "token:[1,",
];

function* unclosed(): Iterable<string> {
  yield* opening(1, 1);
  for (const start of STARTS)
    for (const filler of FILLERS) yield `${start}${filler.repeat(200_000 / filler.length)}\n\n`;
}

function* repeated(piece: string): Iterable<string> {
  for (;;) yield piece;
}

const INPUTS: Record<string, [pieces: () => Iterable<string>, maxLength?: number]> = {
  "a chain of 100,000 resources": [() => apply(100_000, { stride: 1, chatter: 0 })],
  "the same on one line": [() => onOneLine(apply(100_000, { stride: 1, chatter: 0 }))],
  "a line of 100 MB with no stamp": [() => repeated("lorem ipsum ".repeat(1000)), 1e8],
  "lines of 200 KB with unclosed quotes and brackets": [unclosed],
  "those on one line": [() => onOneLine(unclosed())],
};

/** Returns whether every input ended in good order, under the caps. */
export async function benchmarkHostile(scratch: string): Promise<boolean> {
  printHeading("Input", "Time", "Peak memory", "Ends with");
  let passed = true;
  for (const [name, [pieces, maxLength]] of Object.entries(INPUTS)) {
    const log = await save(join(scratch, "hostile.log"), pieces(), maxLength);
    const { seconds, megabytes, status, stderr } = await measureMemory([TFTRACE, log], { timeout: CAP_SECONDS * 1000 });
    const isRefusal = status === 2 && stderr.includes("the limit");
    passed &&= (status === 0 || isRefusal) && megabytes <= CAP_MEGABYTES;
    printRow(
      name,
      `${seconds.toFixed(1)} s`,
      `${megabytes} MB`,
      status === 0 ? "a summary" : stderr.replace(`${log}: `, "") || "the cap on time",
    );
  }
  return passed;
}
