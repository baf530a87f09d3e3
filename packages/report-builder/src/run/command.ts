import { namesIncident } from "../failures/incident-collector.ts";
import type { RunFacts } from "../run-collector.ts";
import { exitedWell, type Invocation } from "./invocation-collector.ts";

/** The subcommand as it was typed or, where no line gives it, as the work shows it. */
export function commandOf(facts: RunFacts): string | undefined {
  const { invocation, prompts, resources, walks, errors, incidents, remarks } = facts;
  const { commandLine, result, failure, opened } = invocation;
  if (commandLine) return commandLine.subcommand;
  if (result?.final) return result.command;
  if (failure?.command) return failure.command;
  if (remarks.tests.length > 0) return "test";
  if (prompts.askedFor) return prompts.askedFor;
  const changes = [...resources.changes.values()].filter(({ name }) => name.kind === "resource");
  // Output that went elsewhere may have left the first line of one command above the work of the next.
  const hasPlanned = result !== undefined || resources.planned.size + resources.refreshes.size > 0;
  const fits =
    opened === "apply" || opened === "destroy" || (changes.length === 0 && !(hasPlanned && opened === "init"));
  if (opened && fits) return opened;
  const plansToMake = [...resources.planned.values()].some(({ action }) => action !== "delete");
  if (changes.length > 0 && (plansToMake || changes.some(({ action, destroys }) => action && !destroys)))
    return "apply";
  // Removals alone may be an apply's or a destroy's, and so may work whose action is not logged.
  if (changes.length > 0 && changes.every(({ destroys }) => destroys)) return undefined;
  if (walks.some(({ name, origin }) => name === "apply" && origin !== "none")) return "apply";
  if (changes.length > 0) return undefined;
  // Any command that plans prints its plan so far before an error.
  return errors.all.length > 0 || failure || namesIncident(incidents) ? undefined : result?.command;
}

/** Its status or its console says that the command itself succeeded, and not only the plan that it began with. */
export function isSaidToSucceed(invocation: Invocation, command: string | undefined): boolean {
  const { result, failure } = invocation;
  // An error after the result, such as a lock that was not released, undoes none of the work.
  return exitedWell(invocation) || (result !== undefined && !failure && (result.final || result.command === command));
}
