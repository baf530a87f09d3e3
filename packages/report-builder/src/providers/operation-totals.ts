import type { ApiOperation, HttpExchange } from "@tftrace/core";
import { keep, withoutQuery } from "../text.ts";

/** Where names in URLs are not told from operations, each object would get a row. */
const MAX_OPERATIONS = 2000;
const OTHERS = "other requests";

/** A step of a path that has a digit is taken for an id, unless it is a version. */
const operationOf = ({ operation, request: { method = "", url = "" } }: HttpExchange) =>
  operation ??
  `${method} ${withoutQuery(url)
    .replace(/^\w+:\/\//, "")
    .split("/")
    .map((step, at) => (at > 0 && /\d/.test(step) && !/^v\d/.test(step) ? "*" : step))
    .join("/")}`.trim();

/** Counts and times every request, also those past the limit of what the report keeps. */
export class OperationTotals {
  readonly #totals = new Map<string, ApiOperation>();

  get all(): ApiOperation[] {
    return [...this.#totals.values()];
  }

  asked(exchange: HttpExchange): ApiOperation {
    const total = this.#totalFor(exchange, operationOf(exchange) || "unnamed requests");
    total.count++;
    return total;
  }

  #totalFor(exchange: HttpExchange, operation: string): ApiOperation {
    const { provider, resourceType, evidence } = exchange;
    const key = `${provider} ${resourceType} ${operation}`;
    const known = this.#totals.get(key);
    if (known) return known;
    if (this.#totals.size >= MAX_OPERATIONS && operation !== OTHERS) return this.#totalFor(exchange, OTHERS);
    const total = {
      provider,
      operation: keep(operation, 300),
      resourceType,
      count: 0,
      durationMs: 0,
      errors: 0,
      throttled: 0,
      evidence,
    };
    this.#totals.set(keep(key, Infinity), total);
    return total;
  }
}

export function addToTotal(total: ApiOperation, { response, durationMs, evidence }: HttpExchange): void {
  // Answers that are paired wrongly still have the right sum.
  total.durationMs += durationMs ?? 0;
  const isSlowest = durationMs !== undefined && !response?.inferred && durationMs > (total.slowestMs ?? -1);
  if (isSlowest) Object.assign(total, { slowestMs: durationMs, evidence });
  if (response?.throttled) total.throttled++;
  else if (response && response.status >= 400 && !response.missing) total.errors++;
}
