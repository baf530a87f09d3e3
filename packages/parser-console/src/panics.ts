import type { FailureEvent, LogRecord, ParserContext, Place, RecordHandler } from "@tftrace/core";
import { eachConsoleLine, isConsoleText, landedIn } from "./lines.ts";
import { SharedRepeats } from "./repeats.ts";

type CrashEvent = Extract<FailureEvent, { kind: "crash" }>;

const PANIC = /^(?:panic|PANIC|fatal error): (.*\S|)/;
const BANNER = /^!{5,} (?:TERRAFORM|OPENTOFU) CRASH/;
const PLUGIN_TRACE = /^Stack trace from the (\S+) plugin:/;
const LOCATION = /^\s*(\S+\.(?:go|s):\d+)/;
/** Frames that are in every stack: the runtime's, the standard library's, and those that report the panic. */
const PLUMBING = /^(?:panic|[^./]+(?:\/[^./]+)*\.[^/]*)$|logging\.PanicHandler|\(\*Graph\)\.walk\.func1\.\d/;
/** A provider names its source files after the resource types. */
const RESOURCE_FILE = /(?:^|\/)resource_([\w-]+)\.[^/]*$/;
const HINT = /panic: |PANIC: |fatal error: | CRASH !|Stack trace from/;
const FLATTENED_STARTS =
  / (?=panic: |fatal error: |goroutine \d|\[signal |!{5,} \w|Stack trace from|\S{1,300}\.go:\d|[\w./-]{1,300}(?:\.\(\*\w+\)[\w.]*)?\((?:0x|\{|\.\.\.|\)))/g;
const OUT_OF_MEMORY = /out of memory|cannot allocate memory/;
/** The modules that tell whose stack it is. Up to 0.9 the providers are inside Terraform's own. */
const PROVIDER_CODE = /(?:terraform-provider-|builtin\/providers\/)([\w-]+)|hashicorp\/terraform-plugin-/;
const CORE_CODE = /github\.com\/(?:hashicorp\/terraform|opentofu\/opentofu)[/.]/;
/** What a copy from a CI system's page has in the place of its column of times. */
const TABLE_BAR = /^\s*\| /;
const MAX_LINES = 120;

const providerName = (binary: string) => /^terraform-provider-([\w-]+?)(?:_v.*|\.exe)?$/.exec(binary)?.[1];

interface OpenPanic {
  crash: CrashEvent;
  place: Place;
  linesSeen: number;
  previousLine: string;
  /** Nothing around it says whose it is, so its frames must. */
  isBare: boolean;
}

/** Finds a panic's message and first telling frame, whether it was relayed from a plugin or printed raw. */
export class PanicParser implements RecordHandler {
  readonly #emit: ParserContext["emit"];
  /** By the plugin that wrote it; Terraform's own has no key. */
  readonly #open = new Map<string | undefined, OpenPanic>();
  #quotedPlugin: string | undefined;
  #hasSeenPanic = false;
  readonly #repeats = new SharedRepeats();
  readonly #consoleLine = (text: string, place: Place) => {
    if (!this.#repeats.has(place)) this.#line(undefined, text, place);
  };

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  record(record: LogRecord): void {
    const { plugin, message, line, column, time } = record;
    this.#repeats.read(record);
    const body = landedIn(record);
    const own = isConsoleText(record);
    if (this.#open.size > 0 && !own && plugin === undefined)
      this.#finish(undefined, !this.#open.get(undefined)?.crash.message);
    if (plugin?.startsWith("terraform") && (this.#open.has(plugin) || PANIC.test(message))) {
      this.#line(plugin, message, { line, column, time, text: message });
    }
    const mayHold = record.level !== "error" && !record.json;
    const raw = own || record.flattened ? message : "";
    if (
      mayHold &&
      (this.#open.has(undefined) ||
        (body !== "" && (body.includes(":") || body.includes("!")) && HINT.test(body)) ||
        (raw !== "" && HINT.test(raw)))
    ) {
      eachConsoleLine(record, FLATTENED_STARTS, this.#consoleLine);
    }
  }

  end(): void {
    for (const writer of [...this.#open.keys()]) this.#finish(writer);
  }

  #line(writer: string | undefined, line: string, place: Place): void {
    const text = this.#open.has(writer) ? line.replace(TABLE_BAR, "") : line;
    const [, quoted] = PLUGIN_TRACE.exec(text) ?? [];
    if (quoted) this.#quotedPlugin = quoted;
    const [, message] = PANIC.exec(text) ?? [];
    // A stack that was never identified ends where the next begins. A panic that was raised again is indented.
    if ((quoted || message !== undefined) && this.#open.get(writer)?.crash.frame) this.#finish(writer);
    const open = this.#open.get(writer);
    if (!open) {
      if (message !== undefined || BANNER.test(text)) this.#begin(writer, message, place);
      return;
    }
    if (BANNER.test(text)) open.crash.doubtful = undefined;
    // Up to 1.8 the message after the banner has no "panic: " before it.
    if (text.startsWith("goroutine ") && !BANNER.test(open.previousLine)) open.crash.message ??= open.previousLine;
    open.crash.message ??= message;
    const [, location] = LOCATION.exec(text) ?? [];
    const called = open.previousLine.replace(/\([^()]*\)$/, "");
    if (location && !PLUMBING.test(called.replace(/^main\./, "main.go/"))) {
      if (!open.crash.frame) open.crash.resourceType = RESOURCE_FILE.exec(location)?.[1];
      open.crash.frame ??= { function: called, location };
      identify(open, called);
    }
    const isKnown = open.crash.frame !== undefined && !open.isBare;
    if (isKnown || ++open.linesSeen > MAX_LINES) this.#finish(writer);
    else if (text.trim() !== "") open.previousLine = text.trim();
  }

  #begin(writer: string | undefined, message: string | undefined, place: Place): void {
    const binary = writer ?? (message === undefined ? undefined : this.#quotedPlugin);
    this.#quotedPlugin = undefined;
    this.#hasSeenPanic ||= message !== undefined;
    const isBare = binary === undefined && message !== undefined;
    const cause = OUT_OF_MEMORY.test(message ?? "") ? "out-of-memory" : undefined;
    const crash: CrashEvent = binary
      ? { kind: "crash", origin: "provider", provider: providerName(binary), message, cause }
      : { kind: "crash", origin: "core", message, cause, doubtful: isBare || undefined };
    this.#open.set(writer, { crash, place, linesSeen: 0, previousLine: "", isBare });
    // Said at once as well, because whatever fails from here on is its effect. A provider may only be quoting a panic.
    if (binary) this.#emit({ ...crash, doubtful: (writer !== undefined && !cause) || undefined }, place);
  }

  #finish(writer: string | undefined, postpone = false): void {
    const open = this.#open.get(writer);
    if (!open || postpone) return;
    this.#open.delete(writer);
    // Up to 0.14 a provider's panic raises core's banner as well, with no stack of its own.
    const { frame, origin, message } = open.crash;
    if (frame || (origin === "core" && (message || !this.#hasSeenPanic))) this.#emit(open.crash, open.place);
    this.#hasSeenPanic = true;
  }
}

/** Takes from one frame what it tells of the program that it is in. */
function identify(open: OpenPanic, called: string): void {
  const { crash } = open;
  const [inProvider, provider] = PROVIDER_CODE.exec(called) ?? [];
  if (open.isBare && inProvider) crash.origin = "provider";
  if (crash.origin === "provider") crash.provider ??= provider;
  if (inProvider || CORE_CODE.test(called)) crash.doubtful = undefined;
  // A provider's SDK, which was once a part of Terraform, may stand above the provider's own frames.
  if (provider || (CORE_CODE.test(called) && !called.includes("/helper/"))) open.isBare = false;
}
