import type { ApiAnswer, Retry } from "../model/provider.ts";
import { formatDuration } from "./format.ts";

const joined = (first: string, separator: string, second = "") =>
  first && second ? first + separator + second : first || second;

/** What an API said, in a line: `HTTP 400 DependencyViolation: The subnet is in use`, or `HTTP 200, TableStatus CREATING`. */
export function describeAnswer({ status, answer = {} }: { status?: number; answer?: ApiAnswer | undefined }): string {
  const { code, message, state } = answer;
  const error = joined(status ? `HTTP ${status}` : "", " ", code);
  return joined(joined(error, ", ", state && `${state.name} ${state.value}`), ": ", message);
}

/**
 * Why a request was repeated: `HTTP 400 DependencyViolation: The subnet is in use`, or
 * `TableStatus has been CREATING for 2m 05s`. Empty where the log does not say.
 */
export function describeRetryCause(retry: Retry, resolutionMs?: number): string {
  const { kind, reason, answer, answerMs, unresolved } = retry;
  if (kind !== "polling") return [reason, describeAnswer({ answer })].filter(Boolean).join(answer?.code ? " " : ": ");
  const what = answer?.state?.value ?? answer?.code;
  if (what === undefined) return "";
  const lasting = answerMs ? ` for ${formatDuration(answerMs, resolutionMs)}` : "";
  const remark = answer?.state && answer.message ? ` (${answer.message})` : "";
  return `${answer?.state?.name ?? "the answer"} ${unresolved ? "has been" : "was"} ${what}${lasting}${remark}`;
}
