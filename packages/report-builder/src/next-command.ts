// A command may stop without a last word, and the next may have no banner. It then shows by what the first could not have said.
import type { ParsedEvent, ResourceEvent } from "@tftrace/core";
import type { RunCollector } from "./run-collector.ts";

/** Commands that print no resource's work, and those that print no change being made. */
const WORKLESS = new Set(["init", "validate", "state", "taint", "untaint", "force-unlock"]);
const CHANGELESS = new Set(["plan", "import"]);

export const isPlanning = ({ state, action }: ResourceEvent): boolean =>
  state === "refreshing" || (state === "planned" && action !== "import");

/** Whether the console's work or result belongs to a stage that the run has left behind, or to another kind of command. */
export function comesTooLate(run: RunCollector, event: ParsedEvent): boolean {
  const { invocation, resources } = run.collectors;
  if (!invocation.facts().hasOutput) return false;
  if (event.kind === "resource") return isPastStageOf(run, event);
  if (event.kind !== "run-result") return false;
  return WORKLESS.has(event.command) || (CHANGELESS.has(event.command) && resources.isApplying);
}

function isPastStageOf({ collectors, names }: RunCollector, event: ResourceEvent): boolean {
  const { invocation, resources, errors } = collectors;
  const { result, commandLine } = invocation.facts();
  if (result && commandLine?.subcommand === "plan") return true;
  if (!isPlanning(event)) return false;
  const { kind, address } = names.of(event.address);
  // Up to 0.11 an apply "refreshes" its data sources.
  if (kind !== "resource") return false;
  if (result || resources.isApplying) return true;
  // An error may overtake the last lines of work, but no command refreshes an object twice.
  return errors.endsInPrinted && event.state === "refreshing" && resources.facts().refreshes.has(address);
}

/** Below work, such an error is the next command's, unless it may be more of what a provisioner printed. */
export function refusesToStart({ collectors }: RunCollector, event: ParsedEvent): boolean {
  if (event.kind !== "state-lock-refused" && !(event.kind === "error" && event.beforeWork)) return false;
  const { invocation, errors, remarks } = collectors;
  return invocation.facts().hasOutput === true && !errors.latest?.quotesOutput && !remarks.isInTest;
}
