import type { LogRecord } from "@tftrace/core";

const GRAPH_DUMP = /^(?:\(\w+\) )?(?:Completed graph transform|Graph after step)/;
const LAST_DUMP = /^Completed graph transform:|^.{0,60}TransitiveReductionTransformer/;
/** Up to 0.11, the only trace lines of core that print values. */
const DIFF = /^DiffTransformer: (?:Resource|Module)/;
const CORE_ROUTINE =
  /^(?:vertex (?!.* error)|dag\/walk|\w+Transformer|Resource (?:instance )?state|State storage|Attaching |adding implicit|pruning unused|Starting apply|E\w+ eval tree|(?:apply|refresh): |resource \S+ using|\S+: (?:eval(?!.*, err: )|applying the planned))/;
const SDK_ROUTINE =
  /^(?:Received (?:request|downstream)|Sending request downstream|Served request|[Cc]all(?:ing|ed) (?:downstream|provider)|No announced|Announced|Checking |Found |Type implements|Transforming empty|Skipping protocol)/;
const CONSOLE_TEXT = / = |\[id=|\(ID: |-exec\)/;
/** A line of the warning that nearly every resource of the older SDK gets, with a value that is too short to be masked. */
const TRIVIAL_DEFAULT =
  /^ {6}- \.\w+: planned value cty\.(?:False|True|NumberIntVal\(-?\d{1,5}\)|StringVal\(""\)|[A-Za-z]+ValEmpty\(cty\.[A-Za-z]+\)) for a non-computed attribute$\n?/gm;
/** A name, and the start of its line, stand within this much before the equals sign. */
const NAME_REACH = 200;

/** Most of a log is Terraform and its SDK describing their own steps, in words that hold no value. */
function isRoutine({ level, plugin, message }: LogRecord): boolean {
  if (plugin !== undefined) return level === "trace" && SDK_ROUTINE.test(message);
  if (message[0] === "D" && DIFF.test(message)) return false;
  return level === "trace" || (level !== "error" && level !== undefined && CORE_ROUTINE.test(message));
}

/** A plan is often printed just after a build's last dump. It has equals signs, which a dump has not and which are quick to find. */
function afterDump(text: string): string {
  const at = text.indexOf("=");
  return at < 0 ? "" : text.slice(Math.max(0, at - NAME_REACH));
}

/** Of a routine record, the console output that may have landed in it. Of a warning about a plan, all but its trivial lines. */
export function skim(record: LogRecord): string | undefined {
  const { level, message, body, flattened, json, plugin } = record;
  if (level === "warn" && body !== "" && !json && plugin === undefined && message.startsWith("Provider "))
    return `${message}\n${body.replace(TRIVIAL_DEFAULT, "")}`;
  if (!isRoutine(record)) return undefined;
  if (body === "" && !flattened) return "";
  if (GRAPH_DUMP.test(message)) return LAST_DUMP.test(message) ? afterDump(flattened ? message : body) : "";
  return flattened && CONSOLE_TEXT.test(message) ? message : body;
}
