import { defineAnalyzer } from "@tftrace/core";
import { unnamedErrors } from "../unnamed-errors.ts";
import { adviceOn, quoteError } from "../wording.ts";

export const runFailed = defineAnalyzer({
  name: "run-failed",
  level: "error",
  description: "An error belongs to no resource instance: the configuration, init, the backend or a provider's set-up.",
  help: "Terraform stopped on an error that is not about one resource instance. The message is Terraform's own. Some of these errors are printed only on the console, so capture it too with 2>&1.",

  *analyze({ run }) {
    const failed = new Set(run.resources.filter(({ status }) => status === "failed").map(({ address }) => address));
    const ofResources = new Set(unnamedErrors(run));
    for (const error of run.errors) {
      if (error.effect || failed.has(error.address ?? "") || ofResources.has(error)) continue;
      const { address, vertex = address, source, evidence, summary } = error;
      yield {
        message: vertex ? `${vertex}: ${quoteError(error)}` : quoteError(error),
        advice: adviceOn(run, error),
        addresses: address ? [address] : [],
        subject: summary.replace(/\S*\d\S*/g, "#").slice(0, 100),
        source,
        evidence,
      };
    }
    if (run.outcome === "failed" && failed.size + run.errors.length + run.cycles.length === 0 && !run.stateLock) {
      const walk = run.walks.at(-1);
      const stumble = walk?.spans.find(({ status }) => status === "failed" || status === "skipped");
      const what = stumble?.status === "failed" ? `${stumble.vertex} failed` : "Terraform gave up";
      yield {
        message: `${what}${walk ? ` in the ${walk.name} ${walk.state === "invalid" ? "graph" : "walk"}` : ""}, and the log does not say why.`,
        advice: adviceOn(run, undefined),
        evidence: [stumble?.evidence ?? walk?.evidence ?? run.end],
      };
    }
  },
});
