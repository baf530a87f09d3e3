import type { LoggedError } from "../failures/error-collector.ts";
import type { RunFacts } from "../run-collector.ts";
import { isSaidToSucceed } from "./command.ts";

/** The facts with the errors of an upload that failed. Terraform prints them, but logs none. */
export function withUnsavedState(facts: RunFacts): RunFacts {
  const { upload, errors, invocation } = facts;
  if (upload?.state !== "failed" || isSaidToSucceed(invocation, undefined)) return facts;
  if (errors.all.some(({ state }) => state?.kind === "unsaved")) return facts;
  const { reason, file, atMs, evidence, seq } = upload;
  const error = (summary: string, file?: string): LoggedError => ({
    summary,
    state: { kind: "unsaved", file },
    reporter: "core",
    atMs,
    evidence: [evidence],
    seq,
  });
  // As on the console, one error has the cause and another the file.
  const told = [
    ...(reason || !file ? [error(`The upload failed${reason ? `: ${reason}` : ""}`)] : []),
    ...(file ? [error(`The state was not saved to its backend, but to ${file}`, file)] : []),
  ];
  return { ...facts, errors: { ...errors, all: [...errors.all, ...told] } };
}
