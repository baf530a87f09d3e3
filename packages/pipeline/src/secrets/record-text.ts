import type { LogRecord } from "@tftrace/core";

const GRAPH_DUMP = /^(?:\(\w+\) )?(?:Completed graph transform|Graph after step)/;
const LAST_DUMP = /^Completed graph transform:|^.{0,60}TransitiveReductionTransformer/;
/** To 0.11, the only trace lines of core that print values. */
const DIFF = /^DiffTransformer: (?:Resource|Module)/;
const CORE_ROUTINE =
  /^(?:vertex |dag\/walk|\w+Transformer|Resource (?:instance )?state|State storage|Attaching |adding implicit|pruning unused|Starting apply|E\w+ eval tree|(?:apply|refresh): |resource \S+ using|\S+: (?:eval|applying the planned))/;
const SDK_ROUTINE =
  /^(?:Received (?:request|downstream)|Sending request downstream|Served request|[Cc]all(?:ing|ed) (?:downstream|provider)|No announced|Announced|Checking |Found |Type implements|Transforming empty|Skipping protocol)/;
const CONSOLE_TEXT = / = |\[id=|\(ID: |-exec\)/;

/** Most of a log is Terraform and its SDK describing their own steps, in words that hold no value. */
function isRoutine({ level, plugin, message }: LogRecord): boolean {
  if (plugin !== undefined) return level === "trace" && SDK_ROUTINE.test(message);
  if (message[0] === "D" && DIFF.test(message)) return false;
  return level === "trace" || (level !== "error" && level !== undefined && CORE_ROUTINE.test(message));
}

function wholeText({ message, body, json }: LogRecord): string {
  const text = body === "" ? message : `${message}\n${body}`;
  return json ? `${text}\n${JSON.stringify({ ...json, "@message": undefined })}` : text;
}

/** A plan is often printed just after a build's last dump. It has equals signs, which a dump has not and which are quick to find. */
function afterDump(text: string): string {
  const at = text.indexOf("=");
  return at < 0 ? "" : text.slice(Math.max(0, at - 200));
}

/** The part of a record that can give a secret away, decided without reading most of it. */
export function textToScan(record: LogRecord): string {
  if (!isRoutine(record)) return wholeText(record);
  // Only console output can have landed in it.
  const { message, body, flattened } = record;
  if (body === "" && !flattened) return "";
  if (GRAPH_DUMP.test(message)) return LAST_DUMP.test(message) ? afterDump(flattened ? message : body) : "";
  return flattened && CONSOLE_TEXT.test(message) ? message : body;
}
