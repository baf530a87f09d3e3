import type { LogRecord, ParserContext } from "@tftrace/core";
import { errorMeaning, withoutConsoleOutput } from "@tftrace/parser-console";
import { ADDRESS, QUOTED, unquote } from "./names.ts";
import { on, type Template } from "./templates.ts";

/** Nodes that only pass on the error of a node inside them, which was logged already. */
const WRAPPERS = /^Eval(?:Sequence|OpFilter|If)$/;
const FLATTENED_GIST = 150;
const LIST_HEADING = /^\d+ (?:error(?:s|\(s\))? occurred|problems):\s*/;
const OWNED = new RegExp(String.raw`^((?:module\.|data\.|[a-z]\w*[_.])${ADDRESS}(?: \([a-z #\d]+\))?): (.*)`, "s");
const VALIDATION = /^Warnings: \[.*\]\. Errors: \[(.*)\]/s;
const COMMAND_OUTPUT = /\. Output: /;
/** Other programs log with such levels and stamps too. */
const QUOTED_RECORD = /\d \[(?:TRACE|DEBUG)\] (?:\S+: eval: |dag\/walk|vertex |plugin[.:]|\w+Transformer: )/;
const NAMED_IN_TEXT = new RegExp(`When (?:applying changes to|expanding the plan for) (${ADDRESS})`);

/** The text of an error, from the rest of its first line on. */
const errorText = (rest: string, { body }: LogRecord) => withoutConsoleOutput(`${rest}\n${body}`).trim();

/** What a command printed may have a list of its own. */
function itemsOf(list: string): string[] {
  const output = list.search(COMMAND_OUTPUT);
  const items = list.slice(0, output < 0 ? undefined : output).split(/(?:^|\n\s*)[*-] /);
  return output < 0 ? items : [...items.slice(0, -1), items.at(-1) + list.slice(output)];
}

/** `root.net` up to 0.11, `<root>` or `module.net` in 0.12. */
function modulePath(logged: string | undefined): string | undefined {
  if (logged === undefined || logged.startsWith("module.")) return logged;
  const calls = logged.split(".").slice(1);
  return calls.map((name) => `module.${name}`).join(".");
}

/** Errors as core logs them, and interrupts. */
export function errorTemplates(
  { emit }: ParserContext,
  version: () => string,
  onQuote: (quoted: "log" | "error") => void,
): Template[] {
  let previous = "";
  /** Up to 0.13 a warning names the resource, without its module, just before the error of its provisioner. */
  let provisioned: string | undefined;

  function error(text: string, vertex?: string, module?: string, relative?: boolean) {
    const [summary = "", ...rest] = text.trim().split("\n");
    const detail = rest.join("\n").trim() || undefined;
    const { pluginGone, cancelled, postcondition, quotesOutput, unstarted } = errorMeaning(summary, detail);
    // Below WARN or DEBUG, these errors are all that a log shows of their causes.
    if (summary.startsWith("execution halted")) emit({ kind: "interrupt" });
    if (pluginGone) emit({ kind: "crash", origin: "provider", doubtful: true });
    emit({
      kind: "error",
      reporter: "core",
      summary: summary.trim(),
      detail,
      vertex,
      module,
      relative,
      cancelled: cancelled || undefined,
      postcondition: postcondition || undefined,
      quotesOutput: quotesOutput || undefined,
      unstarted,
    });
  }

  function evalError([module, node = "", rest = ""]: readonly string[], record: LogRecord) {
    if (record.level !== "error") return;
    const logged = errorText(rest, record);
    // An error's first line says the same at each level of nesting, though console text may follow it.
    const [line = ""] = logged
      .replace(LIST_HEADING, "")
      .replace(/^[*-] /, "")
      .split("\n", 1);
    const gist = record.flattened ? line.slice(0, FLATTENED_GIST) : line;
    const repeated = WRAPPERS.test(node) && (previous.startsWith(gist) || gist.startsWith(previous)) && previous !== "";
    const whole = `${rest}\n${record.body}`;
    const output = COMMAND_OUTPUT.test(whole) ? whole.slice(whole.search(COMMAND_OUTPUT)) : "";
    if (!repeated && QUOTED_RECORD.test(output)) onQuote("log");
    if (!repeated && previous !== "" && output.includes(previous.trimEnd())) onQuote("error");
    previous = gist;
    const text = VALIDATION.exec(logged)?.[1] ?? logged;
    if (repeated || text === "") return;
    const hint = provisioned;
    provisioned = undefined;
    const items = LIST_HEADING.test(text) ? itemsOf(text.replace(LIST_HEADING, "")) : [text];
    for (const item of items.filter((each) => each.trim() !== "")) {
      const [, owner, cause = item] = OWNED.exec(item) ?? [];
      const vertex = NAMED_IN_TEXT.exec(item)?.[1] ?? (owner?.includes(".") ? owner : undefined);
      const relative = (vertex === undefined && hint !== undefined && module === undefined) || undefined;
      error(vertex === owner ? cause : item, vertex ?? hint, modulePath(module), relative);
    }
  }

  const interrupt = () => emit({ kind: "interrupt" });
  return [
    on("vertex ", `${QUOTED} error: (.*)`, ([vertex = "", rest = ""], record) =>
      error(errorText(rest, record), unquote(vertex)),
    ),
    // In 0.15 and 1.0 this is the only error text there is.
    on("vertex ", `${QUOTED}: dynamic subgraph encountered errors: (.*)`, ([vertex = "", rest = ""], record) =>
      error(errorText(rest, record), unquote(vertex)),
    ),
    on("vertex ", `${QUOTED} panicked`, () => emit({ kind: "crash", origin: "core" })),
    on("", `(${ADDRESS}): apply errored, but we're indicating [^:]*: (.*)`, ([vertex, rest = ""], record) =>
      error(errorText(rest, record), vertex),
    ),
    on("", String.raw`(?:(\S+): )?eval: \*?\w+\.(\w+), err: (.*)`, evalError),
    on(
      "Errors while provisioning ",
      `(${ADDRESS}) with ${QUOTED}, so aborting`,
      ([address = "", provisioner], record) => {
        // A tail has no version, but stamps count whole seconds only up to 0.14.
        const mayLackModule = version() === "" && record.resolutionMs >= 1000;
        if (mayLackModule || /^0\.1[23]\./.test(version())) provisioned = address;
        else if (version().startsWith("0.14."))
          error(`Its ${provisioner} provisioner failed`, address, undefined, true);
        else emit({ kind: "resource", address, state: "failed" });
      },
    ),
    on("terraform: Stop called", "", interrupt),
    on("tofu: Stop called", "", interrupt),
    // A tail may begin after those.
    on("Early exit triggered by hook: ", String.raw`\*terraform\.stopHook`, interrupt),
    on("backend/local: running operation ", /(?:was forcefully )?cancell?ed/, interrupt),
  ];
}
