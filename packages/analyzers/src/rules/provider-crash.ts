import { type Crash, defineAnalyzer, parseVertex, type RunError } from "@tftrace/core";
import { describeCrash, followsInterrupt, MEMORY_ADVICE, START_ADVICE } from "../crash.ts";
import { setUpInHand } from "../open-work.ts";
import { type Facts, listOf, prose } from "../wording.ts";

export const providerCrash = defineAnalyzer({
  name: "provider-crash",
  level: "error",
  description: "A provider panicked, ran out of memory or never started, or its process died.",
  help: "This is a bug in the provider, or the system killed it, often for lack of memory. Every resource that it was serving fails with it. Try another version of the provider, and report the stack with a log from `tftrace redact`.",

  *analyze({ run }) {
    for (const crash of run.crashes.filter(({ origin }) => origin === "provider")) {
      const { provider, addresses, evidence } = crash;
      const version = run.providers.find(({ name }) => name === provider)?.version;
      const who = provider ? `The ${provider} provider${version ? ` ${version}` : ""}` : unnamedPlugin(addresses);
      // A provider that dies while being stopped was not set off by its work.
      const [only] = addresses.length === 1 && !followsInterrupt(run, crash) ? addresses : [];
      const culprit = crash.cause ? undefined : only;
      const errors = errorsFrom(run, crash);
      const lost = [...new Set(errors.flatMap(({ address }) => address ?? []))];
      const struck = new Set([...addresses, ...lost]);
      const skipped = run.resources.filter(({ blockedBy }) => blockedBy?.some((address) => struck.has(address)));
      const affected = new Set([...struck, ...skipped.map(({ address }) => address)]);
      yield {
        message: prose(
          describeCrash(run, who, crash),
          !crash.frame && unansweredCall(errors),
          addresses.length === 0 && setUpInHand(run),
          addresses.length === 0 && lost.length > 0 && `Failed as a result: ${listOf(lost)}.`,
          only && `It was working on ${only}.`,
          addresses.length > 1 &&
            !followsInterrupt(run, crash) &&
            `It was working on ${listOf(addresses)}${crash.cause ? "" : "; the log does not say which one set it off"}.`,
        ),
        addresses: culprit ? [culprit] : [],
        affected: [...affected].filter((address) => address !== culprit),
        subject: provider,
        advice: adviceOnCrash(crash),
        source: run.resources.find(({ address }) => address === only)?.source,
        evidence: [evidence],
      };
    }
  },
});

const prefixOf = (address: string) => parseVertex(address).type?.split("_", 1)[0];

/** Beside another crash or an interrupt, only its resource tells which of them an error follows from. */
function errorsFrom({ errors, crashes, interrupt }: Facts, { provider, addresses }: Crash): RunError[] {
  const inHand = new Set(addresses);
  const isOwn = (address: string) => inHand.has(address) || (!interrupt && prefixOf(address) === provider);
  const isAlone = crashes.length === 1 && !interrupt;
  return errors.filter(({ effect, address }) => effect && (isAlone || (address !== undefined && isOwn(address))));
}

function unansweredCall(errors: readonly RunError[]): string | undefined {
  const calls = errors.flatMap(({ detail = "" }) => /respond to the\s+\S+\.(\w+)\s+call/.exec(detail)?.[1] ?? []);
  return calls.length > 0 ? `It did not respond to ${listOf([...new Set(calls)])}.` : undefined;
}

/** A type's prefix is not always its provider's name, so this claims only the prefix. */
function unnamedPlugin(addresses: readonly string[]): string {
  const [prefix, ...others] = new Set(addresses.map(prefixOf));
  return prefix && others.length === 0 ? `The provider of the ${prefix} resources` : "A plugin";
}

function adviceOnCrash({ provider, cause, starting, message }: Crash): string {
  if (cause === "terminated") return "Find out what sent the signal, and check what was left half-made.";
  if (starting && cause !== "out-of-memory") return START_ADVICE;
  if (cause) return MEMORY_ADVICE;
  if (!message)
    return "Look for its stack further on, or with TF_LOG=debug. Without one, it may have run out of memory.";
  return `Try another version of ${provider ? "the provider" : "it"}, and check what it left half-made.`;
}
