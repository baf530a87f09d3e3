import type { LogRecord } from "@tftrace/core";

const GRAPH_DUMP = /^(?:Completed graph transform|Graph after step)/;
const CORE_ROUTINE =
  /^(?:vertex |dag\/walk|(?!Diff)\w+Transformer|Resource (?:instance )?state not found|Attaching |adding implicit|pruning unused|root(?:\.[\w.-]+)?: eval|Starting apply for)/;
const SDK_ROUTINE =
  /^(?:Received (?:request|downstream)|Sending request downstream|Served request|Call(?:ing|ed) |calling |No announced|Announced|Checking |Found )/;
const CONSOLE_TEXT = / = |\[id=|\(ID: |-exec\)/;

/** Most of a log is Terraform and its SDK describing their own steps, in words that hold no value. */
function isRoutine({ level, plugin, message }: LogRecord): boolean {
  if (plugin !== undefined) return SDK_ROUTINE.test(message);
  return level === "trace" ? !message.startsWith("DiffTransformer: ") : CORE_ROUTINE.test(message);
}

/** The part of a record that can give a secret away, decided without reading most of it. */
export function textToScan(record: LogRecord): string {
  const { message, body, json } = record;
  if (!isRoutine(record)) return json ? `${message}\n${JSON.stringify(json)}` : body ? `${message}\n${body}` : message;
  if (body === "" && !record.flattened) return "";
  if (GRAPH_DUMP.test(message)) return "";
  return record.flattened && CONSOLE_TEXT.test(message) ? message : body;
}
