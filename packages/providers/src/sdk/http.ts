import {
  fieldsOf,
  type HttpRequest,
  type HttpResponse,
  type LogRecord,
  originOf,
  type ProviderContext,
  type ProviderHandler,
  type ProviderReader,
  type RecordFilter,
} from "@tftrace/core";
import { type AnswerForm, COMMON_FORM, withAnswer } from "../http/answer.ts";
import { Dumps } from "../http/dumps.ts";
import { messageReader } from "../http/fields.ts";
import { isRule, parseRequest, parseResponse, urlOf } from "../http/wire.ts";
import { placeOf } from "../text.ts";

/** What is known of the API behind a provider that logs through the SDK. */
export interface Api {
  answers: AnswerForm;
  /** It is only ever reached through TLS. */
  secure?: boolean;
  /** Its provider logs a request first, and then holds it back to keep a pace. */
  queues?: boolean;
  operationOf?(request: HttpRequest): string | undefined;
  objectIdOf?(request: HttpRequest): string | undefined;
  objectPathOf?(request: HttpRequest): string | undefined;
  objectPathsIn?(response: HttpResponse): string[];
  pollAt?(response: HttpResponse): string | undefined;
}

const SENT = "Sending HTTP Request";
const RECEIVED = "Received HTTP Response";
/** Vault's copy of the transport puts its level first, and may add an id. */
const HEADING = /^(?:\[DEBUG\] )?(?:\[([\da-f-]{36})\] )?([\w .-]{1,40}) API (Request|Response) Details:/;

/** The records of the SDK's transports, from these providers or from any. */
export const sdkTraffic = (providers?: readonly string[]): RecordFilter[] => [
  { providers, startsWith: [SENT, RECEIVED] },
  {
    providers,
    from: ["plugin"],
    levels: ["debug", "info"],
    // What both headings share, which takes one search of each message instead of two.
    includes: ["API Re"],
  },
];

const headerOf = (key: string) => (/^[A-Z]/.test(key) ? key : undefined);
const requestIn = messageReader("tf_http_req_body", headerOf);
const responseIn = messageReader("tf_http_res_body", headerOf);

/** Reads both transports: the newer logs fields, and the older a dump with nothing to pair it by. */
export function readSdkTraffic({ emit }: ProviderContext, api: Api): Required<ProviderHandler> {
  function sent(record: LogRecord, request: HttpRequest, transaction?: string) {
    const origin = originOf(record);
    const pairing = transaction ?? `${origin.provider}`;
    const about = {
      operation: api.operationOf?.(request),
      objectId: api.objectIdOf?.(request),
      objectPath: api.objectPathOf?.(request),
    };
    if (api.queues) request.queued = true;
    emit({ kind: "http-request", ...origin, pairing, ...about, request }, placeOf(record));
  }

  function received(record: LogRecord, logged: HttpResponse | undefined, transaction?: string) {
    if (!logged?.status) return;
    const origin = originOf(record);
    const pairing = transaction ?? `${origin.provider}`;
    const response = withAnswer(logged, api.answers);
    const about = { pollAt: api.pollAt?.(response), objectPaths: api.objectPathsIn?.(response) };
    emit({ kind: "http-response", ...origin, pairing, ...about, response }, placeOf(record));
  }

  const dumps = new Dumps(HEADING, ([id, name, side]) => ({
    endsWith: isRule,
    finish({ record, text }) {
      // Vault's bodies are the secrets themselves, under any name.
      const shown = name === "Vault" ? { body: undefined } : {};
      const response = side === "Response" ? parseResponse(text) : undefined;
      if (side === "Request") sent(record, Object.assign(parseRequest(text, api.secure), shown), id);
      else received(record, response && Object.assign(response, shown), id);
    },
  }));

  return {
    record(record) {
      const isRequest = record.message.startsWith(SENT);
      if (!isRequest && !record.message.startsWith(RECEIVED)) return dumps.record(record);
      const fields = fieldsOf(record);
      const transaction = fields.get("tf_http_trans_id");
      if (isRequest) {
        const method = fields.get("tf_http_req_method");
        const url = urlOf(fields.get("Host"), fields.get("tf_http_req_uri"), api.secure);
        sent(record, { method, url, ...requestIn(fields) }, transaction);
      } else {
        const status = Number(fields.get("tf_http_res_status_code"));
        received(record, { status, ...responseIn(fields) }, transaction);
      }
      return true;
    },
    follow: (record) => dumps.follow(record),
    end: () => dumps.end(),
  };
}

export const sdkHttp: ProviderReader = {
  name: "sdk-http",
  description: "HTTP traffic as the plugin SDK's transports log it, for any provider",
  wants: sdkTraffic(),
  start: (context) => readSdkTraffic(context, { answers: COMMON_FORM }),
};
