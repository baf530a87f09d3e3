import { fieldsOf, type LogRecord, originOf, type ProviderReader } from "@tftrace/core";
import { SDK_LABELS, SDK_ROUTINE } from "./routine.ts";
import { sieveFor } from "./sieve.ts";

const RECEIVED = "Received request";
const SERVED = "Served request";
const DIAGNOSTIC = "Response contains error diagnostic";
const CALL = new RegExp(`^(?:${RECEIVED}|${SERVED})(?::|$)`);

/** Only its rest is used, from which the labels are cut too. */
const sieve = sieveFor(SDK_ROUTINE, SDK_LABELS);

/** A line bears the time at which Terraform relayed it, and ends with that at which the provider wrote it. */
function relayMs({ message, time, utcOffsetMinutes, json }: LogRecord): number | undefined {
  const label = "timestamp=";
  const stamp = json ? String(json.timestamp) : message.slice(message.lastIndexOf(label) + label.length);
  if (time === undefined || utcOffsetMinutes === undefined || !/^"?\d{4}-/.test(stamp)) return undefined;
  const lag = time - utcOffsetMinutes * 60_000 - Date.parse(stamp.replaceAll('"', ""));
  return lag >= 0 ? lag : undefined;
}

export const protocol: ProviderReader = {
  name: "plugin-protocol",
  description: "The calls that a provider serves, and the errors that it answers with",
  wants: [{ from: ["plugin"], startsWith: [RECEIVED, SERVED, DIAGNOSTIC] }],
  skim: (record) => sieve(record)?.rest,
  start: ({ emit }) => ({
    record(record) {
      const { message, json } = record;
      const { rpc, ...origin } = originOf(record);
      if (message.startsWith(DIAGNOSTIC)) {
        const fields = fieldsOf(record);
        const summary = fields.get("diagnostic_summary");
        const detail = fields.get("diagnostic_detail") || undefined;
        if (summary) emit({ kind: "error", reporter: "provider", summary, detail, ...origin });
        return true;
      }
      if (!rpc || !CALL.test(message)) return false;
      // The line is deferred, so a panic logs it too as it unwinds.
      const failed = String(json?.["@caller"] ?? message).includes("runtime/panic.go") || undefined;
      if (message.startsWith(RECEIVED)) emit({ kind: "call-started", rpc, ...origin });
      else emit({ kind: "call-ended", rpc, failed, relayMs: relayMs(record), ...origin });
      return true;
    },
  }),
};
