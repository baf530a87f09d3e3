const THROTTLING_CODE =
  /Throttl(?:ing|ed)|RequestLimitExceeded|TooManyRequests|SlowDown|[Rr]ateLimitExceeded|ProvisionedThroughputExceeded/;

/** Many APIs ask a client to slow down with a 400, 403 or 503 and a code of their own. */
export const isThrottled = (status: number, text: string): boolean =>
  status === 429 || (status >= 400 && THROTTLING_CODE.test(text));
