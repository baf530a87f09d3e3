import type { HttpMessage, HttpResponse, LogEvent, Report } from "@tftrace/core";
import { keepHarmlessValues } from "./http-bodies.ts";
import { classifyName } from "./names.ts";
import { isLiteral, isStandIn } from "./values.ts";

interface Masker {
  mask(text: string): string;
  placeholder(value: string): string;
}

/** Fields that hold tftrace's own words, never the log's. */
const OWN_WORDS = new Set(
  "action activity form kind level origin outcome reporter rule startedAt state status tool".split(" "),
);

const SETTING_FLAG = /^--?(?:var|backend-config)$/;
const JOINED_SETTING = /^(--?(?:var|backend-config)=[^=]+=)(.*)$/s;
const SETTING = /^([^=]+=)(.*)$/s;

function maskArguments(items: readonly string[], masker: Masker): string[] {
  return items.map((item, index) => {
    const [, name, value] = (SETTING_FLAG.test(items[index - 1] ?? "") ? SETTING : JOINED_SETTING).exec(item) ?? [];
    return name && value && !isStandIn(value) ? name + masker.placeholder(value) : item;
  });
}

function maskMessage(message: HttpMessage & Partial<HttpResponse>, masker: Masker): void {
  for (const header of message.headers) {
    if (classifyName(header.name) !== "secret") continue;
    const prefix = `${header.name}: `;
    const masked = masker.mask(prefix + header.value).slice(prefix.length);
    header.value = isStandIn(masked) || isLiteral(masked) ? masked : masker.placeholder(header.value);
  }
  // An error's text is the answer, so only what looks like a secret is taken out of it.
  const isError = (message.status ?? 0) >= 400 || message.throttled;
  if (message.body !== undefined && !isError) message.body = keepHarmlessValues(masker.mask(message.body));
}

const isContainer = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;

/** Every string is masked unless its field is known to be safe, so that a new field is covered from the start. */
export function maskStrings(root: unknown, masker: Masker): void {
  const masked = new Map<string, string>();
  const maskOnce = (text: string) => {
    let result = masked.get(text);
    if (result === undefined) {
      result = masker.mask(text);
      masked.set(text, result);
    }
    return result;
  };
  const pending = [root];
  while (pending.length > 0) {
    const container = pending.pop();
    if (Array.isArray(container)) {
      container.forEach((item, index) => {
        if (typeof item === "string") container[index] = maskOnce(item);
        else pending.push(item);
      });
    } else if (isContainer(container)) {
      for (const key in container) {
        const value = container[key];
        if (typeof value === "object") pending.push(value);
        else if (typeof value === "string" && !OWN_WORDS.has(key)) container[key] = maskOnce(value);
      }
    }
  }
}

export function maskReport(report: Report, masker: Masker): Report {
  for (const run of report.runs) {
    if (run.arguments) run.arguments = maskArguments(run.arguments, masker);
    for (const { request, response } of run.http?.exchanges ?? []) {
      maskMessage(request, masker);
      if (response) maskMessage(response, masker);
    }
  }
  maskStrings(report.runs, masker);
  return report;
}

/** A plugin's data may have any fields, and their names may be all that gives a secret away. */
const maskData = (data: unknown, masker: Masker): unknown =>
  JSON.parse(JSON.stringify(data), (name, value) => {
    if (typeof value !== "string" || isStandIn(value)) return value;
    return classifyName(name) === "secret" ? masker.placeholder(value) : masker.mask(value);
  });

export function maskEvent(event: LogEvent, masker: Masker): LogEvent {
  if (event.kind === "command") event.arguments = maskArguments(event.arguments, masker);
  if (event.kind === "http-request") maskMessage(event.request, masker);
  if (event.kind === "http-response") maskMessage(event.response, masker);
  maskStrings(event, masker);
  if (event.kind === "custom" && event.data !== undefined) event.data = maskData(event.data, masker);
  return event;
}

/** The parts of a report in which a secret shows itself as one, written as a log would have them. */
export function* revealingTexts(report: Report): Iterable<string> {
  for (const run of report.runs) {
    yield JSON.stringify(run.arguments ?? []);
    for (const { summary, detail = "" } of run.errors) yield `${summary}\n${detail}`;
    for (const { evidence } of run.secrets) for (const { text = "" } of evidence) yield text;
    for (const { request, response } of run.http?.exchanges ?? []) {
      yield request.url ?? "";
      for (const { headers, body = "" } of response ? [request, response] : [request]) {
        yield* headers.map(({ name, value }) => `${name}: ${value}`);
        yield body;
      }
    }
  }
}
