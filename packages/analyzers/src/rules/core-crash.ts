import { defineAnalyzer } from "@tftrace/core";
import { describeCrash } from "../crash.ts";

export const coreCrash = defineAnalyzer({
  name: "core-crash",
  level: "error",
  description: "Terraform or OpenTofu itself panicked.",
  help: "This is a bug in Terraform or OpenTofu. Changes that were under way may be missing from the state, and the state may still be locked. Try a later version, and report the stack with a log from `tftrace redact`.",

  analyze: ({ run }) =>
    run.crashes
      .filter(({ origin }) => origin === "core")
      .map((crash) => ({
        message: describeCrash(run, run.tool === "opentofu" ? "OpenTofu" : "Terraform", crash),
        affected: crash.addresses,
        subject: crash.frame?.function,
        advice:
          run.walks.some(({ name }) => name === "apply" || name === "destroy") ||
          run.resources.some(({ activity, action }) => activity && action)
            ? "Compare the state with what exists before you run again: work in hand may not have been saved."
            : "Try a later version.",
        evidence: [crash.evidence],
      })),
});
