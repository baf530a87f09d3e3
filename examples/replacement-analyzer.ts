import { defineAnalyzer, definePlugin } from "tftrace";

export const replacement = defineAnalyzer({
  name: "replacement",
  description: "A resource is destroyed and made again",
  level: "warning",
  *analyze({ run }) {
    for (const { address, action, evidence, source } of run.resources) {
      if (action !== "replace") continue;
      yield {
        message: `${address} is replaced, so whatever it holds is lost.`,
        advice: "If it holds data, give it `lifecycle { prevent_destroy = true }`.",
        addresses: [address],
        evidence: [evidence],
        source,
      };
    }
  },
});

export default definePlugin({ name: "replacement", apiVersion: 1, analyzers: [replacement] });
