import type { HttpExchange, HttpMessage, HttpRequest, HttpResponse, LogEvent, Report, Run } from "@tftrace/core";
import { reduceBody, reduceHeader, reduceUrl } from "./http-bodies.ts";
import { mapStrings, maskStrings } from "./mask-strings.ts";
import type { Masker } from "./masker.ts";
import { isStandIn } from "./placeholders.ts";

/** Finders see them as one list, because a flag says what the next one is. If one breaks that list, none is kept. */
function maskArguments(items: readonly string[], masker: Masker): string[] {
  const text = JSON.stringify(items);
  const masked = masker.mask(text, masker.study(text));
  try {
    return JSON.parse(masked);
  } catch {
    return items.map((item, index) => (index === 0 ? item : masker.placeholder(item)));
  }
}

/** Whatever such a header holds is a credential, even a plain word. */
const CREDENTIAL_HEADER = /authorization|cookie/i;

function maskHeader({ name, value }: HttpRequest["headers"][number], masker: Masker) {
  const masked = masker.maskNamed(name, value);
  return {
    name,
    value: CREDENTIAL_HEADER.test(name) && !isStandIn(masked) ? masker.placeholder(value) : reduceHeader(name, masked),
  };
}

const isBare = ({ headers, body }: HttpMessage) => headers.length === 0 && body === undefined;

function maskMessage<Message extends HttpRequest & Partial<HttpResponse>>(message: Message, masker: Masker): Message {
  const { headers, body, url, status = 0, throttled = false } = message;
  if (!url && isBare(message)) return message;
  return {
    ...message,
    headers: headers.map((header) => maskHeader(header, masker)),
    ...(url && { url: reduceUrl(masker.mask(url)) }),
    ...(body && { body: reduceBody(body, { isError: status >= 400 || throttled }) }),
  };
}

const maskExchange = (exchange: HttpExchange, masker: Masker): HttpExchange => ({
  ...exchange,
  request: maskMessage(exchange.request, masker),
  ...(exchange.response && { response: maskMessage(exchange.response, masker) }),
});

/** A summary keeps only a request's URL, which most share with others. That is searched once, and seldom needs a copy. */
function maskExchanges(exchanges: readonly HttpExchange[], masker: Masker): HttpExchange[] {
  const harmless = new Set<string | undefined>();
  return exchanges.map((exchange) => {
    const { request, response } = exchange;
    if (harmless.has(request.url) && isBare(request) && (!response || isBare(response))) return exchange;
    const masked = maskExchange(exchange, masker);
    if (masked.request.url === request.url) harmless.add(request.url);
    return masked;
  });
}

const maskByPlace = (run: Run, masker: Masker): Run => ({
  ...run,
  ...(run.arguments && { arguments: maskArguments(run.arguments, masker) }),
  ...(run.http && { http: { ...run.http, exchanges: maskExchanges(run.http.exchanges, masker) } }),
});

export function maskReport(report: Report, masker: Masker): Report {
  const runs = report.runs.map((run) => maskByPlace(run, masker));
  return { ...report, runs: maskStrings(runs, masker) };
}

const bare = <Message extends HttpMessage>(message: Message): Message =>
  isBare(message) ? message : { ...message, headers: [], body: undefined };

export function withoutHttpContent(report: Report): Report {
  const strip = (exchange: HttpExchange): HttpExchange => ({
    ...exchange,
    request: bare(exchange.request),
    response: exchange.response && bare(exchange.response),
  });
  const runs = report.runs.map((run) => ({
    ...run,
    http: run.http && { ...run.http, exchanges: run.http.exchanges.map(strip) },
  }));
  return { ...report, runs };
}

/** A saved report comes without its log, so the parts that masking cuts out must first give their secrets away. */
export function studyExchanges(runs: readonly Run[], masker: Masker): void {
  for (const { request, response } of runs.flatMap((run) => run.http?.exchanges ?? [])) {
    masker.study(request.url ?? "");
    for (const { headers, body = "" } of response ? [request, response] : [request]) {
      for (const { name, value } of headers) masker.study(`${name}: ${value}`);
      masker.study(body);
    }
  }
}

function maskEventByPlace(event: LogEvent, masker: Masker): LogEvent {
  switch (event.kind) {
    case "command":
      return { ...event, arguments: maskArguments(event.arguments, masker) };
    case "http-request":
      return { ...event, request: maskMessage(event.request, masker) };
    case "http-response":
      return { ...event, response: maskMessage(event.response, masker) };
    case "custom":
      // A plugin's data may have any fields, and their names may be all that gives a secret away.
      return { ...event, data: mapStrings(event.data, (text, name) => masker.maskNamed(name, masker.mask(text))) };
    default:
      return event;
  }
}

export const maskEvent = (event: LogEvent, masker: Masker): LogEvent =>
  mapStrings(maskEventByPlace(event, masker), (text) => masker.mask(text));
