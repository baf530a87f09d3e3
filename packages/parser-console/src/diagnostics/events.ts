import { type FailureEvent, formatCount, type ParsedEvent } from "@tftrace/core";
import { errorMeaning, TARGETING } from "../error-meaning.ts";
import { DECLINED } from "../notices.ts";
import { leftBehind } from "../test-runs.ts";
import { type Doubt, FIRST_CHECK } from "./author.ts";
import type { Diagnostic } from "./parse.ts";
import { lockRefusal, stateTrouble, withoutLockAdvice } from "./state.ts";

const CYCLE = /^(?:[^\n]*: )?Cycle:\s*(\S.*?)(?:\n\s*\n|$)/s;
const KEY = /\["(?:[^"\\]|\\.)*"\]/gs;
const PLUGIN_CRASHED = /^The terraform-provider-([\w-]+?)(?:_v\S+|\.exe)? plugin crashed/;
const OF_ACTION = /^(?:Error when invoking|Failed to plan) action$/;
const SIMILAR = /\s*\(and (\d+|one) more similar (?:warning|error)s? elsewhere\)/;

type Setting = Pick<Extract<FailureEvent, { kind: "error" }>, "test" | "teardown"> & { doubt?: Doubt };

/** The console prints one of several diagnostics with the same title, and counts the rest at the end of its detail. */
function withoutSimilar(diagnostic: Diagnostic): Diagnostic & { similar?: number } {
  const [ending, count] = SIMILAR.exec(diagnostic.detail ?? "") ?? [];
  if (!ending) return diagnostic;
  return { ...diagnostic, detail: diagnostic.detail?.replace(ending, "") || undefined, similar: Number(count) || 1 };
}

export function errorEvents(diagnostic: Diagnostic, setting: Setting): ParsedEvent[] {
  const { similar, ...shown } = withoutSimilar(diagnostic);
  const events = meaningOf(shown, setting);
  if (similar === undefined || setting.doubt === "strong") return events;
  const message = `The console leaves out ${formatCount(similar, "similar error")}, as -consolidate-errors asks.`;
  return [...events, { kind: "gap", gap: "outcome", about: "failures", message }];
}

/** Most errors are plain, and a few stand for something that the report knows by name. */
function meaningOf(diagnostic: Diagnostic, setting: Setting): ParsedEvent[] {
  if (DECLINED.test(diagnostic.summary)) return [{ kind: "run-declined" }];
  const refusal = lockRefusal(diagnostic);
  if (refusal) return [refusal];
  const { summary, detail, vertex, relative, source, context = "" } = withoutLockAdvice(diagnostic);
  const [, members] = CYCLE.exec(`${summary}\n${detail ?? ""}`.trim()) ?? [];
  if (members) return [{ kind: "cycle", vertices: cycleMembers(members) }];
  const [, provider] = PLUGIN_CRASHED.exec(summary) ?? [];
  if (provider) return [{ kind: "crash", origin: "provider", provider }];

  const { pluginGone, cancelled, unanswered, postcondition, quotesOutput, unstarted } = errorMeaning(summary, detail);
  const [, run] = /^run "([^"]+)"/.exec(context) ?? [];
  const teardown = leftBehind(`${summary}\n${detail ?? ""}`) ?? setting.teardown;
  const test = setting.test ?? (run === undefined ? undefined : { file: source?.file, name: run });
  const error: FailureEvent = {
    kind: "error",
    reporter: "console",
    summary,
    detail,
    vertex,
    relative,
    source,
    cancelled: cancelled || undefined,
    unanswered: unanswered || undefined,
    beforeWork: FIRST_CHECK.test(summary) || undefined,
    postcondition: postcondition || undefined,
    ofAction: OF_ACTION.test(summary) || undefined,
    quotesOutput: quotesOutput || undefined,
    unstarted,
    state: stateTrouble(diagnostic),
    test: teardown ? undefined : test,
    teardown,
    doubt: setting.doubt,
  };
  return pluginGone && setting.doubt !== "strong"
    ? [{ kind: "crash", origin: "provider", doubtful: true }, error]
    : [error];
}

/** A list has commas, or a line for each name. It may have been wrapped anywhere, even within a name. */
function cycleMembers(list: string): string[] {
  // A key may hold anything that parts two names.
  const keys = (list.match(KEY) ?? []).map((key) =>
    key.replace(/(?:(?<=,) *|(?<! ) +)\n */g, " ").replaceAll("\n", ""),
  );
  const lines = list
    .replace(KEY, '[""]')
    .replace(/(?<!\s)\s+/g, (gap) => (gap === "\n" ? gap : gap.includes("\n") ? " \n" : " "))
    .replace(/ ?\n\(/g, " (");
  const joined = lines.includes(", ") ? lines.replace(/(?<![, ])\n/g, "") : lines;
  const names = joined.split(/\n|, (?![^()]{0,100}\))/);
  let next = 0;
  return names
    .map((name) =>
      name
        .trim()
        .replace(/,$/, "")
        .replaceAll('[""]', () => keys[next++] ?? ""),
    )
    .filter((name) => name !== "");
}

export function warningEvent(diagnostic: Diagnostic): ParsedEvent {
  const { summary, detail, vertex, relative, source, context = "", similar } = withoutSimilar(diagnostic);
  const [, block] = /^check "([^"]+)"/.exec(context) ?? [];
  // A check whose result is not known yet has not failed.
  const isUndecided = summary.includes("known after apply");
  const check = isUndecided ? undefined : (block ?? (summary === "Check block assertion failed" ? "" : undefined));
  return {
    kind: "warning",
    summary,
    detail: detail || undefined,
    address: relative ? undefined : vertex,
    check,
    targeting: TARGETING.test(summary) || undefined,
    similar,
    source,
  };
}
