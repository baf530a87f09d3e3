import { groupBy, type LogEvent, type LogRecord } from "@tftrace/core";
import type { Registry } from "@tftrace/pipeline";
import { type Masker, maskEvent, Secrets } from "@tftrace/pipeline/internal";
import { recordText } from "./format.ts";

/** A hang repeats a few hundred short messages for hours. Each is masked once. */
const MOST_REMEMBERED = 4096;
const LONGEST_REMEMBERED = 400;

/** Of the batch before. What gives a secret away may stand there, as the heading of a planned Secret does. */
const LINES_OF_CONTEXT = 50;
const LONGEST_CONTEXT = 2000;

/** A slice would keep its whole chunk of the log alive. */
const ownCopy = (text: string) => Buffer.from(text).toString();

const isConsoleLine = ({ level, json, body }: LogRecord) => level === undefined && !json && body === "";

/** Masks a listing, a batch of records at a time. */
export class ListingMask {
  readonly #secrets: Secrets;
  readonly #masker: Masker;
  readonly #remembered = new Map<string, string>();
  readonly #latestLines = new Map<string | undefined, string[]>();
  #consoleLines = new Map<LogRecord, string | undefined>();

  constructor(registry: Registry) {
    this.#secrets = new Secrets(registry);
    this.#masker = this.#secrets.masker();
  }

  observe(records: readonly LogRecord[]): void {
    const { version } = this.#secrets;
    for (const record of records) this.#secrets.observe(record);
    if (this.#secrets.version !== version) this.#remembered.clear();
    // Console output is a record for each line, and a secret may be wrapped from one to the next.
    this.#consoleLines = new Map();
    for (const [unit, lines] of groupBy(records.filter(isConsoleLine), ({ unit }) => unit)) {
      const earlier = this.#latestLines.get(unit) ?? [];
      const texts = [...earlier, ...lines.map(recordText)];
      const masked = this.#masker.maskLines(texts).slice(earlier.length);
      for (const [at, line] of lines.entries()) this.#consoleLines.set(line, masked[at]);
      this.#latestLines.set(
        unit,
        texts
          .slice(-LINES_OF_CONTEXT)
          .filter(({ length }) => length <= LONGEST_CONTEXT)
          .map(ownCopy),
      );
    }
  }

  maskRecord(record: LogRecord, text: string): string {
    return this.#consoleLines.get(record) ?? this.mask(text);
  }

  mask(text: string): string {
    if (text.length > LONGEST_REMEMBERED) return this.#masker.mask(text);
    let masked = this.#remembered.get(text);
    if (masked === undefined) {
      if (this.#remembered.size >= MOST_REMEMBERED) this.#remembered.clear();
      const own = ownCopy(text);
      masked = this.#masker.mask(own);
      this.#remembered.set(own, masked);
    }
    return masked;
  }

  maskEvent(event: LogEvent): LogEvent {
    return maskEvent(event, this.#masker);
  }
}
