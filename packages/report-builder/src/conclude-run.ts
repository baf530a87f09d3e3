import { type Block, type Configuration, compareText, type Holdup, type Resource, type Run } from "@tftrace/core";
import { publishPlan, withChanges } from "./changes/publish.ts";
import { publishError } from "./failures/errors.ts";
import { holdupsOf, openProvisioners } from "./failures/open-ends.ts";
import { publishProviders } from "./providers/publish.ts";
import { publishActions, publishResources } from "./resources/publish.ts";
import { gapsOf } from "./run/gaps.ts";
import { distinctForms, parallelismOf } from "./run/invocation-collector.ts";
import { phasesOf } from "./run/phases.ts";
import type { RunFacts } from "./run-collector.ts";
import { criticalPath } from "./schedule/critical-path.ts";
import { scheduleOf } from "./schedule/schedule.ts";
import { between } from "./time/durations.ts";
import type { Verdict } from "./verdict.ts";
import { chooseConfiguration, configurationOf, dependenciesOf } from "./walks/configuration.ts";
import { publishWalk } from "./walks/publish.ts";

/** The report of one run. Its number and its findings come later. */
export function concludeRun({ facts, judged, outcome, outcomeInferred }: Verdict): Run {
  const { invocation, extent, names, sources } = facts;
  const { interrupt, stateLock } = facts.incidents;
  const { command, graph, crashes, cycles } = judged;
  const path = criticalPath(graph);
  const schedule = graph && scheduleOf(graph, path.steps, parallelismOf(invocation));
  const resources = publishResources(facts, judged, outcome, path);
  const errors = judged.errors.map((error) => publishError(error, (address) => sources.get(names.of(address).block)));
  const configured = chooseConfiguration(facts.walks);
  const configuration = configurationOf(configured, facts.walks, names);
  const walks = judged.walks.map(publishWalk);
  const holdups = holdupsOf(facts, outcome);
  const openPrompt = outcome === "incomplete" || outcome === "unknown" ? facts.prompts.open : undefined;
  const provisioners = openProvisioners(facts.timers, judged.work);

  return {
    number: 0,
    tool: invocation.tool,
    version: invocation.version,
    command,
    arguments: invocation.arguments,
    unit: invocation.unit,
    sender: invocation.sender,
    forms: distinctForms(invocation),
    outcome,
    outcomeInferred,
    closed: extent.closed || undefined,
    start: extent.start,
    end: extent.end,
    clock: extent.clock,
    durationMs: extent.lastMs,
    lastProgressMs: extent.lastProgressMs,
    idleMs: idleOf(facts, holdups),
    parallelism: invocation.arguments && parallelismOf(invocation),
    phases: phasesOf(facts, walks, command),
    resources: withChanges(resources, facts, outcome),
    actions: listed(publishActions(judged, path)),
    plan: publishPlan(facts),
    blocks: blocksOf(facts, configuration, resources),
    dependencies: dependenciesOf(configuration, configured, names),
    configuration,
    criticalPath: [...new Set(path.steps.map(({ name }) => name.address).reverse())].reverse(),
    schedule,
    walks,
    cycles,
    errors,
    warnings: listed(facts.remarks.warnings),
    tests: listed(facts.remarks.tests),
    crashes,
    holdups: listed(holdups),
    openProvisioners: listed(provisioners),
    interrupt: interrupt && { atMs: interrupt.atMs, evidence: interrupt.evidence },
    declined: invocation.declined,
    openPrompt,
    stateLock,
    ...publishProviders(facts, judged),
    secrets: facts.secrets,
    gaps: gapsOf(facts, {
      command,
      outcome,
      resources,
      errors,
      configuration,
      cycles,
      stateLock,
      openPrompt,
      openProvisioners: provisioners,
    }),
    findings: [],
  };
}

const listed = <Item>(items: readonly Item[]) => (items.length > 0 ? [...items] : undefined);

function idleOf({ extent, resources }: RunFacts, holdups: readonly Holdup[]): number | undefined {
  const waits = extent.lastProgressMs === undefined ? holdups.map(({ durationMs }) => durationMs) : [];
  const measures = [between(extent.lastProgressMs, extent.lastMs), resources.idleMs, ...waits].filter(
    (ms) => ms !== undefined,
  );
  return measures.length === 0 ? undefined : Math.max(...measures);
}

/** The configuration's own blocks. Without a graph, those of the instances that were seen. */
function blocksOf({ names, sources }: RunFacts, { vertices }: Configuration, resources: readonly Resource[]): Block[] {
  const configured = vertices.map(({ name }) => name).filter((name) => names.of(name).isResource);
  const addresses = configured.length > 0 ? configured : resources.map(({ address }) => names.of(address).block);
  return [...new Set(addresses)].sort(compareText).map((address) => ({ address, source: sources.get(address) }));
}
