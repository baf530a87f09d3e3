import { type Run, stopsEarly } from "@tftrace/core";
import { requireRun } from "../require-run.ts";
import { phaseTotals, resolutionOf } from "../time.ts";
import { compareApi } from "./api.ts";
import { compareFindings } from "./findings.ts";
import type { ComparedRun, Comparison, PhaseDifference } from "./model.ts";
import { pairUp, type Subtract } from "./pair.ts";
import { compareResources } from "./resources.ts";
import { returnedChanges } from "./returned.ts";
import { compareStructure, structureNotes } from "./structure.ts";

/** What differs between two runs: the data behind `tftrace diff`. */
export function compare(before: Run, after: Run): Comparison {
  for (const run of [before, after]) requireRun(run, "compare");
  const resolutionMs = Math.max(resolutionOf(before), resolutionOf(after));
  // The same work can straddle one tick more in one run than in the other, so a single tick proves nothing.
  const subtract: Subtract = (beforeMs, afterMs) => {
    if (beforeMs === undefined || afterMs === undefined) return undefined;
    return Math.abs(afterMs - beforeMs) > resolutionMs ? afterMs - beforeMs : 0;
  };
  const facts = { before: runFacts(before), after: runFacts(after) };
  const whole = !stopsEarly(before) && !stopsEarly(after);
  const structure = compareStructure(before, after);
  const { findings, notes } = compareFindings(before, after);
  return {
    schemaVersion: 1,
    ...facts,
    resolutionMs,
    deltaMs: whole ? subtract(facts.before.activeMs, facts.after.activeMs) : undefined,
    providers: compareProviders(before, after),
    phases: before.clock && after.clock ? comparePhases(before, after, subtract) : [],
    resources: compareResources(before, after, subtract),
    apiOperations: compareApi(before, after, subtract),
    blocks: structure.blocks,
    dependencies: structure.dependencies,
    returned: returnedChanges(before, after),
    findings,
    notes: [...caveats(before, after), ...structureNotes(before, after, structure), ...notes],
  };
}

function runFacts(run: Run): ComparedRun {
  const { number, tool, version, command, unit, outcome, parallelism, durationMs, criticalPath, http } = run;
  const queues = run.resources.flatMap(({ queuedMs }) => queuedMs ?? []);
  return {
    number,
    tool,
    version,
    command,
    unit,
    outcome,
    document: run.document,
    outcomeInferred: run.outcomeInferred,
    parallelism,
    durationMs,
    activeMs: durationMs === undefined ? undefined : durationMs - (phaseTotals(run).get("prompt") ?? 0),
    longestQueueMs: queues.length > 0 ? queues.reduce((a, b) => Math.max(a, b)) : undefined,
    http: http && { requests: http.requests, throttled: http.throttled },
    criticalPath,
  };
}

/** A log that names no provider, or no version, shows no change. */
function compareProviders(before: Run, after: Run): Comparison["providers"] {
  if (before.providers.length === 0 || after.providers.length === 0) return [];
  return pairUp(before.providers, after.providers, ({ name }) => name)
    .filter(({ was, is }) => !was || !is || (was.version && is.version && was.version !== is.version))
    .map(({ key, was, is }) => ({
      name: key,
      before: was && { version: was.version },
      after: is && { version: is.version },
    }));
}

function comparePhases(before: Run, after: Run, subtract: Subtract): PhaseDifference[] {
  const [was, is] = [phaseTotals(before), phaseTotals(after)];
  const inOrder = [...new Set([...is.keys(), ...was.keys()])];
  return inOrder
    .sort((a, b) => Number(a === "shutdown") - Number(b === "shutdown"))
    .map((name) => {
      const [beforeMs, afterMs] = [was.get(name), is.get(name)];
      const deltaMs = subtract(beforeMs ?? 0, afterMs ?? 0);
      const cutShort = stopsEarly((deltaMs ?? 0) < 0 ? after : before);
      return { name, beforeMs, afterMs, deltaMs: cutShort && deltaMs !== 0 ? undefined : deltaMs };
    });
}

function caveats(before: Run, after: Run): string[] {
  const commands = before.command && after.command && before.command !== after.command;
  const gapsOf = (side: string, { gaps }: Run) =>
    gaps.filter(({ kind }) => kind !== "errors").map(({ message }) => `${side}: ${message}`);
  return [
    ...(commands ? [`These are different commands: ${before.command} and ${after.command}.`] : []),
    ...gapsOf("Before", before),
    ...gapsOf("After", after),
  ];
}
