import { type LogRecord, type ParsedEvent, type Place, TftraceError } from "@tftrace/core";
import { Parsers } from "../../parsers.ts";
import { call, prepare } from "../../plugins/driver.ts";
import type { Registry } from "../../plugins/registry.ts";
import { RecordReader } from "../../read/record-reader.ts";
import { REDACTED } from "../placeholders.ts";
import { isBefore, LineOrder } from "./line-order.ts";
import { Page } from "./page.ts";
import { type SafeEvent, SafeEvents } from "./safe-events.ts";
import { ownWords } from "./safe-fields.ts";

/** An event of the log that the copy does not yet tell of. */
interface Owed extends SafeEvent {
  record: LogRecord;
  place: Place | undefined;
}

/** A shorter value stands in Terraform's own wording by chance. */
const TELLING_VALUE = 6;

/** Enough to tell the events of one record apart. The copy's have placeholders where the log's have values. */
const identityOf = (event: ParsedEvent) =>
  ["kind", "state", "form", "vertex", "address", "from", "to"].map((field) => Reflect.get(event, field)).join("\n");

function withText(record: LogRecord, text: string): LogRecord {
  const [message = "", ...body] = text.split("\n");
  return { ...record, message, body: body.join("\n"), json: undefined, flattened: false, unterminated: false };
}

/**
 * Writes a log anew from what the parsers know of it. No text is copied unless a parser vouches for it. A second set of
 * parsers reads the copy as it is written, and each event that they miss is restated without its values. So the copy
 * tells the same story, also of messages that nobody has vouched for.
 */
export class StrictCopy {
  readonly #registry: Registry;
  readonly #vouchers: ((record: LogRecord) => string | undefined)[];
  readonly #safe: SafeEvents;
  readonly #lines = new LineOrder();
  readonly #page = new Page(this.#lines);
  #owed: Owed[] = [];
  /** What the second parsers made of the line that they were shown last. */
  #heard: ParsedEvent[] = [];

  static async create(registry: Registry): Promise<StrictCopy> {
    return new StrictCopy(registry, ownWords((await import("../../schemas.ts")).eventSchema));
  }

  private constructor(registry: Registry, words: ReadonlySet<string>) {
    const { parsers } = registry;
    this.#registry = registry;
    this.#safe = new SafeEvents(words, (summary) => {
      const titles = parsers.map((parser) =>
        call(parser, "vouchForError", () => parser.entry.vouchForError?.(summary)),
      );
      return titles.find((title) => typeof title === "string");
    });
    this.#vouchers = parsers
      .filter(({ entry }) => entry.vouch)
      .map((parser) =>
        prepare(parser, "vouch", (record: LogRecord) => parser.entry.vouch?.(record, this.#safe.conceal)),
      );
  }

  async *of(chunks: AsyncIterable<string>): AsyncIterable<string> {
    let isLog = false;
    const ofLog = await Parsers.create(this.#registry, (event, record, place) => {
      isLog = true;
      if (event.kind !== "custom") this.#owed.push({ ...this.#safe.of(event), record, place });
    });
    const ofCopy = await Parsers.create(this.#registry, (event) => this.#heard.push(event));
    const reader = new RecordReader(this.#registry, {
      record: (record) => {
        ofLog.read(record);
        this.#copy(record, ofCopy);
      },
    });
    for await (const chunk of chunks) {
      reader.write(chunk);
      yield this.#lines.take();
    }
    reader.end();
    ofLog.end();
    if (!isLog) {
      throw new TftraceError("input", "it is not a log or console output, so --strict would leave nothing of it.");
    }
    this.#heard = [];
    ofCopy.end();
    this.#settle();
    for (const owed of this.#owed.splice(0)) this.#restate(owed);
    yield this.#lines.end();
  }

  #copy(record: LogRecord, ofCopy: Parsers): void {
    const page = this.#page;
    const vouched = record.unterminated || record.external ? undefined : this.#vouch(record);
    const isKept = vouched !== undefined && this.#saysNoMore(withText(record, vouched), ofCopy);
    if (!isKept) this.#saysNoMore(withText(record, REDACTED), ofCopy);
    const isHeard = this.#heard.length > 0;
    const before = this.#settle();
    for (const owed of this.#owed.splice(0, before)) this.#restate(owed);
    const [next] = this.#owed;
    const needsStub = next ? isUnder(next) : page.movesClock(record);
    if (isKept || isHeard || needsStub) page.begin(record, isKept ? vouched : REDACTED);

    let takesConsole = true;
    let lastLine: Place | undefined;
    for (let owed = this.#owed[0]; owed; owed = this.#owed[0]) {
      const line = this.#consoleLine(owed, ofCopy);
      if (line !== undefined && owed.place) {
        // Parsers take their turns at a whole record, which would put this line ahead of the restated ones above it.
        if (!takesConsole) page.begin(record, REDACTED);
        page.continue(record, line, owed.place);
        lastLine = owed.place;
        this.#settle();
      }
      takesConsole = this.#owed[0] !== owed;
      if (!takesConsole) this.#restate(this.#owed.shift() ?? owed, owed.record === record ? lastLine : undefined);
    }
  }

  /** The console's line behind an event, if it can be kept. */
  #consoleLine(owed: Owed, ofCopy: Parsers): string | undefined {
    const { record, place } = owed;
    const isOwnLine = isUnder(owed) || (record.flattened && place?.line === record.line);
    if (!isOwnLine || place?.text === undefined || place.text === record.message) return undefined;
    const plain = { ...withText(record, place.text), level: undefined, plugin: undefined };
    const vouched = this.#vouch(plain);
    return vouched !== undefined && this.#saysNoMore(withText(plain, vouched), ofCopy) ? vouched : undefined;
  }

  /** A parser's word is not taken for text that still holds a value which an event has lost. */
  #vouch(record: LogRecord): string | undefined {
    for (const vouch of this.#vouchers) {
      const vouched = vouch(record);
      if (typeof vouched !== "string") continue;
      const text = this.#safe.withoutImportIds(vouched);
      const { event, lost = [] } = this.#owed.find(({ place }) => !place || place.text === record.message) ?? {};
      const isHeld = (value: string) => value.length >= TELLING_VALUE && text.includes(value);
      return event?.kind !== "command" && lost.some(isHeld) ? undefined : text;
    }
    return undefined;
  }

  /** Shows a line of the copy to the second parsers. Out of its context it may say what the log did not. */
  #saysNoMore(record: LogRecord, ofCopy: Parsers): boolean {
    this.#heard = [];
    ofCopy.read(record);
    return this.#heard.every((event) => event.kind === "form" || this.#indexOf(event) >= 0);
  }

  #indexOf(event: ParsedEvent): number {
    const identity = identityOf(event);
    return this.#owed.findIndex((owed) => identityOf(owed.event) === identity);
  }

  /** Strikes off what was heard. Returns how many of the events that are still owed came before it. */
  #settle(): number {
    let first: number | undefined;
    for (const event of this.#heard.splice(0)) {
      const index = this.#indexOf(event);
      if (index < 0) continue;
      this.#owed.splice(index, 1);
      first ??= index;
    }
    return first ?? 0;
  }

  /** Below a console line, the record is not begun anew: its stamp would date that line. */
  #restate(owed: Owed, consoleLine?: Place): void {
    const { event, record, place } = owed;
    const content = { event, about: place && isBefore(place, record) ? place : undefined };
    const under = isUnder(owed) ? place : consoleLine;
    if (under) this.#page.continue(record, content, under);
    else this.#page.begin(record, content);
  }
}

const isUnder = ({ record, place }: Owed) => place !== undefined && place.line > record.line;
