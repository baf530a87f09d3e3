import { defineAnalyzer } from "@tftrace/core";
import { describeCrash, followsInterrupt } from "../crash.ts";
import { listOf, prose } from "../wording.ts";

export const providerCrash = defineAnalyzer({
  name: "provider-crash",
  level: "error",
  description: "A provider panicked, or its process died.",
  help: "This is a bug in the provider, or the system killed it, often for lack of memory. Every resource that it was serving fails with it. Try another version of the provider, and report the stack with a log from `tftrace redact`.",

  *analyze({ run }) {
    for (const crash of run.crashes.filter(({ origin }) => origin === "provider")) {
      const { provider, addresses, evidence } = crash;
      const version = run.providers.find(({ name }) => name === provider)?.version;
      const who = provider ? `The ${provider} provider${version ? ` ${version}` : ""}` : "A plugin";
      // A provider that dies while being stopped was not set off by its work.
      const [only] = addresses.length === 1 && !followsInterrupt(run, crash) ? addresses : [];
      const struck = new Set(addresses);
      const lost = run.errors.flatMap(({ effect, address }) => (effect && address ? address : []));
      const skipped = run.resources.filter(({ blockedBy }) => blockedBy?.some((address) => struck.has(address)));
      const affected = new Set([...addresses, ...lost, ...skipped.map(({ address }) => address)]);
      yield {
        message: prose(
          describeCrash(run, who, crash),
          only && `It was working on ${only}.`,
          addresses.length > 1 &&
            !followsInterrupt(run, crash) &&
            `It was working on ${listOf(addresses)}; the log does not say which one set it off.`,
        ),
        addresses: only ? [only] : [],
        affected: [...affected].filter((address) => address !== only),
        subject: provider,
        advice: `Try another version of ${provider ? "the provider" : "it"}, and check what it left half-made.`,
        source: run.resources.find(({ address }) => address === only)?.source,
        evidence: [evidence],
      };
    }
  },
});
