import type { LogRecord, ParsedEvent, ParserContext, Place, RecordHandler, Teardown, TestName } from "@tftrace/core";
import { doubtOf, hasOthersTitle, hasOwnTitle, isTableRow } from "./diagnostics/author.ts";
import { CompactWarnings } from "./diagnostics/compact-warnings.ts";
import { errorEvents, warningEvent } from "./diagnostics/events.ts";
import { withLostTitle } from "./diagnostics/lost-title.ts";
import { parseDiagnostics } from "./diagnostics/parse.ts";
import { DiagnosticReader, type Passage } from "./diagnostics/reader.ts";
import { OUTPUT_LABEL } from "./error-meaning.ts";
import { eachConsoleLine, isConsoleText, landedIn } from "./lines.ts";
import { exitEvents, killEvent, NOTICE_STARTS, noticeEvent, TEARDOWN_FAILED, toolEvent } from "./notices.ts";
import { PastedLines } from "./pasted.ts";
import { ACTION_OUTPUT, actionEvent, PLAN_START, PROGRESS_START, provisionerEvent, resourceEvent } from "./progress.ts";
import { SharedRepeats, sealed, unsealed } from "./repeats.ts";
import { TestRuns } from "./test-runs.ts";

const HEREDOC = /= <<[-~]?EOT\b/;
const NAMES_OPENTOFU = /OpenTofu acquires|prevented OpenTofu/;
const PROMPT = /^ {0,2}Enter a value:/;
const PLAN_HEADING = /^(?:\w+ will perform the following|The Terraform execution plan has been)/;

const SHORT_BODY = 100;
const DUMP_END = "  ------";
/** Cheaply rules out most bodies, which are graph dumps. A search for one character is far faster than a pattern. */
const isWorthReading = (body: string) =>
  body !== "" &&
  (body.includes(":") ||
    body.includes("!") ||
    body.includes("#") ||
    body.includes("│") ||
    body.length < SHORT_BODY ||
    // For several characters it is the other way round. An interrupt's notice and a test's lines have the dots.
    (!body.endsWith(DUMP_END) && /No changes|\.\.\./.test(body)));
/** The first of a list of errors stands on a record's second line. */
const firstLinesOf = ({ message, body }: LogRecord) => `${message}\n${body.split("\n", 1)[0]}`;
const FLATTENED_HINT = /\.\.\.| complete|[!│#]| Error| Plan: | received| a value:| Do you |No changes/;
const FLATTENED_STARTS = new RegExp(
  String.raw`(?<!\):|│) (?=[╷│╵]|Error: |Warning: .{1,200} on \S+ line \d|Action (?:started|complete|failed): |(?:Terraform|OpenTofu) (?:used the|will perform)|with \S+, on |on \S+ line \d|${PROGRESS_START}|${PLAN_START}|${NOTICE_STARTS})`,
  "gu",
);

/** Terraform prints these right after its warnings, unless there is an error too. */
const followsNoError = (event: ParsedEvent) =>
  (event.kind === "prompt" || (event.kind === "run-result" && event.final)) &&
  ["apply", "destroy", "plan"].includes(event.command ?? "");

/** Reads console output line by line, wherever `2>&1` has put the lines. */
export class TextOutputParser implements RecordHandler {
  readonly #emit: ParserContext["emit"];
  readonly #diagnostics = new DiagnosticReader(
    (passage) => this.#diagnosed(passage),
    (line) => this.#repeats.printed.has(line),
  );
  readonly #compactWarnings: CompactWarnings;
  readonly #pasted = new PastedLines();
  readonly #repeats = new SharedRepeats();
  readonly #tests = new TestRuns();
  /** The diagnostics of a run block stand under its result. */
  #failingTest: TestName | undefined;
  #teardown: Teardown | undefined;
  #inOutput = false;
  #inPlan = false;
  #inHeredoc = false;
  #afterBlank = true;
  #afterBox = false;
  #afterInit = false;
  #atPrompt = false;
  /** Blank lines tell nothing where the line breaks were lost. */
  #flattened = false;

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
    this.#compactWarnings = new CompactWarnings(emit);
  }

  record(record: LogRecord): void {
    this.#repeats.read(record);
    const own = isConsoleText(record);
    if (!own) {
      if (record.flattened) this.#diagnostics.end();
      else this.#diagnostics.interrupt();
      this.#inOutput = true;
    }
    if (record.json) return;
    const hinted = record.flattened && FLATTENED_HINT.test(record.message);
    if (own || hinted || isWorthReading(landedIn(record))) this.#read(record, own);
  }

  end(): void {
    this.#diagnostics.end();
    this.#compactWarnings.end();
  }

  #read(record: LogRecord, own: boolean): void {
    // An error or a provider's message may itself have a line that begins "Error: ".
    const isError = record.level === "error" || (record.flattened && /\berr/.test(record.message.slice(0, 500)));
    const mayQuote = !own && (isError || record.plugin !== undefined);
    if (!own) this.#afterBlank = false;
    // Up to 0.14 the log has a provisioner's error in full.
    if (record.level === "error" && !record.flattened && OUTPUT_LABEL.test(firstLinesOf(record)))
      this.#diagnostics.beginAside("output", record.message, record);
    this.#flattened = record.flattened;
    eachConsoleLine(record, FLATTENED_STARTS, (line, place) => {
      if (this.#repeats.has(place)) this.#repeat(line);
      else if (own && !record.flattened) for (const text of this.#pasted.restore(line)) this.#line(text, place, true);
      else this.#line(this.#pasted.withBar(line), place, !mayQuote || this.#afterBlank);
    });
  }

  #repeat(text: string): void {
    this.#diagnostics.quote(sealed(text));
    this.#afterBlank = false;
  }

  #line(text: string, place: Place, mayBeginError: boolean): void {
    const exit = exitEvents(text);
    if (exit) {
      this.end();
      for (const event of exit) this.#emit(event, place);
      return;
    }
    const kill = text[0] === "│" ? undefined : killEvent(text);
    if (kill && !this.#diagnostics.isOpen) this.#emit(kill, place);
    else if (!this.#diagnostics.take(text, place, mayBeginError, this.#afterBlank) && !this.#statement(text, place)) {
      this.#diagnostics.extend(text);
      if (!this.#diagnostics.isOpen) this.#compactWarnings.read(text, place);
    }
    this.#followPrompt(text, place);
    this.#afterBlank = text === "";
  }

  #diagnosed({ severity, place, boxed, lines: seen, afterBlank, headless }: Passage): void {
    const lines = headless ? withLostTitle(seen) : seen;
    if (!lines) return;
    const [title = ""] = lines;
    if (boxed ? isTableRow(title) : hasOthersTitle(title.trim())) return;
    const setting = {
      boxed: boxed && !headless,
      setApart: this.#flattened || (afterBlank && (lines.length === 1 || lines.includes(""))),
      inOutput: this.#inOutput,
      afterBox: this.#afterBox,
      afterInit: this.#afterInit,
    };
    for (const parsed of parseDiagnostics(lines)) {
      const diagnostic = { ...parsed, detail: parsed.detail && unsealed(parsed.detail) };
      const doubt = hasOwnTitle(title) ? undefined : doubtOf(diagnostic, setting);
      if (severity === "error") {
        const events = errorEvents(diagnostic, { test: this.#failingTest, teardown: this.#teardown, doubt });
        for (const event of events) this.#emit(event, place);
      } else if (doubt === undefined || (doubt === "slight" && this.#inOutput)) {
        this.#emit(warningEvent(diagnostic), place);
      }
    }
    // The commands that recover from an error begin with the tool's name.
    if (hasOwnTitle(title) && lines.some((line) => NAMES_OPENTOFU.test(line))) {
      this.#emit({ kind: "form", form: "console", tool: "opentofu" }, place);
    }
    this.#afterBox ||= boxed && severity === "error";
  }

  /** Any text after the prompt is its answer, or comes after that. */
  #followPrompt(text: string, place: Place): void {
    const [prompt] = PROMPT.exec(text) ?? [];
    this.#atPrompt ||= prompt !== undefined;
    if (!this.#atPrompt || text.slice(prompt?.length).trim() === "") return;
    this.#atPrompt = false;
    this.#emit({ kind: "prompt-answered" }, place);
  }

  /** Returns whether the line says something by itself. */
  #statement(text: string, place: Place): boolean {
    if (text === "") return false;
    if (ACTION_OUTPUT.test(text)) {
      this.#diagnostics.beginAside("output", text, place);
      return true;
    }
    const event =
      noticeEvent(text) ??
      resourceEvent(text, this.#inPlan) ??
      provisionerEvent(text) ??
      actionEvent(text) ??
      this.#tests.read(text);
    // A value that the plan prints may hold what looks like one of its headings.
    if (this.#inHeredoc && event?.kind === "resource" && event.state === "planned") return false;
    this.#inHeredoc = !event && (this.#inHeredoc ? !text.startsWith("EOT") : HEREDOC.test(text));
    if (event) this.#state(event, place);
    if (event?.kind === "action" && event.state === "failed") this.#diagnostics.beginAside("message", text, place);
    const tool = toolEvent(text);
    if (tool) this.#state(tool, place);
    if (PLAN_HEADING.test(text)) this.#inPlan = true;
    return (event ?? tool) !== undefined;
  }

  #state(event: ParsedEvent, place: Place): void {
    this.#diagnostics.interrupt(followsNoError(event));
    this.#compactWarnings.end();
    this.#inOutput = true;
    this.#afterBox = false;
    if (event.kind !== "form" || event.opens) this.#afterInit = event.kind === "run-result" && event.command === "init";
    this.#failingTest = event.kind === "test" && event.status === "failed" ? event.test : undefined;
    this.#teardown = event === TEARDOWN_FAILED ? { file: this.#tests.file } : undefined;
    if (event.kind === "run-result") this.#inPlan = false;
    this.#emit(event, place);
  }
}
