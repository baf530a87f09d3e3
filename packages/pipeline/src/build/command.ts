import type { RunLog } from "./run-log.ts";

/** The subcommand as it was typed or, where no line gives it, as the work shows it. */
export function commandOf({ arguments: words, result, resources, walks, askedFor }: RunLog): string | undefined {
  if (words) return words.find((word) => !word.startsWith("-"));
  if (result?.final) return result.command;
  const changed = [...resources.changes.values()].some(({ name }) => name.kind === "resource");
  const applied = changed || walks.all.some(({ name, origin }) => name === "apply" && origin !== "none");
  return askedFor ?? (applied ? "apply" : result?.command);
}

/** The console has said that the command itself succeeded, and not only the plan that it began with. */
export const consoleSaysSucceeded = ({ result }: RunLog, command: string | undefined): boolean =>
  result !== undefined && (result.final || result.command === command);
