import type { HttpMessage, LogRecord, ParserContext } from "@tftrace/core";
import { on, type Template } from "../templates.ts";
import { type Fields, fieldsOf, originOf } from "./fields.ts";
import { isThrottled } from "./throttling.ts";

/** The keys under which one logging transport puts an exchange. */
interface Dialect {
  sent: string;
  received: string;
  method: string;
  status: string;
  url(fields: Fields): string | undefined;
  operation(fields: Fields): string | undefined;
  pairing(fields: Fields): string;
  body(side: Side): string;
  /** The header that a key stands for, if any. */
  header(key: string, side: Side): string | undefined;
}

type Side = "request" | "response";

function awsOperation(fields: Fields): string | undefined {
  const service = fields.get("rpc.service") ?? fields.get("aws.service");
  return [service, fields.get("rpc.method") ?? fields.get("aws.operation")].filter(Boolean).join("/") || undefined;
}

const AWS: Dialect = {
  sent: "HTTP Request Sent",
  received: "HTTP Response Received",
  method: "http.method",
  status: "http.status_code",
  url: (fields) => fields.get("http.url"),
  operation: awsOperation,
  pairing: (fields) => `${fields.get("tf_req_id") ?? fields.get("tf_backend.req_id")} ${awsOperation(fields)}`,
  body: (side) => `http.${side}.body`,
  header: (key, side) => key.split(`http.${side}.header.`)[1]?.replaceAll("_", "-"),
};

const SDK: Dialect = {
  sent: "Sending HTTP Request",
  received: "Received HTTP Response",
  method: "tf_http_req_method",
  status: "tf_http_res_status_code",
  url: (fields) => urlOf(fields.get("Host"), fields.get("tf_http_req_uri")),
  operation: () => undefined,
  pairing: (fields) => fields.get("tf_http_trans_id") ?? "",
  body: (side) => (side === "request" ? "tf_http_req_body" : "tf_http_res_body"),
  header: (key) => (/^[A-Z]/.test(key) ? key : undefined),
};

/** A dump has no scheme. Cloud APIs are all behind TLS, so only a port or a loopback host suggests otherwise. */
export function urlOf(host: string | undefined, target: string | undefined): string | undefined {
  if (!host || !target?.startsWith("/")) return target;
  return `${/^(?:localhost|127\.)|:80(?:80)?$/.test(host) ? "http" : "https"}://${host}${target}`;
}

function messageOf(dialect: Dialect, fields: Fields, side: Side): HttpMessage {
  const headers = [...fields].flatMap(([key, value]) => {
    const name = dialect.header(key, side);
    return name ? [{ name, value }] : [];
  });
  headers.sort((a, b) => (a.name < b.name ? -1 : 1));
  return { headers, body: fields.get(dialect.body(side))?.trim() || undefined };
}

/** HTTP traffic logged as fields: by the AWS provider and backend, and by the plugin SDK's transport. */
export function httpFieldTemplates({ emit }: ParserContext): Template[] {
  function sent(dialect: Dialect, record: LogRecord) {
    const fields = fieldsOf(record);
    emit({
      kind: "http-request",
      ...originOf(record),
      pairing: dialect.pairing(fields),
      operation: dialect.operation(fields),
      request: {
        method: fields.get(dialect.method),
        url: dialect.url(fields),
        ...messageOf(dialect, fields, "request"),
      },
    });
  }

  function received(dialect: Dialect, record: LogRecord) {
    const fields = fieldsOf(record);
    const status = Number(fields.get(dialect.status));
    if (!status) return;
    const message = messageOf(dialect, fields, "response");
    const durationMs = Number(fields.get("http.duration"));
    const errorType = fields.get("http.response.header.x_amzn_errortype");
    emit({
      kind: "http-response",
      ...originOf(record),
      pairing: dialect.pairing(fields),
      durationMs: durationMs >= 0 ? durationMs : undefined,
      response: { status, throttled: isThrottled(status, `${errorType} ${message.body}`) || undefined, ...message },
    });
  }

  return [AWS, SDK].flatMap((dialect) =>
    ["", "backend-s3: "].flatMap((logger) => [
      on(logger + dialect.sent, "", (_, record) => sent(dialect, record)),
      on(logger + dialect.received, "", (_, record) => received(dialect, record)),
    ]),
  );
}
