import type { Action, LogRecord, ParserContext, Place, RecordHandler, ResourceEvent } from "@tftrace/core";
import { errorEvents, warningEvent } from "./diagnostics/events.ts";
import { withBlock } from "./diagnostics/parse.ts";
import { UnexplainedRemovals } from "./json-removals.ts";
import { resourceEvent } from "./progress.ts";
import { TEST_STATUSES } from "./test-runs.ts";

const STATES = new Map<string, ResourceEvent["state"]>(
  Object.entries({
    planned_change: "planned",
    refresh_start: "refreshing",
    refresh_complete: "refreshed",
    apply_start: "started",
    apply_progress: "progress",
    apply_complete: "succeeded",
    apply_errored: "failed",
    ephemeral_op_start: "started",
    ephemeral_op_progress: "progress",
    ephemeral_op_complete: "succeeded",
    ephemeral_op_errored: "failed",
  }),
);

const ACTION_STATES = new Map<string, "started" | "succeeded" | "failed">([
  ["action_start", "started"],
  ["action_complete", "succeeded"],
  ["action_errored", "failed"],
]);

const ACTIONS = new Map<string, Action>(
  Object.entries({
    create: "create",
    update: "update",
    delete: "delete",
    replace: "replace",
    read: "read",
    import: "import",
    remove: "forget",
    open: "open",
    noop: "no-op",
    move: "no-op",
  }),
);

function dig(value: unknown, ...path: string[]): unknown {
  return path.reduce((inner, key) => (typeof inner === "object" && inner ? Reflect.get(inner, key) : undefined), value);
}

function text(value: unknown, ...path: string[]): string | undefined {
  const found = dig(value, ...path);
  return typeof found === "string" && found !== "" ? found : undefined;
}

function number(value: unknown, ...path: string[]): number | undefined {
  const found = dig(value, ...path);
  return typeof found === "number" && found >= 0 ? found : undefined;
}

/** Reads the machine-readable output of `-json`. Types that it does not know are passed over, as that format asks. */
export class JsonOutputParser implements RecordHandler {
  readonly #emit: ParserContext["emit"];
  readonly #removals: UnexplainedRemovals;
  /** The test file that is being torn down. Its errors bear the name of its last run block. */
  #tornDown: string | undefined;

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
    this.#removals = new UnexplainedRemovals(emit);
  }

  record({ json, message, line, column, time }: LogRecord): void {
    const type = json && text(json, "@module")?.endsWith(".ui") ? text(json, "type") : undefined;
    if (type === undefined) return;
    const state = STATES.get(type);
    if (!state) this.#removals.release();
    if (state) this.#resource(state, dig(json, "hook") ?? dig(json, "change"), { line, column, time, text: message });
    else if (type === "diagnostic") this.#diagnostic(json);
    else if (type === "test_run") this.#testRun(dig(json, "test_run"));
    else if (type === "test_file") this.#testFile(dig(json, "test_file"));
    else if (type === "test_cleanup") this.#testCleanup(json, message);
    else if (type === "test_summary") this.#testSummary(text(json, "test_summary", "status"));
    else if (type === "provision_start" || type === "provision_progress") this.#provisioner(dig(json, "hook"));
    else if (type.startsWith("ephemeral_action_")) this.#ephemeral(message);
    else if (type.startsWith("action_")) this.#action(type, dig(json, "hook"));
    else if (type === "version") {
      const tofu = text(json, "tofu");
      const version = tofu ?? text(json, "terraform");
      this.#removals.endRun(version);
      this.#emit({ kind: "run-started", tool: tofu ? "opentofu" : "terraform", version, form: "console-json" });
    } else if (type === "change_summary") {
      const command = text(json, "changes", "operation") ?? "plan";
      if (command === "destroy") this.#removals.destroyed();
      this.#emit({ kind: "run-result", command, final: command !== "plan" });
    } else if (type === "log" && message.trimStart().startsWith("Interrupt received"))
      this.#emit({ kind: "interrupt" });
  }

  end(): void {
    this.#removals.endRun();
  }

  #resource(state: ResourceEvent["state"], payload: unknown, place: Place): void {
    const address = text(payload, "resource", "addr");
    const seconds = number(payload, "elapsed_seconds");
    const verb = text(payload, "action") ?? "";
    // What counts of an ephemeral resource is its opening.
    if (!address || verb === "renew" || verb === "close") return;
    const elapsedMs = seconds === undefined ? undefined : seconds * 1000;
    const id = text(payload, "id_value");
    const event: ResourceEvent = {
      kind: "resource",
      console: true,
      address,
      state,
      action: ACTIONS.get(verb),
      elapsedMs,
      id,
    };
    this.#removals.take(event, text(payload, "reason") !== undefined, place);
  }

  /** OpenTofu gives the step only in words. */
  #ephemeral(message: string): void {
    const event = resourceEvent(message, false);
    if (event) this.#emit(event);
  }

  #action(type: string, hook: unknown): void {
    const [address, state] = [text(hook, "action", "addr"), ACTION_STATES.get(type)];
    const triggeredBy = text(hook, "lifecycle", "resource", "addr");
    if (address && state) this.#emit({ kind: "action", address, state, triggeredBy });
  }

  #provisioner(hook: unknown): void {
    const [address, name] = [text(hook, "resource", "addr"), text(hook, "provisioner")];
    if (address && name) this.#emit({ kind: "provisioner", address, name, output: text(hook, "output") });
  }

  #testRun(run: unknown): void {
    const name = text(run, "run");
    const status = text(run, "progress") === "starting" ? "unfinished" : TEST_STATUSES.get(text(run, "status"));
    if (name && status) this.#emit({ kind: "test", test: { file: text(run, "path"), name }, status });
  }

  #testFile(file: unknown): void {
    this.#tornDown = text(file, "progress") === "teardown" ? text(file, "path") : undefined;
  }

  #testCleanup(line: unknown, summary: string): void {
    const file = text(line, "@testfile");
    const failed = dig(line, "test_cleanup", "failed_resources");
    const left = Array.isArray(failed) ? failed.flatMap((each) => text(each, "instance") ?? []) : [];
    this.#tornDown = file;
    if (left.length > 0) this.#emit({ kind: "error", reporter: "console", summary, teardown: { file, left } });
  }

  #testSummary(word: string | undefined): void {
    if (word === "pass") this.#emit({ kind: "run-result", command: "test", final: true });
    else if (TEST_STATUSES.get(word) === "failed") this.#emit({ kind: "run-failed", command: "test", final: true });
  }

  #diagnostic(line: unknown): void {
    const payload = dig(line, "diagnostic");
    const summary = text(payload, "summary");
    if (!summary) return;
    const file = text(payload, "range", "filename");
    const start = number(payload, "range", "start", "line");
    const diagnostic = withBlock({
      summary,
      detail: text(payload, "detail"),
      vertex: text(payload, "address"),
      source: file && start ? { file, line: start, column: number(payload, "range", "start", "column") } : undefined,
      context: text(payload, "snippet", "context"),
    });
    const severity = text(payload, "severity");
    if (severity === "warning") this.#emit(warningEvent(diagnostic));
    if (severity !== "error") return;
    const name = text(line, "@testrun");
    const testFile = text(line, "@testfile");
    const test = name === undefined ? undefined : { file: testFile, name };
    const teardown = testFile !== undefined && testFile === this.#tornDown ? { file: testFile } : undefined;
    for (const event of errorEvents(diagnostic, { test, teardown })) this.#emit(event);
  }
}
