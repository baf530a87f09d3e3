import { fieldsOf, type LogRecord, originOf, type ProviderContext } from "@tftrace/core";
import { messageReader } from "../http/fields.ts";
import { onlyReads, withAwsAnswer } from "./answers.ts";
import { type Label, sieve } from "./routine.ts";

export const SENT = "HTTP Request Sent";
export const RECEIVED = "HTTP Response Received";

const MESSAGE = new RegExp(`^(?:backend-s3[\\w.-]*: )?(?:(${SENT})|${RECEIVED})`);

const requestIn = sideOf("request");
const responseIn = sideOf("response");

function sideOf(side: string) {
  const prefix = `http.${side}.header.`;
  return messageReader(`http.${side}.body`, (key) =>
    key.startsWith(prefix) ? key.slice(prefix.length).replaceAll("_", "-") : undefined,
  );
}

/** The backend's records end in no stamp of their own, but all their further lines are indented. */
const withoutConsole = (record: LogRecord): LogRecord =>
  record.message.startsWith("backend-s3") ? { ...record, body: record.body.replace(/(?:^|\n)\S.*/s, "") } : record;

function siftedAlone(record: LogRecord) {
  const sifted = sieve(record);
  return sifted?.isMixed ? undefined : sifted;
}

/** Traffic as aws-sdk-go-base logs it, for either SDK. Returns whether the record is that. */
export function readFields(logged: LogRecord, { emit, skipHeaders }: ProviderContext): boolean {
  const match = MESSAGE.exec(logged.message);
  if (!match) return false;
  const whole = withoutConsole(logged);
  const sifted = siftedAlone(whole);
  const record = sifted && skipHeaders ? { ...whole, message: sifted.rest, body: "" } : whole;
  const fields = fieldsOf(record);
  const label = (key: Label) => sifted?.label(key) ?? fields.get(key);
  const { provider, resourceType: otherType } = originOf(record);
  const callId = label("tf_req_id");
  const rpc = label("tf_rpc");
  const resourceType = label("tf_resource_type") ?? label("tf_data_source_type") ?? otherType;
  const service = fields.get("rpc.service") ?? fields.get("aws.service");
  const method = label("rpc.method") ?? fields.get("aws.operation");
  const operation = service && method ? `${service}/${method}` : service || method || undefined;
  const pairing = `${callId ?? fields.get("tf_backend.req_id")} ${operation}`;
  const status = Number(label("http.status_code"));
  if (match[1] === SENT) {
    const { headers, body } = requestIn(fields, !skipHeaders);
    const request = {
      method: label("http.method"),
      url: label("http.url"),
      headers,
      body,
      reads: onlyReads(operation),
    };
    emit({ kind: "http-request", provider, callId, rpc, resourceType, pairing, operation, request });
  } else if (status) {
    const stated = Number(label("http.duration"));
    const durationMs = stated >= 0 ? stated : undefined;
    // A header may hold an error's code.
    const { headers, body } = responseIn(fields, !skipHeaders || status >= 400);
    const response = withAwsAnswer({ status, headers, body });
    emit({ kind: "http-response", provider, callId, rpc, resourceType, pairing, durationMs, response });
  }
  return true;
}
