import type { Line, LogRecord } from "@tftrace/core";
import { enforce } from "../limits.ts";
import {
  beginsStamped,
  GO_STAMP,
  HCLOG_STAMP,
  LEVEL,
  plainRecord,
  type RecordStart,
  setMessage,
  stampedRecord,
} from "./header.ts";
import { jsonRecord } from "./json-line.ts";
import { LabelClock } from "./label-clock.ts";
import { RecordAssembler } from "./record-assembler.ts";

/** A record that starts in mid-line, after a prompt or a warning that had no line break. */
const GLUED = new RegExp(String.raw`(?<!terraform\S{0,200}: )${GO_STAMP} ${LEVEL}|${HCLOG_STAMP} ${LEVEL}`);
/** Text that quotes another program's log: a provisioner's output, a diagnostic, or a field's value. */
const QUOTING = /^\s*[|│]|\): |[="']$/;

/** Unwrapped lines to records, apart for each unit and sender. It knows nothing of what the messages mean. */
export class RecordSorter {
  /** The records of lines that have neither a unit nor a sender. */
  readonly main: RecordAssembler;
  /** The record that took the latest line. */
  latest: LogRecord | undefined;
  /** How many records have begun on a line of their own. */
  headedLines = 0;
  readonly #onRecord: (record: LogRecord) => void;
  readonly #others = new Map<string, RecordAssembler>();
  readonly #clock = new LabelClock();
  #previous: RecordAssembler;

  constructor(onRecord: (record: LogRecord) => void) {
    this.#onRecord = onRecord;
    this.main = new RecordAssembler(onRecord);
    this.#previous = this.main;
  }

  add(line: Line): void {
    const { text, labels } = line;
    const assembler = this.#assemblerOf(line);
    // A record that is whole need not wait for its writer's next line, which keeps them in the file's order.
    if (assembler !== this.#previous && !this.#previous.takesLines) this.#previous.flush();
    this.#previous = assembler;
    const start = { line: line.line, column: line.column, flattened: labels.flattened === true };
    const record = headedRecord(line, start);
    const { quoted } = assembler;
    const isRepeat = quoted.isOpen && beginsStamped(text) && quoted.follow(text);
    if (record && !isRepeat) {
      if (record.level === "error") quoted.see(text);
      this.#begin(record, line, assembler);
      return;
    }
    quoted.see(text);
    const glued = isRepeat ? -1 : gluedRecordAt(text);
    const isCut = glued > 0 && !(quoted.isOpen && quoted.follow(text.slice(glued)));
    this.#continue(isCut ? line.slice(0, glued) : line, start, assembler);
    if (isCut) this.add(line.slice(glued));
  }

  end(): void {
    const assemblers = [this.main, ...this.#others.values()];
    for (const assembler of assemblers.sort((a, b) => (a.open?.line ?? 0) - (b.open?.line ?? 0))) assembler.flush();
  }

  #begin(record: LogRecord, { labels }: Line, assembler: RecordAssembler): void {
    if (!record.flattened || record.column === 1) this.headedLines++;
    if (labels.time && (labels.timeOverrides || record.time === undefined)) this.#clock.set(record, labels.time);
    if (!record.external) assembler.lastStamped = record;
    record.unit = labels.unit;
    record.sender = labels.sender;
    this.latest = record;
    // The lines of `-json` are standard output.
    if (record.json && !record.level) assembler.aside(record);
    else assembler.begin(record, { takesLines: !record.external });
  }

  #continue({ text, labels }: Line, start: RecordStart, assembler: RecordAssembler): void {
    if (!labels.stdout && assembler.extend(text, start.line)) {
      this.latest = assembler.open;
      return;
    }
    const record = plainRecord(text, start);
    record.unit = labels.unit;
    record.sender = labels.sender;
    this.latest = record;
    const { lastStamped } = assembler;
    if (labels.time && (labels.timeOverrides || !lastStamped)) {
      record.timeBorrowed = this.#clock.set(record, labels.time) && !labels.timeOverrides;
    } else if (labels.time && lastStamped) {
      // Two clocks may differ by hours, so it gets the time that `2>&1` would have given it.
      record.time = lastStamped.time;
    }
    if (labels.stdout && assembler.takesLines) assembler.aside(record);
    else assembler.begin(record, { takesLines: false });
  }

  #assemblerOf({ labels: { unit, sender } }: Line): RecordAssembler {
    if (unit === undefined && sender === undefined) return this.main;
    const key = `${sender ?? ""}\n${unit ?? ""}`;
    let assembler = this.#others.get(key);
    if (!assembler) {
      enforce("runs in a file", this.#others.size + 1);
      assembler = new RecordAssembler(this.#onRecord);
      this.#others.set(key, assembler);
    }
    return assembler;
  }
}

/** The record that a line begins, by its own header or by a wrapper's word. */
function headedRecord({ text, labels: { level, program } }: Line, start: RecordStart): LogRecord | undefined {
  const own = program === undefined ? (stampedRecord(text, start) ?? jsonRecord(text, start)) : undefined;
  if (own || (level === undefined && program === undefined)) return own;
  const record = plainRecord(text, start);
  record.level = level;
  if (program === undefined) {
    setMessage(record, text);
  } else {
    record.plugin = program;
    record.external = true;
  }
  return record;
}

function gluedRecordAt(text: string): number {
  const at = text.includes(" [") ? text.search(GLUED) : -1;
  return at > 0 && !QUOTING.test(text.slice(0, at)) ? at : -1;
}
