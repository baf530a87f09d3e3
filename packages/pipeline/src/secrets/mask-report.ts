import type { HttpExchange, HttpMessage, LogEvent, OpenProvisioner, Report, Run } from "@tftrace/core";
import { isShelved, reviseRun } from "@tftrace/report-builder";
import { isBare, Messages } from "./http-messages.ts";
import { mapStrings, maskInTurn, maskStrings } from "./mask-strings.ts";
import type { Masker } from "./masker.ts";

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

const maskOutput = (open: OpenProvisioner, masker: Masker): OpenProvisioner =>
  open.lastOutput ? { ...open, lastOutput: masker.maskTrimmed(open.lastOutput) } : open;

function maskByPlace(run: Run, masker: Masker): Run {
  const { arguments: items, http, openProvisioners } = run;
  const messages = new Messages(masker);
  return reviseRun(run, {
    ...(items && { arguments: maskArguments(items, masker) }),
    ...(http && { http: { ...http, exchanges: http.exchanges.map((each) => messages.maskExchange(each)) } }),
    ...(openProvisioners && { openProvisioners: openProvisioners.map((each) => maskOutput(each, masker)) }),
  });
}

export function maskReport(report: Report, masker: Masker): Report {
  const runs = report.runs.map((run) => maskByPlace(run, masker));
  return { ...report, runs: runs.some(isShelved) ? maskInTurn(runs, masker, reviseRun) : maskStrings(runs, masker) };
}

const bare = <Message extends HttpMessage>(message: Message): Message =>
  isBare(message) ? message : { ...message, headers: [], body: undefined };

export function withoutHttpContent(report: Report): Report {
  const strip = (exchange: HttpExchange): HttpExchange => ({
    ...exchange,
    request: bare(exchange.request),
    response: exchange.response && bare(exchange.response),
  });
  const runs = report.runs.map((run) =>
    reviseRun(run, { http: run.http && { ...run.http, exchanges: run.http.exchanges.map(strip) } }),
  );
  return { ...report, runs };
}

function* exchangesOf(runs: readonly Run[]): Iterable<HttpExchange> {
  for (const { http } of runs) yield* http?.exchanges ?? [];
}

/** A saved report comes without its log, so the parts that masking cuts out must first give their secrets away. */
export function studyExchanges(runs: readonly Run[], masker: Masker): void {
  for (const { request, response } of exchangesOf(runs)) {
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
      return { ...event, request: new Messages(masker).mask(event.request) };
    case "http-response":
      return { ...event, response: new Messages(masker).mask(event.response) };
    case "provisioner":
      return event.output ? { ...event, output: masker.maskTrimmed(event.output) } : event;
    case "custom":
      // A plugin's data may have any fields, and their names may be all that gives a secret away.
      return { ...event, data: mapStrings(event.data, (text, name) => masker.maskNamed(name, masker.mask(text))) };
    default:
      return event;
  }
}

export const maskEvent = (event: LogEvent, masker: Masker): LogEvent =>
  mapStrings(maskEventByPlace(event, masker), (text) => masker.mask(text));
