import type { Line, WrapperContext } from "@tftrace/core";
import { timeOf } from "./clock.ts";
import { type Field, jsonFields, linesOf, logfmtFields, textOf } from "./field-text.ts";
import type { Learner } from "./learning.ts";
import { Writes } from "./writes.ts";

export const TIME_KEYS = ["time", "timestamp", "@timestamp", "ts", "Time", "date", "asctime", "__REALTIME_TIMESTAMP"];
export const SENDER_KEYS = [
  ...["pod_name", "pod", "container_name", "CONTAINER_NAME", "container", "logStreamName", "_SYSTEMD_UNIT"],
  ...["Test", "service", "job", "workspace", "stack"],
];

/** Once Terraform has written this many lines outside any field, its words inside one are a quotation. */
const BARE_LINES = 2;
/** How far into a line its fields may begin. What stands before them is kept, as a prefix. */
const LONGEST_PREFIX = 400;
/** Enough of a field to show whether it holds Terraform's words. */
const SAMPLE_LINES = 20;

interface Structure {
  /** Where it begins in the line. */
  start: number;
  fields: Map<string, Field>;
}

/** Reads lines of JSON or logfmt that hold the log's text in one field, whatever that is called. */
export class Fields implements Learner {
  readonly #context: WrapperContext;
  readonly #writes = new Writes();
  #key: string | undefined;
  #bareLines = 0;

  constructor(context: WrapperContext) {
    this.#context = context;
  }

  look(line: Line): "clear" | "lead" | "unclear" {
    if (this.#key !== undefined || this.#bareLines >= BARE_LINES) return "clear";
    if (this.#keyOfText(line) !== undefined) return "lead";
    const at = this.#context.findLandmark(line.text);
    // logfmt leaves a single word, such as an error's first line, without quotes.
    if (at >= 0 && line.text[at - 1] !== "=") this.#bareLines++;
    return this.#bareLines >= BARE_LINES ? "clear" : "unclear";
  }

  learn(lead: Line): void {
    this.#key ??= this.#keyOfText(lead);
  }

  unwrap(line: Line): void {
    const { pass, beginsRecord } = this.#context;
    const structure = this.#key === undefined || beginsRecord(line.text) ? undefined : structureOf(line.text);
    const field = structure?.fields.get(this.#key ?? "");
    if (!structure || !field) {
      // A collector's line that has no text is not Terraform's.
      if (structure?.start !== 0 || line.text[0] !== "{") pass(line);
      return;
    }
    const first = (keys: readonly string[]) => textOf(line, keys.map((key) => structure.fields.get(key)).find(Boolean));
    const sender = first(SENDER_KEYS) ?? line.labels.sender;
    const labelled = line.label({ sender, time: timeOf(first(TIME_KEYS) ?? "") ?? line.labels.time, flattened: false });
    const prefix = labelled.slice(0, structure.start);
    for (const each of this.#writes.add(`${sender} ${first(["stream"])}`, linesOf(labelled, field))) {
      pass(structure.start > 0 ? prefix.concat(each) : each);
    }
  }

  end(): void {
    for (const line of this.#writes.end()) this.#context.pass(line);
  }

  #keyOfText(line: Line): string | undefined {
    const { findLandmark } = this.#context;
    const structure = structureOf(line.text);
    if (!structure) return undefined;
    const outside = findLandmark(line.text);
    for (const [key, field] of structure.fields) {
      if (outside >= 0 && outside < field.start) return undefined;
      const lines = field.quoted || field.bytes ? linesOf(line, field).slice(0, SAMPLE_LINES) : [];
      // A list of many entries on one line would be read only as far as its first.
      if (lines.some(({ text }) => findLandmark(text) >= 0))
        return line.text.includes(`"${key}":`, field.end) ? undefined : key;
    }
    return undefined;
  }
}

const JSON_START = /\{ ?"[^"]{1,100}" ?:/;
const LOGFMT_START = /(?<=^|\s)[\w.@-]{1,100}=/;

function structureOf(text: string): Structure | undefined {
  const head = text.slice(0, LONGEST_PREFIX);
  const [json, logfmt] = [head.search(JSON_START), head.search(LOGFMT_START)];
  if (json >= 0 && (logfmt < 0 || json < logfmt)) return { start: json, fields: jsonFields(text, json) };
  return logfmt < 0 ? undefined : { start: logfmt, fields: logfmtFields(text) };
}
