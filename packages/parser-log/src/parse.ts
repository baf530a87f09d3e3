import {
  type Form,
  type LogRecord,
  type ParserContext,
  type Place,
  parseProviderBinary,
  type RecordHandler,
} from "@tftrace/core";
import { changeTemplates } from "./changes.ts";
import { CheckMessages } from "./checks.ts";
import { errorTemplates } from "./errors.ts";
import { GraphBuilds } from "./graph/builds.ts";
import { processTemplates } from "./processes.ts";
import { resourceTemplates } from "./resources.ts";
import { RunMessages } from "./run.ts";
import { on, placeOf, TemplateSet } from "./templates.ts";
import { UploadMessages } from "./uploads.ts";
import { walkTemplates } from "./walk.ts";

const FILTERS_SILENTLY = /^0\.(?:10\.[1-9]|11\.)/;
/** A plugin's own words that it is up. Up to 0.11 core does not log its first answer, and an excerpt may end before that. */
const SERVING = /^(?:plugin address|configuring server automatic mTLS)/;
/** Core writes these about its plugins, at the level of TF_LOG_PROVIDER. */
const ON_PROVIDERS = /^provider(?:\.stdio)?: /;

const FIRST_ON_PROVIDER = /^provider: (?:configuring client automatic mTLS|starting plugin)/;

/** Reads the records of `TF_LOG`. A message that no template knows is left as the plain record that it is. */
export class LogParser implements RecordHandler {
  readonly #emit: ParserContext["emit"];
  readonly #builds: GraphBuilds;
  readonly #core: TemplateSet;
  readonly #checks: CheckMessages;
  readonly #run: RunMessages;
  readonly #uploads: UploadMessages;
  /** The levels, plugins and other signs that this run has shown. */
  readonly #seen = new Set<string>();
  #latestLevel: LogRecord["level"];
  #recognised = false;
  /** Undefined while core has only written about providers, which may be all that it was asked for. */
  #coreForm: Form | undefined;
  #filtered = false;
  /** The first record, unless a log of TF_LOG_PROVIDER alone may begin so. Null if one may. */
  #midst: Place | null | undefined;
  /** Its level is one at which the start of each provider is logged. */
  #logsStarts = false;
  /** The warning that levels are filtered. It stands before the banner, so only the lines after it tell whose it is. */
  #warning: LogRecord | undefined;
  /** Undefined once a run has begun below it. */
  #warningPlace: Place | undefined;
  #previous: LogRecord | undefined;

  constructor(context: ParserContext) {
    this.#emit = context.emit;
    this.#builds = new GraphBuilds(context);
    this.#uploads = new UploadMessages(context);
    const run = new RunMessages(context, () => {
      this.#builds.endRun(undefined);
      this.#noteMissingStart();
      this.#seen.clear();
      this.#uploads.reset();
      this.#latestLevel = undefined;
      this.#filtered = false;
      this.#warningPlace = undefined;
    });
    this.#run = run;
    const onBuild = (name: string, record: LogRecord) => {
      if (name === "apply") run.applying(this.#previous, record);
      else if (name.startsWith("plan")) run.planning();
    };
    // These versions give no sign of being filtered, except that a walk lacks its graph's last dump.
    const onWalk = (name: string, lastStep?: string) => {
      const isWhole =
        name === "validate" || name === "input"
          ? lastStep === "TransitiveReductionTransformer"
          : lastStep !== undefined;
      this.#seen.add("walk");
      if (!isWhole && FILTERS_SILENTLY.test(run.version)) this.#beginFiltering();
    };
    this.#checks = new CheckMessages(context);
    this.#core = new TemplateSet([
      ...walkTemplates(context),
      ...run.templates(),
      on("Log levels other than TRACE", "", (_, record) => {
        this.#warning = record;
        this.#warningPlace = placeOf(record);
      }),
      on("backend/local: apply calling Apply", "", (_, record) => {
        onBuild("apply", record);
        this.#uploads.applying(run.version);
      }),
      ...this.#uploads.templates(),
      ...this.#builds.templates(onBuild, onWalk),
      ...resourceTemplates(context),
      ...changeTemplates(context),
      ...errorTemplates(
        context,
        () => run.version,
        (quoted) => this.#noteQuote(quoted),
      ),
      ...processTemplates(context),
    ]);
  }

  record(record: LogRecord): void {
    const { plugin, level, time, json } = record;
    // An override that passes records on may want more of them than this parser does.
    if (plugin === undefined && level === undefined && (time === undefined || json)) return;
    if (this.#midst === undefined) this.#midst = FIRST_ON_PROVIDER.test(record.message) ? null : placeOf(record);
    if (plugin === undefined) this.#coreRecord(record);
    else if (!this.#seen.has(plugin)) this.#newPlugin(plugin);
    if (plugin !== undefined && SERVING.test(record.message)) this.#emit({ kind: "handshake", done: true });
    if (time !== undefined) this.#previous = record;
  }

  wordingOf(record: LogRecord): string | undefined {
    return this.#core.wordingOf(record);
  }

  end(): void {
    this.#builds.endRun(this.#previous);
    this.#noteMissingStart();
  }

  /** Where core has only written about providers, no level tells whether a banner is to be expected. */
  #noteMissingStart(): void {
    if (this.#midst && this.#logsStarts && this.#recognised && this.#coreForm === undefined) {
      const message = "The start of the log is missing, so the version, the command and earlier work are unknown.";
      this.#emit({ kind: "gap", gap: "truncated", message }, this.#midst);
    }
    this.#midst = null;
  }

  /** From 0.10.1 to 0.14, levels are filtered by the chunk, so scraps of TRACE get through. Scraps would mislead. */
  #beginFiltering(place?: Place): void {
    if (this.#filtered) return;
    this.#filtered = true;
    this.#builds.dropDump();
    this.#emit({ kind: "form", form: "trace", absent: true });
    this.#emit(
      {
        kind: "gap",
        gap: "graph",
        message: "Below TRACE this version loses lines, so edges may be missing.",
      },
      place,
    );
  }

  /** A provisioner's error quotes a log, or an error that this log has as well. */
  #noteQuote(quoted: "log" | "error"): void {
    // Filtered chunks take with them the lines that show where a quote ends. At INFO, no graph shows whose a name is.
    const isMixed =
      quoted === "log"
        ? FILTERS_SILENTLY.test(this.#run.version) && (this.#filtered || !this.#seen.has("walk"))
        : !this.#seen.has("walk");
    if (!isMixed || this.#seen.has("nested run")) return;
    this.#seen.add("nested run");
    const message =
      "A provisioner ran Terraform, and at this level the lines of the two cannot be told apart. Some errors and resources may be the other run's.";
    this.#emit({ kind: "gap", gap: "outcome", message });
  }

  #coreRecord(record: LogRecord): void {
    if ((this.#filtered || this.#warning) && record.level === "trace") return;
    if (record.level === "trace" && !record.flattened && !record.unterminated) this.#checks.see(record.message);
    // Other programs stamp their lines in the same way, so a level counts only beside a message of Terraform's.
    if (this.#core.read(record)) this.#recognised = true;
    else this.#uploads.see(record);
    if (this.#warning) {
      if (record === this.#warning || this.#run.isInDoubt) return;
      this.#warning = undefined;
      this.#beginFiltering(this.#warningPlace);
    }
    if (!record.level || record.level === this.#latestLevel) return;
    if (!ON_PROVIDERS.test(record.message)) {
      this.#coreForm = record.level === "trace" || record.level === "debug" ? record.level : "info";
      if (this.#recognised) this.#latestLevel = record.level;
    } else if (record.level !== "warn" && record.level !== "error") this.#logsStarts = true;
    if (this.#recognised) this.#form(this.#coreForm ?? "provider");
  }

  #newPlugin(plugin: string): void {
    this.#seen.add(plugin);
    const provider = plugin.startsWith("terraform") ? parseProviderBinary(plugin) : undefined;
    if (!provider) return;
    this.#emit({ kind: "provider", ...provider });
    this.#form("provider");
  }

  #form(form: Form): void {
    if (this.#seen.has(form)) return;
    this.#seen.add(form);
    this.#emit({ kind: "form", form });
  }
}
