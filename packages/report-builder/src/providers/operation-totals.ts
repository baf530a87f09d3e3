import type { ApiOperation, HttpExchange } from "@tftrace/core";
import { keep, withoutQuery } from "../text.ts";

/** Where names in URLs are not told from operations, each object would get a row. */
const MAX_OPERATIONS = 2000;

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
    const { provider, resourceType, evidence } = exchange;
    const keyOf = (operation: string) => `${provider} ${resourceType} ${operation}`;
    const own = operationOf(exchange) || "unnamed requests";
    const operation = this.#totals.size < MAX_OPERATIONS || this.#totals.has(keyOf(own)) ? own : "other requests";
    let total = this.#totals.get(keyOf(operation));
    if (!total) {
      const counts = { count: 0, durationMs: 0, errors: 0, throttled: 0 };
      total = { provider, operation: keep(operation, 300), resourceType, ...counts, evidence };
      this.#totals.set(keep(keyOf(operation), Infinity), total);
    }
    total.count++;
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
