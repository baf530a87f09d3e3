import type { Gap, Run } from "@tftrace/core";
import type { BuiltRun } from "../ended-run.ts";
import { mergeRuns } from "../join/merge-runs.ts";
import { mismatchOf } from "../join/mismatch.ts";
import type { RunFacts } from "../run-collector.ts";
import { reviseRun } from "../shelf.ts";
import { writerOf } from "../writer.ts";
import { levelOf } from "./invocation-collector.ts";

/** What a run consists of, if that is all from standard output or all from standard error. */
export type SoleStream = "output" | "log" | "errors";

export function soleStreamOf({ invocation, errors }: RunFacts): SoleStream | undefined {
  const { hasOutput, banners } = invocation;
  if (banners.has("log")) return hasOutput ? undefined : "log";
  if (levelOf(invocation) !== undefined || Boolean(hasOutput) === errors.all.length > 0) return undefined;
  return hasOutput ? "output" : "errors";
}

/** `cat out err`, and CI systems that keep the streams apart, put all of one before the other. The runs are in order. */
export function joinPartedStreams(all: readonly BuiltRun[]): BuiltRun[] {
  const built = all.map((each, at) => withErrorsAbove(each, all[at - 1]));
  const taken = new Set<BuiltRun>();
  let outputs: BuiltRun[] = [];
  const joined = built.map((each, at) => {
    const before = built[at - 1];
    if (each.stream === "output") {
      if (before?.stream !== "output") outputs = [];
      outputs.push(each);
    } else if (each.stream !== "log") outputs = [];
    const found = each.stream === "log" ? outputs.findIndex(({ run }) => isOutputOf(each.run, run)) : -1;
    const output = outputs.splice(0, found + 1).at(-1);
    if (!output) return each;
    taken.add(output);
    return withOutput(each, output);
  });
  return joined.filter((each) => !taken.has(each));
}

/** A second try that fails or hangs at once, as at a lock, prints nothing to standard output either. */
function isOutputOf(log: Run, output: Run): boolean {
  if (log.command !== output.command || writerOf(log) !== writerOf(output)) return false;
  const wentWell = log.outcome === "succeeded" || log.outcome === "unknown";
  // The console's lines among the log's are errors and warnings, and list no changes.
  const bare = { ...log, forms: log.forms.filter((form) => form !== "console") };
  if ((!wentWell && output.outcome === "succeeded") || mismatchOf(bare, output)) return false;
  // Below TRACE a plan's log lists no work.
  if (log.command === "plan") return output.outcome === log.outcome;
  const [logged, printed] = [workedOnIn(log), workedOnIn(output)];
  return [...printed].every((address) => logged.has(address)) && (log.outcome === "succeeded" || printed.size > 0);
}

const workedOnIn = ({ resources }: Run) =>
  new Set(resources.flatMap(({ address, operations }) => (operations.length > 0 ? address : [])));

function withOutput(log: BuiltRun, output: BuiltRun): BuiltRun {
  const warnings = [...(output.run.warnings ?? []), ...(log.run.warnings ?? [])];
  const rules = new Set([...output.watched.keys(), ...log.watched.keys()]);
  return {
    run: reviseRun(log.run, { ...mergeRuns(log.run, output.run), warnings, start: output.run.start, end: log.run.end }),
    watched: new Map([...rules].map((rule) => [rule, [output, log].flatMap(({ watched }) => watched.get(rule) ?? [])])),
  };
}

/** They stay apart, since a command that failed at once and a second try that was cut look the same. */
function withErrorsAbove(built: BuiltRun, above: BuiltRun | undefined): BuiltRun {
  const { run } = built;
  if (built.stream !== "output" || !above || writerOf(run) !== writerOf(above.run)) return built;
  if (run.outcome === "succeeded" || !(above.stream === "errors" || failsAheadOf(above.run, run))) return built;
  const done = new Set(run.resources.flatMap(({ address, status }) => (status === "succeeded" ? address : [])));
  const [first] = above.run.errors;
  if (!first || above.run.errors.some(({ address = "" }) => done.has(address))) return built;
  const error = `the error${first.address ? ` of ${first.address}` : ""} at line ${first.evidence[0]?.line}`;
  const message = `If standard error came ahead of standard output, this run failed with ${error}, which is listed with the run before.`;
  const isCut = run.gaps.some(({ kind }) => kind === "truncated");
  const gap: Gap = { kind: isCut ? "truncated" : "errors", message, capture: "2>&1", evidence: first.evidence[0] };
  return { ...built, run: reviseRun(run, { gaps: [gap, ...run.gaps] }) };
}

/** It has the error of a resource that only the next run begins, and that run shows no plan of its own. */
function failsAheadOf({ errors, resources }: Run, next: Run): boolean {
  const unbegun = new Set(resources.flatMap(({ address, operations }) => (operations.length === 0 ? address : [])));
  const begun = workedOnIn(next);
  return !next.plan && errors.some(({ address = "" }) => unbegun.has(address) && begun.has(address));
}
