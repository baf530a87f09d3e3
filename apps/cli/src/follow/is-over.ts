import { type Form, groupBy, type Report, type Run, showsConsole, stopsEarly } from "@tftrace/core";

/** Terraform writes its last lines, errors among them, within this time of each other. */
const LAST_LINES_MS = 1000;
/** While anything is at work, the console says so every 10 seconds and the trace every 5. */
const HEARTBEAT_MS = 12_000;
const HAS_HEARTBEAT = new Set<Form>(["trace", "console", "console-json"]);
/** Without those, a provider that is waiting to try again may be silent for this long. */
const LONGEST_BACKOFF_MS = 300_000;

/** These only prepare for the command that is worth watching, which `TF_LOG_PATH` appends to the same file. */
const PREPARES = new Set<string | undefined>(["init", "get", "workspace", "version", "fmt", "providers"]);

/** Whether nothing more is to be expected of a log that has been silent for so long. */
export function isOver({ runs }: Report, silentMs: number): boolean {
  const hasEnded = (run: Run, index: number, ofUnit: Run[]) =>
    silentMs >=
    (index === ofUnit.length - 1 ? silenceThatEnds(run) : silenceThatEndsEarlier(run, ofUnit.slice(index + 1)));
  return runs.length > 0 && [...groupBy(runs, ({ unit }) => unit).values()].every((ofUnit) => ofUnit.every(hasEnded));
}

/** A run that broke off was killed, or else a provisioner or a data source of it started the later ones, and it will go on. */
function silenceThatEndsEarlier(run: Run, later: readonly Run[]): number {
  const { outcome, closed, forms, blocks } = run;
  // On the console, the lines of a command that it runs are marked, and make no run.
  if (closed || blocks.length === 0 || showsConsole(run)) return 0;
  if (outcome !== "unknown" && !stopsEarly(run)) return 0;
  if (forms.includes("trace")) return HEARTBEAT_MS;
  const own = new Set(blocks.map(({ address }) => address));
  // At INFO a plan names no resource, so nothing sets it apart from the next command in the same folder.
  const isElsewhere = ({ blocks }: Run) => blocks.length > 0 && !blocks.some(({ address }) => own.has(address));
  return later.filter(({ command }) => !PREPARES.has(command)).every(isElsewhere) ? LONGEST_BACKOFF_MS : 0;
}

function silenceThatEnds(run: Run): number {
  const { outcome, forms } = run;
  if (outcome === "incomplete" || run.openPrompt) return Infinity;
  if (outcome === "unknown" || outcome === "succeeded") {
    if (PREPARES.has(run.command)) return Infinity;
    if (outcome === "unknown" && run.walks.length + run.resources.length === 0) return Infinity;
  }
  // Another unit of the stack may be about to start.
  if (run.unit !== undefined) return HEARTBEAT_MS;
  if (run.closed || (outcome === "succeeded" && !run.outcomeInferred)) return LAST_LINES_MS;
  // After a failure the other work goes on.
  return forms.some((form) => HAS_HEARTBEAT.has(form)) ? HEARTBEAT_MS : LONGEST_BACKOFF_MS;
}
