import type { Evidence } from "./common.ts";

export interface Provider {
  /** Its short name, such as `aws`. */
  name: string;
  version?: string;
  /** Totals over every call that was timed. */
  rpcs: { name: string; count: number; durationMs: number }[];
}

/** No provider line names a resource. Without `tiedBy`, `address` is the only one that was at work. */
export interface Attribution {
  provider?: string;
  address?: string;
  /**
   * What singled `address` out among several at work: its `id` or a `name` from its plan in a request, its `error`,
   * or the `elimination` of the others, by those and by when they ended.
   */
  tiedBy?: "id" | "name" | "error" | "elimination";
  /** Without `address`: the few that it could have been. */
  candidates?: string[];
  resourceType?: string;
  /** Only in older reports: `address` is a guess from times alone, and often wrong. */
  inferred?: boolean;
}

export interface ProviderCall extends Attribution {
  /** The provider's own id for it, which its requests have as well. */
  callId?: string;
  rpc: string;
  startMs?: number;
  /** Absent for a call that never returned. */
  durationMs?: number;
  failed?: boolean;
  evidence: Evidence;
}

export interface Http {
  requests: number;
  /** Responses that ask the client to slow down: 429, or another status with a throttling code. */
  throttled: number;
  /** In order of their request. Fewer than `requests` where a limit was passed. */
  exchanges: HttpExchange[];
  /** Totals over every request, with the longest `durationMs` first. */
  operations?: ApiOperation[];
}

/** The requests for one operation on behalf of one type of resource. */
export interface ApiOperation {
  provider?: string;
  /** The API's own name, or else the method and the URL with `*` for its ids. */
  operation: string;
  resourceType?: string;
  count: number;
  /** A sum, also over requests that ran side by side. */
  durationMs: number;
  /** Absent where no answer is sure to be that of its request. */
  slowestMs?: number;
  /** Refusals and failures, apart from those that are `throttled` or `missing`. */
  errors: number;
  throttled: number;
  /** The slowest request. */
  evidence: Evidence;
}

export interface HttpExchange extends Attribution {
  /** The id of the provider call that made it. */
  callId?: string;
  /** The API's own name for the call, such as `IAM/CreateRole`. */
  operation?: string;
  request: HttpRequest;
  /** Absent where none was logged. */
  response?: HttpResponse;
  startMs?: number;
  durationMs?: number;
  evidence: Evidence;
}

export interface HttpMessage {
  headers: { name: string; value: string }[];
  /** As far as it was logged, shortened. */
  body?: string;
}

export interface HttpRequest extends HttpMessage {
  method?: string;
  url?: string;
  /** It only reads, though its method is not GET or HEAD. */
  reads?: boolean;
  /** It is logged before it waits its turn in the provider, so its time is not all the API's. */
  queued?: boolean;
}

export interface HttpResponse extends HttpMessage {
  status: number;
  throttled?: boolean;
  /** It says that there is no such object, which a provider often asks on purpose. */
  missing?: boolean;
  answer?: ApiAnswer;
  /** Set where several requests were open and the log does not say which one this answers. */
  inferred?: boolean;
}

/** What a response's body comes to. */
export interface ApiAnswer {
  /** The API's name for an error, such as `DependencyViolation`. */
  code?: string;
  message?: string;
  /** The state of the object, such as `TableStatus` and `CREATING`. */
  state?: { name: string; value: string };
}

/** An error of a kind that has a known remedy. */
export interface Refusal {
  kind: "permission" | "quota" | "exists";
  /** The action that is not allowed, or the quota that is used up. */
  subject?: string;
  /** The API's own name for the call that was refused. */
  operation?: string;
  /** Who asked. */
  principal?: string;
  /** The kind of policy that does not allow it, such as `identity-based policy`. */
  policy?: string;
  /** That policy forbids it outright, so allowing it elsewhere will not help. */
  denies?: boolean;
  /** The API's own words, without what the provider put around them. */
  answer?: string;
  /** The id by which the object that exists can be imported. */
  id?: string;
}

/** A provider repeating itself: the same call after a refusal, or asking until something is ready. */
export interface Retry extends Attribution {
  kind: "throttling" | "retry" | "polling";
  /** The call that was repeated, or the state that was waited for. */
  operation?: string;
  count: number;
  /** The log does not say why each request was sent again, so the count may be off. */
  approximate?: boolean;
  /** The status or error that made it try again. */
  reason?: string;
  /** For a retry, the latest refusal. For polling, the answer that stayed the same for longest. */
  answer?: ApiAnswer;
  /** For how long polling got that answer. */
  answerMs?: number;
  /** The last answer that the log has was still that one, and the work did not succeed. */
  unresolved?: boolean;
  startMs?: number;
  endMs?: number;
  evidence: Evidence[];
}

/** A mutex inside a provider. The log never says which resource holds it. */
export interface ProviderLock {
  provider?: string;
  key: string;
  acquisitions: number;
  /** The most callers that waited at once. */
  mostWaiting: number;
  /** Wall-clock time during which at least one caller waited. */
  contendedMs?: number;
  /** Present if it was still held at the end. */
  held?: { sinceMs?: number; waiting: number; evidence: Evidence };
  evidence: Evidence;
}
