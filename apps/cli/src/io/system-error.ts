import { getSystemErrorMap } from "node:util";

/** `no space left on device`, for an error from the operating system. */
export function describeSystemError(error: unknown): string | undefined {
  if (!(error instanceof Error && "syscall" in error && "errno" in error && typeof error.errno === "number")) {
    return undefined;
  }
  const [code, description = error.message] = getSystemErrorMap().get(error.errno) ?? [];
  return code === "EISDIR" ? "it is a folder." : `${description}.`;
}

export const hasCode = (error: unknown, code: string): error is Error =>
  error instanceof Error && "code" in error && error.code === code;

export const isMissingFile = (error: unknown): boolean => hasCode(error, "ENOENT");

/** The reader of our output has gone, as `head` does once it has enough. */
export const isClosedPipe = (error: unknown): boolean => hasCode(error, "EPIPE");
