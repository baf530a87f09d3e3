import { type Block, compareText, type Form, type Outcome, type Resource, type Run, type Status } from "@tftrace/core";
import { between } from "./collections.ts";
import { attribute, merge, publishError, withoutSurvived } from "./failures/errors.ts";
import { gapsOf } from "./gaps.ts";
import { commandOf, consoleSaysSucceeded, outcomeOf } from "./outcome.ts";
import { phasesOf } from "./phases.ts";
import { Instances } from "./resources/gather.ts";
import { publishResource } from "./resources/publish.ts";
import { blockUnreached, settleUnended, undoInterrupted } from "./resources/settle.ts";
import { workGraph } from "./resources/work-graph.ts";
import type { RunLog } from "./run-log.ts";
import { criticalPath } from "./schedule/critical-path.ts";
import { scheduleOf } from "./schedule/schedule.ts";
import { concludeVisits, publishWalk } from "./walks/conclude.ts";
import { chooseConfiguration, configurationOf, dependenciesOf } from "./walks/configuration.ts";
import { isApply, type WalkDraft } from "./walks/walk-log.ts";

const LEVELS: Form[] = ["trace", "debug", "info"];

/** Judges what was logged of a run. Its number and its findings come later. */
export function concludeRun(log: RunLog): Run {
  const { cursor, names, incidents, providers } = log;
  const drafts = log.walks.all;
  const command = commandOf(log);
  const succeeded = consoleSaysSucceeded(log, command) && log.result?.final === true;
  const logged = succeeded ? [] : withoutSurvived(log.errors.all, drafts);
  for (const walk of drafts) concludeVisits(walk, names, cursor.resolutionMs, cursor.lastMs);

  const instances = new Instances(drafts, log.resources);
  attribute(logged, instances, drafts);
  const work = instances.work;
  const main = mainWalk(drafts);
  const graph = main && workGraph(main, work, names);
  const providerOnly = !LEVELS.some((level) => log.forms.has(level)) || log.gaps.some(({ kind }) => kind === "errors");
  const errors = merge(
    logged,
    work.filter(({ status }) => status === "failed"),
    providerOnly,
  );
  const crashes = incidents.crashes(work, errors);
  incidents.markEffects(errors, work, crashes.length > 0);
  if (incidents.interrupt) undoInterrupted(work, incidents.interrupt.at);
  settleUnended(work, graph, {
    interruptedAt: incidents.interrupt?.at,
    concluded: consoleSaysSucceeded(log, command)
      ? "succeeded"
      : crashes.length === 0 && logged.some(({ reporter }) => reporter === "console")
        ? "failed"
        : undefined,
    errorsAccountedFor: !providerOnly && crashes.length === 0 && errors.every(({ address }) => address !== undefined),
    providerClosedAfter: (each) => providers.closedAfter(each, incidents.interrupt?.at),
  });
  const blockers = graph ? blockUnreached(graph) : new Map();
  const { waitedFor, path } =
    graph && main.origin !== "none" ? criticalPath(graph) : { waitedFor: new Map(), path: [] };

  const cycles = incidents.cycles(drafts);
  const { outcome, outcomeInferred } = outcomeOf(log, { command, crashes, errors, cycles }, work);
  const applies = command !== "plan" && command !== "refresh";
  const facts = {
    applies,
    changesKnown: (main !== undefined && isApply(main) && main.origin !== "none") || (applies && succeeded),
    unreached: statusOfUnreached(outcome, applies),
    lastMs: cursor.lastMs,
    plannedByLocal: log.resources.plannedByLocal,
    sources: log.sources,
    blockers,
    waitedFor,
  };
  const resources = [...instances.byAddress.values()].map((instance) => publishResource(instance, facts));
  resources.sort((a, b) => compareText(a.address, b.address));

  const configured = chooseConfiguration(drafts);
  const configuration = configurationOf(configured, drafts, names);
  const walks = drafts.map(publishWalk);
  const { interrupt, stateLock } = incidents;
  return {
    number: 0,
    tool: log.tool,
    version: log.version,
    command,
    arguments: log.arguments,
    unit: log.unit,
    forms: formsOf(log),
    outcome,
    outcomeInferred,
    start: log.start,
    end: log.end,
    clock: cursor.clock(),
    durationMs: cursor.lastMs,
    lastProgressMs: log.lastProgressMs,
    idleMs: idleOf(log),
    parallelism: log.arguments && log.walks.parallelism,
    phases: phasesOf(log, walks),
    resources,
    blocks: blocksOf(
      log,
      configuration.vertices.map(({ name }) => name),
      resources,
    ),
    dependencies: dependenciesOf(configuration, configured, names),
    configuration,
    criticalPath: path.map(({ name }) => name.address).filter((address, at, all) => address !== all[at - 1]),
    schedule: graph && scheduleOf(graph, path, log.walks.parallelism),
    walks,
    cycles,
    errors: errors.map((error) => publishError(error, (address) => log.sources.get(names.of(address).block))),
    crashes,
    interrupt: interrupt && { atMs: interrupt.atMs, evidence: interrupt.evidence },
    stateLock,
    providers: providers.providers(),
    calls: providers.calls,
    http: providers.http.http,
    retries: providers.retries.retries(),
    locks: providers.locks.locks(),
    secrets: [...log.secrets.values()],
    gaps: gapsOf(log, { outcome, resources, errors, configuration, cycles, stateLock }),
    findings: [],
  };
}

/** The walk that did the run's work: the apply, or else the longest of those that read. */
function mainWalk(walks: readonly WalkDraft[]): WalkDraft | undefined {
  const walked = walks.filter(({ state }) => state === "walked");
  const length = ({ startMs, lastMs, left }: WalkDraft) => (left ? (between(startMs, lastMs) ?? 0) : Infinity);
  const reading = walked.filter(({ name }) => name === "plan" || name === "refresh");
  const stumbled = reading.findLast(({ visits }) => visits.all.some(({ status }) => status === "failed"));
  return walked.findLast(isApply) ?? stumbled ?? reading.toReversed().sort((a, b) => length(b) - length(a))[0];
}

function statusOfUnreached(outcome: Outcome, applies: boolean): Status {
  if (outcome === "succeeded") return "succeeded";
  return applies && (outcome === "failed" || outcome === "interrupted" || outcome === "crashed")
    ? "skipped"
    : "unknown";
}

/** A log has every level above its own, so only the finest says something. */
function formsOf({ forms }: RunLog): Form[] {
  const finest = LEVELS.find((level) => forms.has(level));
  return [...forms].filter((form) => form === finest || !LEVELS.includes(form)).sort(compareText);
}

function idleOf({ cursor, lastProgressMs, resources }: RunLog): number | undefined {
  const measures = [between(lastProgressMs, cursor.lastMs), resources.idleMs].filter((ms) => ms !== undefined);
  return measures.length === 0 ? undefined : Math.max(...measures);
}

/** The configuration's own blocks. Without a graph, those of the instances that were seen. */
function blocksOf({ names, sources }: RunLog, vertices: readonly string[], resources: readonly Resource[]): Block[] {
  const configured = vertices.filter((name) => names.of(name).isResource);
  const addresses = configured.length > 0 ? configured : resources.map(({ address }) => names.of(address).block);
  return [...new Set(addresses)].sort(compareText).map((address) => ({ address, source: sources.get(address) }));
}
