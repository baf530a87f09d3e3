import { originOf, type ProviderReader } from "@tftrace/core";
import { COMMON_FORM } from "./http/answer.ts";
import { readSdkTraffic, sdkTraffic } from "./sdk/http.ts";
import { goDurationMs } from "./text.ts";

const SLEEPING = /^(?:Rate limit (\d+) reached|Abuse detection mechanism triggered), sleeping for (\S+)/;

/** Its queue and its retries lie below the transport that logs, so no refusal for a rate limit is among the dumps. */
export const github: ProviderReader = {
  name: "github",
  description: "The requests of the github provider, and its pauses at a rate limit",
  wants: [{ providers: ["github"], startsWith: ["Rate limit ", "Abuse detection "] }, ...sdkTraffic(["github"])],
  start(context) {
    const traffic = readSdkTraffic(context, { answers: COMMON_FORM, queues: true });
    return {
      ...traffic,
      record(record) {
        const [, limit, wait] = SLEEPING.exec(record.message) ?? [];
        if (wait === undefined) return traffic.record(record);
        const reason = limit ? `reaching the rate limit of ${limit} requests` : "reaching a secondary rate limit";
        // The limit may have been reset by the time of the line.
        const waitMs = wait.startsWith("-") ? 0 : goDurationMs(wait);
        context.emit({ kind: "retry", operation: "a request", reason, throttled: true, waitMs, ...originOf(record) });
        return true;
      },
    };
  },
};
