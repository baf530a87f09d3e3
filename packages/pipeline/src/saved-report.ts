import { type Report, TftraceError } from "@tftrace/core";
import { enforce } from "./limits.ts";
import { loadValidators } from "./validate.ts";

/** Any of its keys may come first, as it does after `jq --sort-keys`. */
export const isSavedReport = (head: string): boolean => /^\s*\{\s*"(?:schemaVersion|rules|runs)"/.test(head);

export async function openSavedReport(chunks: AsyncIterable<string>): Promise<Report> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    enforce("saved report size", text.length);
  }
  const { parseReport } = await loadValidators();
  try {
    return parseReport(JSON.parse(text));
  } catch (cause) {
    if (!(cause instanceof SyntaxError)) throw cause;
    // The parser's own message would quote the text around the fault, which may be a secret.
    throw new TftraceError("input", "it begins like a saved report, but is cut or is not valid JSON", { cause });
  }
}
