import type { LogRecord, ParserContext, Place, Tool } from "@tftrace/core";
import { QUOTED, unquote } from "./names.ts";
import { on, placeOf, type Template } from "./templates.ts";

/** From 0.15 to 1.0, core logs no error at all. */
const LOGS_NO_ERRORS = /^(?:0\.15|1\.0)\./;
/** These versions start themselves again for each provisioner, and that process may write to the same file. */
const HAS_INTERNAL_PLUGINS = /^0\.(?:[7-9]|1[0-4])\./;
const APPLIES_UNASKED = /^0\.(?:[6-9]|10)\./;

export const argumentsOf = (list: string) =>
  [...list.matchAll(new RegExp(QUOTED, "g"))].map(([, text = ""]) => unquote(text));

interface Banner {
  tool: Tool;
  version: string;
  place: Place;
}

/** The banner, the command line, the prompt, and the lines that close a run. */
export class RunMessages {
  readonly #emit: ParserContext["emit"];
  readonly #beforeRun: () => void;
  #version: string | undefined;
  /** A banner that may be a provisioner's. The command line after it will tell. */
  #doubtful: Banner | undefined;
  #willAsk = false;
  #planned = false;

  constructor({ emit }: ParserContext, beforeRun: () => void) {
    this.#emit = emit;
    this.#beforeRun = beforeRun;
  }

  get version(): string {
    return this.#version ?? "";
  }

  /** A banner has been read, and it is not yet known whether a run began with it. */
  get isInDoubt(): boolean {
    return this.#doubtful !== undefined;
  }

  templates(): Template[] {
    const emit = this.#emit;
    const banner =
      (tool: Tool) =>
      ([version = ""]: readonly string[], record: LogRecord) => {
        const seen = { tool, version, place: placeOf(record) };
        if (version === this.#version && HAS_INTERNAL_PLUGINS.test(version)) this.#doubtful = seen;
        else this.#begin(seen);
      };
    const closing = () => emit({ kind: "run-closing" });
    const list = String.raw`\[\]string\{((?:"[^"\\]*(?:\\.[^"\\]*)*"(?:, )?)*)\}`;
    return [
      on("Terraform version: ", /v?(\d\S*)/, banner("terraform")),
      on("OpenTofu version: ", /v?(\d\S*)/, banner("opentofu")),
      on("CLI args: ", list, ([text = ""]) => this.#command(argumentsOf(text).slice(1))),
      on("CLI command args: ", list, ([text = ""]) => this.#command(argumentsOf(text))),
      on("backend/local: ", /\w+ calling Plan/, () => this.planning()),
      on("command: asking for input: ", QUOTED, ([question = ""]) => this.#asking(unquote(question))),
      on("backend/local: requesting state lock", "", () => emit({ kind: "state-lock-requested" })),
      on("backend/local: reading remote state", "", () => emit({ kind: "state-lock-requested", granted: true })),
      on("backend/local: plan operation completed", "", closing),
      on("statemgr.Filesystem: unlocking", "", closing),
      on("plugin: waiting for all plugin processes", "", closing),
      on("waiting for all plugin processes", "", closing),
    ];
  }

  planning(): void {
    this.#planned = true;
  }

  /** Where no line logs the question, whatever time passed between the plan and the apply was spent at it. */
  applying(previous: LogRecord | undefined, record: LogRecord): void {
    if (this.#willAsk && this.#planned && previous && (previous.time ?? 0) < (record.time ?? 0)) {
      this.#emit({ kind: "prompt" }, placeOf(previous));
      this.#emit({ kind: "prompt-answered" });
    }
    this.#willAsk = false;
  }

  #asking(question: string): void {
    const [variable] = /^var\.\S+/.exec(question) ?? [];
    const isApproval = /^\s*Do you (?:want to (?:perform|apply)|really want to destroy)/.test(question);
    if (isApproval) this.#willAsk = false;
    const command = question.includes("really want to destroy") ? "destroy" : "apply";
    this.#emit({ kind: "prompt", variable, command: isApproval ? command : undefined });
  }

  #begin({ tool, version, place }: Banner): void {
    this.#beforeRun();
    this.#version = version;
    this.#willAsk = this.#planned = false;
    this.#emit({ kind: "run-started", tool, version }, place);
    if (LOGS_NO_ERRORS.test(version)) {
      this.#emit({ kind: "gap", gap: "errors", message: "Terraform 0.15 and 1.0 log no errors of an apply." });
    }
  }

  #command(words: string[]): void {
    const banner = this.#doubtful;
    this.#doubtful = undefined;
    if (words[0] === "internal-plugin") return;
    if (banner) this.#begin(banner);
    const approved = words.some((word) => /^--?(?:auto-approve|force)(?:=true)?$/.test(word));
    const command = words.find((word) => !word.startsWith("-"));
    this.#willAsk =
      !approved && (command === "destroy" || (command === "apply" && !APPLIES_UNASKED.test(this.#version ?? "")));
    this.#emit({ kind: "command", arguments: words });
  }
}
