import { type CommandLine, type Form, type Gap, type LogRecord, parseCommandLine, type Tool } from "@tftrace/core";
import type { Collector, Context, EventOf, Handlers } from "../collector.ts";
import type { Cursor } from "../cursor.ts";
import { keep } from "../text.ts";

/** Which program was run, how, what its output is made of, and the result that it stated. */
export interface Invocation {
  readonly unit: string | undefined;
  readonly sender: string | undefined;
  readonly tool?: Tool;
  readonly version?: string;
  readonly arguments?: string[];
  readonly commandLine?: CommandLine;
  readonly forms: ReadonlySet<Form>;
  /** The kinds of banner that it began with. A log and the console each have one. */
  readonly banners: ReadonlySet<Form | "log">;
  readonly result?: EventOf<"run-result">;
  /** The `Seq` of that result. */
  readonly resultSeq?: number;
  readonly failure?: EventOf<"run-failed">;
  /** It has work or a result that the console prints to standard output. */
  readonly hasOutput?: boolean;
  readonly declined?: boolean;
  readonly exitStatus?: number;
  /** The subcommand that the first lines of its console output show. */
  readonly opened?: string;
  /** Those that a parser told of. */
  readonly gaps: readonly Gap[];
}

const DEFAULT_PARALLELISM = 10;
const LEVELS: Form[] = ["trace", "debug", "info"];

export const parallelismOf = ({ commandLine }: Invocation): number => commandLine?.parallelism ?? DEFAULT_PARALLELISM;

/** The finest level that core logged at. */
export const levelOf = ({ forms }: Invocation): Form | undefined => LEVELS.find((level) => forms.has(level));

export const hasConsole = ({ forms }: Invocation): boolean => forms.has("console") || forms.has("console-json");

/** A log has every level above its own, so only the finest says something. */
export const distinctForms = (invocation: Invocation): Form[] =>
  [...invocation.forms].filter((form) => form === levelOf(invocation) || !LEVELS.includes(form)).sort();

/** Whether a failure would have left an error in core's own records. */
export const coreLogsErrors = (invocation: Invocation): boolean =>
  levelOf(invocation) !== undefined && !invocation.gaps.some(({ kind }) => kind === "errors");

/** Undefined where the log has no exit status. */
export const exitedWell = ({ exitStatus, commandLine }: Invocation): boolean | undefined =>
  exitStatus === undefined
    ? undefined
    : exitStatus === 0 || (exitStatus === 2 && commandLine?.detailedExitCode === true);

export class InvocationCollector implements Collector<Invocation> {
  readonly #cursor: Cursor;
  readonly #forms = new Set<Form>();
  readonly #banners = new Set<Form | "log">();
  readonly #gaps: Gap[] = [];
  #facts: Invocation;

  constructor({ cursor }: Context, first: LogRecord) {
    this.#cursor = cursor;
    this.#facts = {
      unit: keep(first.unit),
      sender: keep(first.sender),
      forms: this.#forms,
      banners: this.#banners,
      gaps: this.#gaps,
    };
  }

  readonly on: Handlers = {
    "run-started": ({ tool, version, form }) => {
      this.#banners.add(form ?? "log");
      if (form) this.#forms.add(form);
      this.#learn({ tool, version: this.#facts.version ?? keep(version) });
    },
    form: ({ form, tool, absent, opens }) => {
      if (absent) this.#forms.delete(form);
      else this.#forms.add(form);
      if (opens) this.#learn({ opened: keep(opens) });
      if (tool && !this.#facts.tool) this.#learn({ tool });
    },
    command: (event) => {
      const words = event.arguments.map((word) => keep(word, Infinity));
      this.#learn({ arguments: words, commandLine: parseCommandLine(words) });
    },
    gap: ({ gap, message, about }) =>
      this.#gaps.push({ kind: gap, message: keep(message), about, evidence: this.#cursor.cite() }),
    "run-result": (event) => {
      this.#sawOutput();
      this.#learn({ result: { ...event, command: keep(event.command) }, resultSeq: this.#cursor.seq });
    },
    "run-failed": (event) => {
      this.#sawOutput();
      this.#learn({ failure: { ...event, command: keep(event.command) } });
    },
    "run-declined": () => {
      this.#sawConsole();
      this.#learn({ declined: true });
    },
    "run-exited": ({ status }) => this.#learn({ exitStatus: status }),
    warning: () => this.#sawConsole(),
    test: () => this.#sawConsole(),
    resource: (event) => event.console && this.#sawOutput(),
    error: ({ reporter }) => reporter === "console" && this.#sawConsole(),
    cycle: () => this.#sawConsole(),
    "state-lock-refused": () => this.#sawConsole(),
  };

  facts(): Invocation {
    return this.#facts;
  }

  #learn(news: Partial<Invocation>): void {
    this.#facts = { ...this.#facts, ...news };
  }

  #sawOutput(): void {
    this.#sawConsole();
    if (!this.#facts.hasOutput) this.#learn({ hasOutput: true });
  }

  #sawConsole(): void {
    if (!this.#forms.has("console-json")) this.#forms.add("console");
  }
}
