import type { LogRecord } from "../model/record.ts";

/** Readers and finders ask for the same record in turn, and each join would copy it. */
let last = { message: "", body: "", text: "" };

/** A record's message with its further lines. */
export function fullTextOf({ message, body }: Pick<LogRecord, "message" | "body">): string {
  if (body === "") return message;
  if (last.body !== body || last.message !== message) last = { message, body, text: `${message}\n${body}` };
  return last.text;
}
