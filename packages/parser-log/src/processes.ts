import { type CrashCause, type LogRecord, type ParserContext, parseProviderBinary } from "@tftrace/core";
import { on, type Template } from "./templates.ts";

const SIGNALS = new Map<unknown, CrashCause>([
  ["signal: killed", "killed"],
  ["signal: terminated", "terminated"],
  ["signal: interrupt", "terminated"],
  ["signal: hangup", "terminated"],
]);

/** Core's lines on the starting and ending of provider processes. */
export function processTemplates({ emit }: ParserContext): Template[] {
  const providerOf = ({ json, message }: LogRecord) =>
    parseProviderBinary(String(json?.path ?? json?.plugin ?? message));

  function started(_: unknown, record: LogRecord) {
    const provider = providerOf(record);
    if (provider) emit({ kind: "provider", ...provider, state: "started" });
  }

  function exited(_: unknown, record: LogRecord) {
    const provider = providerOf(record);
    if (!provider) return;
    emit({ kind: "provider", ...provider, state: "exited" });
    const error = record.json ? record.json.error : / error="([^"]+)"/.exec(record.message)?.[1];
    if (!error) return;
    // Terraform itself kills a provider that is slow to exit, and a signal to the process group ends them all.
    const cause = SIGNALS.get(error);
    const message = `its process ended with "${error}"`;
    emit({
      kind: "crash",
      origin: "provider",
      provider: provider.name,
      message,
      ...(cause && { cause, doubtful: true }),
    });
  }

  function awaited(_: unknown, record: LogRecord) {
    const provider = providerOf(record);
    if (provider) emit({ kind: "handshake", provider: provider.name, done: false });
  }

  return ["plugin: ", "provider: "].flatMap((logger) => [
    on(`${logger}starting plugin`, "", started),
    on(`${logger}waiting for RPC address`, "(?! for)", awaited),
    on(`${logger}using plugin`, "", () => emit({ kind: "handshake", done: true })),
    on(`${logger}plugin process exited`, "", exited),
  ]);
}
