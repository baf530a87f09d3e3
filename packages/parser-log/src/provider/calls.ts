import type { ParserContext } from "@tftrace/core";
import { QUOTED, unquote } from "../names.ts";
import { on, type Template, wholeText } from "../templates.ts";
import { fieldsOf, originOf, providerIn, wordField } from "./fields.ts";

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

const goDurationMs = (text: string) =>
  [...text.matchAll(/([\d.]+)(ms|s|m|h)/g)].reduce((ms, [, n, unit = ""]) => ms + Number(n) * (UNIT_MS[unit] ?? 0), 0);

const MUTEX_STATES = { Locking: "requested", Locked: "acquired", Unlocking: "released" } as const;

/** A provider's RPCs, diagnostics, retries, polling and mutexes. */
export function callTemplates({ emit }: ParserContext): Template[] {
  return [
    on("Received request", /:|$/, (_, record) => {
      const rpc = wordField(record, "tf_rpc");
      if (rpc) emit({ kind: "call-started", rpc, ...originOf(record) });
    }),
    on("Served request", /:|$/, (_, record) => {
      const rpc = wordField(record, "tf_rpc");
      // The line is deferred, so a panic logs it too as it unwinds.
      const failed = wordField(record, "@caller")?.includes("runtime/panic.go") || undefined;
      if (rpc) emit({ kind: "call-ended", rpc, failed, ...originOf(record) });
    }),
    on("Response contains error diagnostic", "", (_, record) => {
      const fields = fieldsOf(record);
      const summary = fields.get("diagnostic_summary");
      const detail = fields.get("diagnostic_detail") || undefined;
      if (summary) emit({ kind: "error", reporter: "provider", summary, detail, ...originOf(record) });
    }),

    on(
      "",
      /(?:\[aws-sdk-go\] )?(?:DEBUG: Retrying Request|retrying request) (.{1,100}?), attempt \d/,
      ([operation], record) => emit({ kind: "retry", operation, ...originOf(record) }),
    ),
    on("Dismissed an error as retryable", /[^-]*(?:- )?/, (_, record) => {
      const [reason = ""] = wholeText(record).split(/\n|: timestamp=/, 1);
      emit({ kind: "retry", reason: reason.replace(/^[^.]*\. (?:.*? - )?/, ""), ...originOf(record) });
    }),
    on("Waiting for state to become: ", /\[([^\]]*)\]/, ([target], record) =>
      // The SDK's helper for plain retries waits for a state of its own making.
      emit({ kind: "polling", target: target === "success" ? "" : `the state ${target}`, ...originOf(record) }),
    ),
    on("Waiting ", /([\d.hms]+) before next try/, ([wait = ""], record) =>
      emit({ kind: "polling", waitMs: goDurationMs(wait), ...originOf(record) }),
    ),

    ...Object.entries(MUTEX_STATES).map(([verb, state]) =>
      on(`${verb} `, QUOTED, ([key = ""], { plugin = "" }) =>
        emit({ kind: "mutex", provider: providerIn(plugin)?.name, key: unquote(key), state }),
      ),
    ),
  ];
}
