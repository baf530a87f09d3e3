import type { ParserContext } from "@tftrace/core";
import { QUOTED, unquote } from "./names.ts";

const FAILED = /^evalCheckRules: (?:module\..*\.)?check\.([\w-]+) status is now StatusFail/;
const GATE = /^vertex "\(execute checks\)"/;
/** Every TRACE line is asked, so one pattern rules out both. */
const OF_CHECKS = new RegExp(`^evalCheckRules|${GATE.source}`);
const READING = /^readDataSource: (.+) configuration is complete, so reading/;
const SAVED = /: writing state object for (.+)/;
const COMPLETE = new RegExp(`^vertex ${QUOTED}: visit complete$`);

/** A `check` block's failure is only a warning, so no error is logged for it. */
export class CheckMessages {
  readonly #emit: ParserContext["emit"];
  /** The data sources that are being read, from when an apply has begun its checks. */
  #reading: Set<string> | undefined;

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  /** It only watches: the same messages have other readers. */
  see(message: string): void {
    if (!this.#reading && !OF_CHECKS.test(message)) return;
    const name = FAILED.exec(message)?.[1];
    if (name) this.#emit({ kind: "check-failed", name });
    else if (this.#reading) this.#follow(message, this.#reading);
    else if (GATE.test(message)) this.#reading = new Set();
  }

  /** Only a check's data source can end without an error and without a result. */
  #follow(message: string, reading: Set<string>): void {
    const [, begun] = READING.exec(message) ?? [];
    if (begun) reading.add(begun);
    if (reading.size === 0) return;
    reading.delete(SAVED.exec(message)?.[1] ?? "");
    const address = unquote(COMPLETE.exec(message)?.[1] ?? "");
    if (reading.delete(address)) this.#emit({ kind: "check-failed", address });
  }
}
