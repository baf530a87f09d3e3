import type { Action, LogRecord, ParserContext, RecordHandler, ResourceEvent } from "@tftrace/core";
import { eventsOf, withContext } from "./diagnostics.ts";

const STATES = new Map<string, ResourceEvent["state"]>(
  Object.entries({
    planned_change: "planned",
    refresh_start: "refreshing",
    refresh_complete: "refreshed",
    apply_start: "started",
    apply_progress: "progress",
    apply_complete: "succeeded",
    apply_errored: "failed",
  }),
);

const ACTIONS = new Map<string, Action>(
  Object.entries({
    create: "create",
    update: "update",
    delete: "delete",
    replace: "replace",
    read: "read",
    import: "import",
    remove: "forget",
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

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  record({ json, message }: LogRecord): void {
    const type = json && text(json, "@module")?.endsWith(".ui") ? text(json, "type") : undefined;
    if (type === undefined) return;
    const state = STATES.get(type);
    if (state) this.#resource(state, dig(json, "hook") ?? dig(json, "change"));
    else if (type === "diagnostic") this.#diagnostic(dig(json, "diagnostic"));
    else if (type === "version") {
      const tofu = text(json, "tofu");
      const version = tofu ?? text(json, "terraform");
      this.#emit({ kind: "run-started", tool: tofu ? "opentofu" : "terraform", version, form: "console-json" });
    } else if (type === "change_summary") {
      const command = text(json, "changes", "operation") ?? "plan";
      this.#emit({ kind: "run-result", command, final: command !== "plan" });
    } else if (type === "log" && message.trimStart().startsWith("Interrupt received"))
      this.#emit({ kind: "interrupt" });
  }

  #resource(state: ResourceEvent["state"], payload: unknown): void {
    const address = text(payload, "resource", "addr");
    const seconds = number(payload, "elapsed_seconds");
    const action = ACTIONS.get(text(payload, "action") ?? "");
    const elapsedMs = seconds === undefined ? undefined : seconds * 1000;
    if (address) this.#emit({ kind: "resource", console: true, address, state, action, elapsedMs });
  }

  #diagnostic(diagnostic: unknown): void {
    const summary = text(diagnostic, "summary");
    if (!summary || text(diagnostic, "severity") !== "error") return;
    const file = text(diagnostic, "range", "filename");
    const line = number(diagnostic, "range", "start", "line");
    const source = file && line ? { file, line, column: number(diagnostic, "range", "start", "column") } : undefined;
    const named = { summary, detail: text(diagnostic, "detail"), vertex: text(diagnostic, "address"), source };
    for (const event of eventsOf(withContext(named, text(diagnostic, "snippet", "context")))) this.#emit(event);
  }
}
