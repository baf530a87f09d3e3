import { absoluteStart, type ExporterContext, formatCount, printableJson, runTitle } from "@tftrace/core";
import type { Entry, Log } from "har-format";
import { toEntry } from "./entry.ts";

export function render({ run, options, notice }: ExporterContext<{ utcOffset?: string; date?: string }>): string {
  const { requests = 0, exchanges = [] } = run.http ?? {};
  const entries: Entry[] = [];
  if (run.clock && exchanges.length > 0) {
    const runStart = absoluteStart(run.clock, options);
    for (const exchange of exchanges) {
      const entry = toEntry(exchange, runStart);
      if (entry) entries.push(entry);
    }
  }

  const remarks: string[] = [];
  if (requests === 0) {
    remarks.push("This run logged no HTTP request. Providers that log their traffic do so at TF_LOG=debug or trace.");
  }
  if (exchanges.length < requests) {
    remarks.push(`Only ${exchanges.length} of ${requests} requests were kept when the log was read.`);
  }
  if (entries.length < exchanges.length) {
    const count = formatCount(exchanges.length - entries.length, "request");
    remarks.push(`Left out ${count} for which the log gives no time or no whole URL. -f json has what was logged.`);
  }
  for (const remark of remarks) notice(remark);

  const log: Log = {
    version: "1.2",
    creator: { name: "tftrace", version: "" },
    comment: [`${runTitle(run)}. Bodies are as logged, and may be shortened.`, ...remarks].join(" "),
    entries,
  };
  return textOf(log);
}

/** JSON with an indent of two. Entry by entry, it needs half the memory. */
function textOf(log: Log): string {
  const frame = `${printableJson({ log: { ...log, entries: [] } }, 2)}\n`;
  const listEnd = frame.lastIndexOf("]");
  let text = frame.slice(0, listEnd);
  for (const [index, entry] of log.entries.entries()) {
    text += [index === 0 ? "" : ",", ...printableJson(entry, 2).split("\n")].join("\n      ");
  }
  return text + (log.entries.length > 0 ? "\n    " : "") + frame.slice(listEnd);
}
