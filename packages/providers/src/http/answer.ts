import type { ApiAnswer, HttpResponse } from "@tftrace/core";

/** Where one API puts things in its answers. Logged bodies are often cut short, so they are searched and not parsed. */
export interface AnswerForm {
  /** Each has the error's code as its one group. The first that matches counts. */
  codes: readonly RegExp[];
  /** The codes that ask a client to slow down, whatever their status. */
  throttling: RegExp;
  /** Global, with a field's name and its value as its groups. */
  states: RegExp;
  /** The state in a body that has no names for its fields. */
  unnamedState?(body: string): ApiAnswer["state"];
}

const MAX_MESSAGE = 400;
const JSON_MESSAGE = /"(?:message|errorMessage|error_description|detail)"\s*:\s*"([^"\\]*(?:\\.[^"\\]*)*)/i;
const XML_MESSAGE = /<Message>([^<]*)/;
const MISSING = /NotFound|NoSuch|NotExist|NonExistent/;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', "#34": '"', apos: "'", "#39": "'" };
const ON_ITS_WAY = /ing\b|ing_|pending|progress|^un/i;

export const COMMON_FORM: AnswerForm = {
  codes: [/"(?:code|errorCode|error_code|error)"\s*:\s*"([\w.:-]{1,80})"/i, /<Code>([\w.:-]{1,80})</],
  throttling: /Throttl(?:ing|ed)|RequestLimitExceeded|TooManyRequests|SlowDown|rate_?limit_?exceeded/i,
  states: /["<](\w{0,40}(?:[Ss]tatus|[Ss]tate))(?:>|"\s*:\s*")([A-Za-z][A-Za-z_-]{1,39})["<]/g,
};

/** The response with what its body says. */
export function withAnswer(response: HttpResponse, form: AnswerForm, statedCode?: string): HttpResponse {
  const { status, body = "" } = response;
  if (status < 400) {
    const state = stateIn(body, form) ?? form.unnamedState?.(body);
    return state ? Object.assign({}, response, { answer: { state } }) : response;
  }
  const code = statedCode || form.codes.map((pattern) => pattern.exec(body)?.[1]).find(Boolean);
  const message = messageIn(body);
  const throttled = status === 429 || form.throttling.test(code ?? body) || undefined;
  const missing = status === 404 || (status < 500 && MISSING.test(code ?? "")) || undefined;
  return Object.assign({}, response, { throttled, missing, answer: code || message ? { code, message } : undefined });
}

function messageIn(body: string): string | undefined {
  const message =
    JSON_MESSAGE.exec(body)?.[1]?.replace(/\\(?:u([\da-f]{4})|([nrt])|(.))/gi, (_, code, space, plain) =>
      code ? String.fromCharCode(Number.parseInt(code, 16)) : space ? " " : plain,
    ) ?? XML_MESSAGE.exec(body)?.[1]?.replace(/&(#?\w+);/g, (entity, name) => ENTITIES[name] ?? entity);
  const line = message?.replace(/\s+/g, " ").trim();
  // A cut inside a word could leave part of a secret, which nothing would then recognise.
  return line && line.length > MAX_MESSAGE
    ? `${line.slice(0, line.lastIndexOf(" ", MAX_MESSAGE) + 1)}…`
    : line || undefined;
}

/** An object's parts have states too. What is waited for is the outermost that is on its way. */
function stateIn(body: string, { states }: AnswerForm): ApiAnswer["state"] {
  // `matchAll` would copy the pattern for each answer.
  const all: RegExpExecArray[] = [];
  for (let match = states.exec(body); match; match = states.exec(body)) all.push(match);
  if (all.length === 0) return undefined;
  const moving = all.filter(([, , value = ""]) => ON_ITS_WAY.test(value));
  // Which of several settled states a provider waits on cannot be told.
  if (moving.length === 0 && all.length > 1) return undefined;
  const [, name, value] = outermost(moving, body) ?? all[0] ?? [];
  return name && value ? { name, value } : undefined;
}

const NESTING = /[{[]|<\w[^<>]*[^/<>]>|<\w>|([}\]]|<\/)/g;

function outermost(matches: RegExpExecArray[], body: string): RegExpExecArray | undefined {
  if (matches.length < 2) return matches[0];
  let depth = 0;
  const depths = matches.map(({ index }, at) => {
    for (const [, closes] of body.slice(matches[at - 1]?.index ?? 0, index).matchAll(NESTING)) depth += closes ? -1 : 1;
    return depth;
  });
  return matches[depths.indexOf(Math.min(...depths))];
}
