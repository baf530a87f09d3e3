import { originOf, type ProviderReader } from "@tftrace/core";
import { awsDumps } from "./dumps.ts";
import { RECEIVED, readFields, SENT } from "./fields.ts";
import { diagnose } from "./refusals.ts";
import { sieve } from "./routine.ts";

const RETRY =
  /^(?:\[aws-sdk-go\] |backend-s3[\w.-]*: )?(?:DEBUG: Retrying Request|retrying request) (.{1,100}?), attempt \d/;

export const aws: ProviderReader = {
  name: "aws",
  description: "The requests and retries of both AWS SDKs, in the provider and in the S3 backend",
  wants: [
    { startsWith: [SENT, RECEIVED, "backend-s3"] },
    { from: ["plugin"], startsWith: ["[aws-sdk-go] ", "DEBUG: Re", "retrying request "] },
  ],
  diagnose,
  skim: (record) => (record.plugin?.startsWith("terraform-provider-aws") ? sieve(record)?.rest : undefined),
  start(context) {
    const dumps = awsDumps(context);
    return {
      record(record) {
        if (readFields(record, context) || dumps.record(record)) return true;
        const [, operation] = RETRY.exec(record.message) ?? [];
        if (operation) context.emit({ kind: "retry", operation, ...originOf(record) });
        return operation !== undefined;
      },
      follow: (record) => dumps.follow(record),
      end: () => dumps.end(),
    };
  },
};
