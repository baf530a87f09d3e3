import { defineAnalyzer, type FindingDraft, type RunError } from "@tftrace/core";
import { START_ADVICE } from "../crash.ts";
import { quoteError } from "../quote.ts";
import { type Caused, causeOf, grouped } from "../same-cause.ts";
import { unnamedErrors } from "../unnamed-errors.ts";
import { adviceOn, type Facts, prose, SUBJECT_LENGTH } from "../wording.ts";

export const runFailed = defineAnalyzer({
  name: "run-failed",
  level: "error",
  description: "An error belongs to no resource instance: the configuration, init, the backend or a provider's set-up.",
  help: "Terraform stopped on an error that is not about one resource instance. The message is Terraform's own. Some of these errors are printed only on the console, so capture it too with 2>&1.",

  analyze({ run }) {
    const failed = new Set(run.resources.filter(({ status }) => status === "failed").map(({ address }) => address));
    const told = new Set(unnamedErrors(run));
    const own = run.errors.filter(
      (error) =>
        !(
          error.effect ||
          error.state ||
          error.test ||
          error.teardown ||
          failed.has(error.address ?? "") ||
          told.has(error)
        ),
    );
    const isExplained = failed.size + run.errors.length + run.cycles.length > 0 || run.stateLock || run.tests;
    if (run.outcome === "failed" && !isExplained) return [unexplained(run)];
    return grouped(own.map((error): Caused => [describe(run, error), causeOf(error)]));
  },
});

function describe(run: Facts, error: RunError): FindingDraft {
  const { address, block, vertex = address ?? (block && `In ${block}`), source, evidence, summary, unstarted } = error;
  return {
    message: prose(
      unstarted !== undefined && `${unstarted ? `The ${unstarted}` : "A"} provider never started.`,
      vertex ? `${vertex}: ${quoteError(error)}` : quoteError(error),
    ),
    advice: unstarted === undefined ? adviceOn(run, error) : START_ADVICE,
    addresses: address ? [address] : [],
    subject: summary.replace(/\S*\d\S*/g, "#").slice(0, SUBJECT_LENGTH),
    source,
    evidence,
  };
}

function unexplained(run: Facts): FindingDraft {
  const walk = run.walks.at(-1);
  const stumble = walk?.spans.find(({ status }) => status === "failed" || status === "skipped");
  const what = stumble?.status === "failed" ? `${stumble.vertex} failed` : "Terraform gave up";
  return {
    message: `${what}${walk ? ` in the ${walk.name} ${walk.state === "invalid" ? "graph" : "walk"}` : ""}, and the log does not say why.`,
    advice: adviceOn(run, undefined),
    evidence: [stumble?.evidence ?? walk?.evidence ?? run.end],
  };
}
