import type { HttpExchange, HttpMessage, HttpRequest, HttpResponse } from "@tftrace/core";
import { obtain } from "@tftrace/report-builder";
import { reduceBody, reduceHeader, reduceUrl } from "./http-bodies.ts";
import type { Masker } from "./masker.ts";
import { isStandIn } from "./placeholders.ts";

/** Whatever such a header holds is a credential, even a plain word. */
const CREDENTIAL_HEADER = /authorization|cookie/i;

function maskHeader(name: string, value: string, masker: Masker): string {
  const masked = masker.maskNamed(name, value);
  return CREDENTIAL_HEADER.test(name) && !isStandIn(masked) ? masker.placeholder(value) : reduceHeader(name, masked);
}

export const isBare = ({ headers, body }: HttpMessage) => headers.length === 0 && body === undefined;

/** Masks requests and answers. Most of their URLs and headers come many times over, and are searched once. */
export class Messages {
  readonly #masker: Masker;
  readonly #urls = new Map<string, string>();
  readonly #headers = new Map<string, Map<string, string>>();

  constructor(masker: Masker) {
    this.#masker = masker;
  }

  maskExchange(exchange: HttpExchange): HttpExchange {
    const request = this.mask(exchange.request);
    const response = exchange.response && this.mask(exchange.response);
    // A summary keeps only a request's URL, which seldom needs a copy.
    if (request === exchange.request && response === exchange.response) return exchange;
    return { ...exchange, request, ...(response && { response }) };
  }

  mask<Message extends HttpRequest & Partial<HttpResponse>>(message: Message): Message {
    const { body, status = 0, throttled = false } = message;
    const headers = message.headers.map(({ name, value }) => ({ name, value: this.#header(name, value) }));
    const url = message.url && this.#url(message.url);
    if (url === message.url && isBare(message)) return message;
    return {
      ...message,
      headers,
      ...(url && { url }),
      ...(body && { body: reduceBody(body, { isError: status >= 400 || throttled }) }),
    };
  }

  #url(url: string): string {
    return obtain(this.#urls, url, () => reduceUrl(this.#masker.mask(url)));
  }

  #header(name: string, value: string): string {
    const values = obtain(this.#headers, name, () => new Map());
    return obtain(values, value, () => maskHeader(name, value, this.#masker));
  }
}
