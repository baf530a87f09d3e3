export type ErrorCode = "usage" | "input" | "limit" | "plugin" | "output";

/** A failure that the user can act on. Its message names the cause and needs no stack trace. */
export class TftraceError extends Error {
  override readonly name = "TftraceError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
