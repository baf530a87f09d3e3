import type { LogRecord } from "@tftrace/core";
import { levelNamed, type Position, plainRecord, setMessage, setTime, stampedRecord } from "./header.ts";
import { ISO_TIME, jsonRecord, parseObject, textOf } from "./json-line.ts";

/** The `plugin` of Terragrunt's own records, which belong to no run. */
export const TERRAGRUNT = "terragrunt";

const DAY_MS = 86_400_000;
const PRETTY = /^(\d\d:\d\d:\d\d\.\d{3}) ([A-Z]{4,6})\b {0,3}(?:\[([^\]]+)\] ?)?((?:terraform|tofu)[\w.-]*:(?: |$))?/;
const KEY_VALUE = /^time=(\S+) level=(\w+)(?: prefix=\[?([^\s\]]+)\]?)?( (?:tf-path|binary)=\S+)? msg=/;
/** Before 0.67, with `--terragrunt-include-module-prefix`. */
const MODULE_PREFIX = /^\[([^\]\s]*[/\\][^\]\s]*|[\w.-]+(?=\] \d{4}[-/]))\](?: |$)/;

interface Entry {
  time: string;
  level: string;
  unit: string | undefined;
  /** Whether Terraform wrote the text, rather than Terragrunt. */
  relayed: boolean;
  text: string;
}

/** `begins` a record, `continues` the unit's open one, or stands `aside` from it, as standard output does. */
export interface UnitLine {
  role: "begins" | "continues" | "aside";
  record: LogRecord;
}

function parseEntry(line: string): Entry | undefined {
  if (line.startsWith('{"time":')) {
    const json = parseObject(line);
    if (typeof json?.msg !== "string") return undefined;
    const unit = textOf(json["working-dir"] ?? json.prefix) || undefined;
    return { time: textOf(json.time), level: textOf(json.level), unit, relayed: "tf-path" in json, text: json.msg };
  }
  const match = line[2] === ":" ? PRETTY.exec(line) : line.startsWith("time=") ? KEY_VALUE.exec(line) : null;
  if (!match) return undefined;
  const [prefix, time = "", level = "", unit, binary] = match;
  return { time, level, unit, relayed: binary !== undefined, text: line.slice(prefix.length) };
}

/** Takes Terragrunt's prefix off a line, in any of its formats. */
export class TerragruntLines {
  #lastTime = 0;

  read(line: string, position: Position): UnitLine | undefined {
    const entry = parseEntry(line);
    if (!entry) return line[0] === "[" ? readModulePrefix(line, position) : undefined;

    const { unit, level, text, relayed } = entry;
    const original = relayed ? (stampedRecord(text, position) ?? jsonRecord(text, position)) : undefined;
    const record = original ?? plainRecord(text, position);
    if (relayed) record.unit = unit;
    // A stamp that got through has a date, which the unit's other records may lack.
    if (!original || !ISO_TIME.test(entry.time)) this.#setTime(record, entry.time);
    if (original) return { role: "begins", record };
    if (!relayed) {
      record.plugin = TERRAGRUNT;
      record.level = levelNamed(level);
      if (unit) record.message = `[${unit}] ${text}`;
      return { role: "begins", record };
    }
    if (!text.startsWith("TF_LOG: "))
      return { role: /^(?:stderr|error)$/i.test(level) ? "continues" : "aside", record };
    record.level = levelNamed(level);
    setMessage(record, text, "TF_LOG: ".length);
    return { role: "begins", record };
  }

  /** The default format has only the time of day, so days are counted from 1970 as midnights pass. */
  #setTime(record: LogRecord, time: string): void {
    if (ISO_TIME.test(time)) {
      setTime(record, time);
      return;
    }
    const timeOfDay = Date.parse(`1970-01-01T${time}Z`);
    if (Number.isNaN(timeOfDay)) return;
    this.#lastTime = timeOfDay + Math.max(0, Math.round((this.#lastTime - timeOfDay) / DAY_MS)) * DAY_MS;
    record.time = this.#lastTime;
    record.utcOffsetMinutes = undefined;
  }
}

function readModulePrefix(line: string, position: Position): UnitLine | undefined {
  const [prefix, unit] = MODULE_PREFIX.exec(line) ?? [];
  if (!prefix) return undefined;
  const text = line.slice(prefix.length);
  const original = stampedRecord(text, position) ?? jsonRecord(text, position);
  const record = original ?? plainRecord(text, position);
  record.unit = unit;
  return { role: original ? "begins" : "continues", record };
}
