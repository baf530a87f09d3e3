import type { HttpMessage, LogRecord, ParserContext } from "@tftrace/core";
import { placeOf } from "../templates.ts";
import { originOf } from "./fields.ts";
import { urlOf } from "./http-fields.ts";
import { isThrottled } from "./throttling.ts";

/** The heading of a dump: the plugin SDK's, the AWS SDK's with its operation, or Azure's with its URL. */
const HEADING =
  /^(?:[\w .-]{1,40} API (Request|Response) Details:|(?:\[aws-sdk-go\] )?DEBUG: (Request|Response) (.{1,100}?) Details:|Azure\w* (Request):|Azure\w* (Response) for (\S+):(?= |$))/;
const AWS_BODY = /^\[aws-sdk-go\] (?!DEBUG:)/;
const MAX_TEXT = 16_384;

interface OpenDump {
  record: LogRecord;
  isRequest: boolean;
  dialect: "sdk" | "aws" | "azure";
  /** The operation or the URL that the heading names. */
  subject: string | undefined;
  text: string;
  /** Its last line has been seen. */
  closed: boolean;
}

const isRule = (line: string) => line.startsWith("-".repeat(20));

/** HTTP traffic logged as it went over the wire: in one record, or relayed as one record for each line. */
export class HttpDumps {
  readonly #emit: ParserContext["emit"];
  readonly #open = new Map<string | undefined, OpenDump>();

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  /** Returns whether the record is part of a dump. */
  read(record: LogRecord): boolean {
    const { message, plugin } = record;
    const heading = record.level === "trace" ? null : HEADING.exec(message);
    const open = this.#open.size > 0 ? this.#open.get(plugin) : undefined;
    if (open && !heading && this.#extend(open, message)) return true;
    if (open) this.#finish(open);
    if (!heading) return false;

    const [start, sdk, aws, operation, azureRequest, azureResponse, url] = heading;
    const text = `${message.slice(start.length)}\n${record.body}`.trim().slice(0, MAX_TEXT);
    const dump: OpenDump = {
      record,
      isRequest: (sdk ?? aws ?? azureRequest ?? azureResponse) === "Request",
      dialect: sdk ? "sdk" : aws ? "aws" : "azure",
      subject: operation ?? url,
      text,
      closed: text.includes("HTTP/"),
    };
    this.#open.set(plugin, dump);
    if (dump.closed && !awaitsBody(dump)) this.#finish(dump);
    return true;
  }

  end(): void {
    for (const dump of this.#open.values()) this.#finish(dump);
  }

  #extend(dump: OpenDump, line: string): boolean {
    if (dump.closed) {
      if (AWS_BODY.test(line)) dump.text = `${withoutRules(dump.text)}\n\n${line.replace(AWS_BODY, "")}`;
      return false;
    }
    // Azure's dumps have no last line, but their body is one line.
    dump.closed = isRule(line) || (dump.dialect === "azure" && dump.text.endsWith("\n"));
    if (dump.text.length < MAX_TEXT) dump.text += `\n${line}`;
    if (dump.closed && !awaitsBody(dump)) this.#finish(dump);
    return true;
  }

  #finish({ record, isRequest, dialect, subject, text }: OpenDump): void {
    this.#open.delete(record.plugin);
    const origin = originOf(record);
    const place = placeOf(record);
    const message = parseMessage(withoutRules(text));
    if (isRequest) {
      const [, method, target] = /\b([A-Z]{3,7}) (\S+) HTTP\/\d/.exec(text) ?? [];
      const url = urlOf(/\sHost: (\S+)/.exec(text)?.[1], target);
      const pairing = `${origin.provider} ${dialect === "azure" ? pathOf(url) : subject}`;
      const request = { method, url, ...message };
      this.#emit({ kind: "http-request", ...origin, pairing, operation: subject, request }, place);
      return;
    }
    const status = Number(/\bHTTP\/[\d.]+ (\d{3})/.exec(text)?.[1]);
    if (!status) return;
    const pairing = `${origin.provider} ${dialect === "azure" ? pathOf(subject) : subject}`;
    const response = { status, throttled: isThrottled(status, text) || undefined, ...message };
    this.#emit({ kind: "http-response", ...origin, pairing, response }, place);
  }
}

/** The AWS SDK logs a response's body as a record of its own, after the dump. */
const awaitsBody = ({ dialect, isRequest }: OpenDump) => dialect === "aws" && !isRequest;

const pathOf = (url = "") => url.replace(/^https?:\/\/[^/]+/, "");

function withoutRules(text: string): string {
  const end = text.indexOf("-".repeat(20), text.indexOf("HTTP/"));
  return text
    .slice(0, end < 0 ? undefined : end)
    .replace(/^\s*---\[[^\]]*\]-+\s*/, "")
    .replace(/: timestamp=\S+\s*$/, "")
    .trim();
}

function parseMessage(text: string): HttpMessage {
  const lines = text.split(/\r?\n/).slice(1);
  const bodyAt = lines.findIndex((line) => !/^[\w-]+: /.test(line));
  const headers = lines.slice(0, bodyAt < 0 ? undefined : bodyAt).map((line) => {
    const colon = line.indexOf(": ");
    return { name: line.slice(0, colon), value: line.slice(colon + 2) };
  });
  return { headers, body: (bodyAt < 0 ? "" : lines.slice(bodyAt).join("\n").trim()) || undefined };
}
