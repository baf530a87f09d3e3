import { defineAnalyzer, defineParser, definePlugin } from "tftrace";

const TOLERATED = /^Provider "[^"]+" produced an invalid plan for (.+), but we are tolerating it/;

export const parser = defineParser({
  name: "invalid-plan",
  description: "Terraform's warning that it tolerates a provider's invalid plan",
  start: ({ emit }) => ({
    record({ level, message }) {
      const address = level === "warn" ? TOLERATED.exec(message)?.[1] : undefined;
      if (address) emit({ kind: "custom", name: "invalid-plan", data: address });
    },
  }),
});

/** A custom event means nothing to the report, so the plugin brings the analyzer that watches for it. */
export const analyzer = defineAnalyzer({
  name: "invalid-plan",
  description: "A provider's plan broke Terraform's rules, which often shows as a diff that never goes away",
  level: "note",
  watch: (event) => (event.kind === "custom" && event.name === "invalid-plan" ? event : undefined),
  analyze: ({ watched }) =>
    watched.map(({ data, line, column }) => ({
      message: `The provider's plan for ${data} was invalid, and Terraform tolerated it.`,
      addresses: [String(data)],
      evidence: [{ line, column }],
    })),
});

export default definePlugin({ name: "invalid-plan", apiVersion: 1, parsers: [parser], analyzers: [analyzer] });
