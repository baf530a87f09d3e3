import type { Evidence, LogRecord } from "@tftrace/core";
import { enforce } from "../limits.ts";
import { GO_STAMP, HCLOG_STAMP, LEVEL, type Position, plainRecord, stampedRecord } from "./header.ts";
import { jsonRecord } from "./json-line.ts";
import { LineSplitter } from "./line-splitter.ts";
import { MarkdownFences } from "./markdown.ts";
import { RecordAssembler } from "./record-assembler.ts";
import { TERRAGRUNT, TerragruntLines } from "./terragrunt.ts";
import { ciPrefixLength, GistTable, isCiCommand, withoutEscapes } from "./wrappers.ts";

/** A record that starts in mid-line, after a prompt or a warning that had no line break. */
const GLUED = new RegExp(String.raw`(?<!terraform\S{0,200}: )${GO_STAMP} ${LEVEL}|${HCLOG_STAMP} ${LEVEL}`);
/** Text that quotes another program's log: a provisioner's output, a diagnostic, or a field's value. */
const QUOTING = /^\s*[|│]|\): |[="']$/;

/** Text to records: takes off whatever a log was wrapped in, and knows nothing of what its messages mean. */
export class RecordReader {
  readonly #onRecord: (record: LogRecord) => void;
  readonly #lines: LineSplitter;
  readonly #table = new GistTable();
  readonly #terragrunt = new TerragruntLines();
  readonly #fences: MarkdownFences;
  readonly #main: RecordAssembler;
  readonly #units = new Map<string, RecordAssembler>();
  #stampedLines = 0;
  /** The latest record began its line, with nothing around it. */
  #bare = false;
  /** A GitLab line, kept until it is clear that the next one does not go on with it. */
  #gitlab: { text: string; position: Position } | undefined;
  #latest: LogRecord | undefined;

  constructor(onRecord: (record: LogRecord) => void, onOversized?: (place: Evidence) => void) {
    this.#onRecord = onRecord;
    this.#main = new RecordAssembler(onRecord);
    this.#fences = new MarkdownFences((record) => this.#main.begin(record));
    this.#lines = new LineSplitter({
      hasLineBreaks: () => this.#stampedLines > 1,
      plainLines: (text, start, end, position) => (this.#bare ? this.#plainLines(text, start, end, position) : start),
      line: (text, position) => this.#stripCi(text, position),
      oversized: ({ line, column }) => onOversized?.({ line, column }),
    });
  }

  write(text: string): void {
    this.#lines.write(text);
  }

  end(): void {
    const endsInLine = this.#lines.end();
    this.#releaseGitlab();
    this.#fences.logBegins();
    if (this.#latest && (endsInLine || this.#table.ended)) this.#latest.unterminated = true;
    const assemblers = [this.#main, ...this.#units.values()];
    for (const assembler of assemblers.sort((a, b) => (a.open?.line ?? 0) - (b.open?.line ?? 0))) assembler.flush();
  }

  /**
   * Most logs are not wrapped, and their lines need none of the steps below: this reads them in place, and takes a
   * record's further lines as one slice. It stops at the first line that may be anything else.
   */
  #plainLines(text: string, start: number, end: number, position: Position): number {
    let at = start;
    while (at < end) {
      const lineEnd = text.indexOf("\n", at);
      const record = stampedRecord(text, position, at, lineEnd);
      if (record) {
        this.#main.begin(record);
        this.#latest = record;
        position.line++;
        at = lineEnd + 1;
        continue;
      }
      // A record that is glued into a line would show by its level.
      const level = text.indexOf(" [", at);
      const limit = level < 0 ? end : Math.min(level, end);
      let [next, lines] = [at, 0];
      for (let stop = lineEnd; stop >= 0 && stop < limit && isPlainStart(text, next); stop = text.indexOf("\n", next)) {
        next = stop + 1;
        lines++;
      }
      if (
        lines === 0 ||
        this.#latest !== this.#main.open ||
        !this.#main.extend(text.slice(at, next - 1), position.line, lines)
      )
        break;
      position.line += lines;
      at = next;
    }
    return at;
  }

  #stripCi(raw: string, position: Position): void {
    const length = ciPrefixLength(raw, !this.#bare);
    if (this.#gitlab && length > 0 && raw[length - 1] === "+" && this.#gitlab.text.length < 2 ** 20) {
      this.#gitlab.text = withoutEscapes(this.#gitlab.text) + raw.slice(length);
      return;
    }
    this.#releaseGitlab();
    if (length > 0) this.#bare = false;
    const inner = length === 0 ? position : shifted(position, length);
    if (length > 0 && raw[26] === "Z") this.#gitlab = { text: raw.slice(length), position: inner };
    else this.#stripPage(length === 0 ? raw : raw.slice(length), inner);
  }

  #releaseGitlab(): void {
    const held = this.#gitlab;
    this.#gitlab = undefined;
    if (held) this.#stripPage(held.text, held.position);
  }

  #stripPage(raw: string, position: Position): void {
    const text = this.#table.unwrap(withoutEscapes(raw), this.#stampedLines === 0);
    if (text === undefined || isCiCommand(text)) return;
    this.#route(text, this.#table.indent === 0 ? position : shifted(position, this.#table.indent));
  }

  #route(text: string, position: Position): void {
    const record = stampedRecord(text, position) ?? jsonRecord(text, position);
    if (record) {
      this.#place(record, record.json && !record.level ? "aside" : "begins");
      return;
    }
    const relayed = this.#terragrunt.read(text, position);
    if (relayed) {
      this.#place(relayed.record, relayed.role);
      return;
    }
    const glued = this.#gluedRecordAt(text);
    if (glued > 0) {
      this.#unstamped(text.slice(0, glued), position);
      this.#route(text.slice(glued), shifted(position, glued));
    } else {
      this.#unstamped(text, position);
    }
  }

  #gluedRecordAt(text: string): number {
    if (!text.includes(" [") || this.#main.open?.plugin === TERRAGRUNT) return -1;
    const at = text.search(GLUED);
    return at > 0 && !QUOTING.test(text.slice(0, at)) ? at : -1;
  }

  #unstamped(text: string, position: Position): void {
    if (this.#fences.hides(text)) {
      this.#bare = false;
      return;
    }
    const open = this.#main.open;
    if (open?.time !== undefined && this.#main.extend(text, position.line)) {
      this.#latest = open;
    } else {
      this.#bare = false;
      this.#latest = plainRecord(text, position);
      this.#fences.pass(this.#latest);
    }
  }

  #place(record: LogRecord, role: "begins" | "continues" | "aside"): void {
    this.#fences.logBegins();
    if (!record.flattened || record.column === 1) this.#stampedLines++;
    const assembler = this.#assemblerOf(record.unit);
    this.#latest = record;
    this.#bare = this.#stampedLines > 1 && isBare(record) && !this.#table.active;
    if (role === "begins") assembler.begin(record);
    else if (role === "continues" && assembler.extend(record.message, record.line)) this.#latest = assembler.open;
    else assembler.aside(record);
  }

  #assemblerOf(unit: string | undefined): RecordAssembler {
    if (unit === undefined) return this.#main;
    let assembler = this.#units.get(unit);
    if (!assembler) {
      enforce("runs in a file", this.#units.size + 1);
      assembler = new RecordAssembler(this.#onRecord);
      this.#units.set(unit, assembler);
    }
    return assembler;
  }
}

const shifted = ({ line, column, flattened }: Position, by: number): Position => ({
  line,
  column: column + by,
  flattened,
});

const isBare = ({ column, flattened, json, unit, plugin, level }: LogRecord) =>
  column === 1 && !flattened && !json && unit === undefined && plugin !== TERRAGRUNT && level !== undefined;

/** A space, a line break or a letter: no wrapper, fence or JSON begins so, but for Terragrunt's `time=`. */
function isPlainStart(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === 0x20 || code === 0x0a || (code >= 0x61 && code <= 0x7a && text.charCodeAt(at + 4) !== 0x3d);
}
