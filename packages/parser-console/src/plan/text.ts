import type { LogRecord, ParserContext, Place, RecordHandler } from "@tftrace/core";
import { TARGETING_TITLES } from "../error-meaning.ts";
import { eachConsoleLine, isConsoleText, landedIn } from "../lines.ts";
import { SharedRepeats } from "../repeats.ts";
import { BodyReader } from "./body.ts";
import { HEADING_START, type Heading, readHeading, withNote } from "./headings.ts";
import { changedPaths, type Planned, stateChanges } from "./planned.ts";

const OPENING = /^(?:(\S{1,3}) +)?(?:resource|data) "[^"]+" "[^"]+" \{(\})?$/;
const TOTALS = /^Plan: (?:\d+ to import, )?(\d+) to add, (\d+) to change, (\d+) to destroy/;
const TARGETED = new RegExp(`^(?:│ *)?Warning: (?:${TARGETING_TITLES})`);
const REFRESH_ONLY = "This is a refresh-only plan";
const FLATTENED_STARTS = new RegExp(String.raw` (?=${HEADING_START}|# \(|Plan: |Warning: |${REFRESH_ONLY})`, "gu");

/** Most long texts are graph dumps, which have no colon. One character is found far faster than a word. */
const mayHoldPlan = (text: string) =>
  text.includes("# ") ||
  (text.includes(":") && (text.includes("Plan: ") || text.includes("Warning: "))) ||
  text.includes(REFRESH_ONLY);

interface OpenEntry {
  heading: Heading;
  place: Place;
  body?: BodyReader;
}

/**
 * Reads the plan that the console prints, from 0.12 on. Its entries are held back until it ends, so that their values
 * can be compared. Of a plan that has lost its line breaks, only the headings can be read.
 */
export class PlanTextParser implements RecordHandler {
  readonly #emit: ParserContext["emit"];
  readonly #repeats = new SharedRepeats();
  #open: OpenEntry | undefined;
  #entries: (Planned & { place: Place })[] = [];

  constructor({ emit }: ParserContext) {
    this.#emit = emit;
  }

  record(record: LogRecord): void {
    if (record.json) return;
    this.#repeats.read(record);
    const { message, flattened } = record;
    const isBusy = this.#open !== undefined || this.#entries.length > 0;
    if (!isBusy && !mayHoldPlan(landedIn(record)) && !((flattened || isConsoleText(record)) && mayHoldPlan(message)))
      return;
    eachConsoleLine(record, FLATTENED_STARTS, (text, place) => this.#line(text.trim(), place));
  }

  end(): void {
    this.#closeEntry();
    const entries = this.#entries;
    this.#entries = [];
    const changes = stateChanges(entries);
    for (const [index, { address, action, imported, place }] of entries.entries()) {
      this.#emit({ kind: "change", address, action, imported, change: changes[index] ?? {} }, place);
    }
  }

  #line(text: string, place: Place): void {
    const open = this.#open;
    if (text === "" || this.#repeats.has(place)) return;
    const heading = text[0] === "#" && !open?.body?.isInText ? readHeading(text) : undefined;
    if (heading) {
      this.#closeEntry();
      this.#open = { heading, place };
    } else if (open?.body && (open.body.isInText || !TOTALS.test(text))) {
      open.body.line(text);
      if (open.body.isClosed) this.#closeEntry();
    } else if (open && text[0] === "#") {
      open.heading = withNote(open.heading, text);
    } else if (!open || !this.#beginBody(open, text)) {
      this.end();
      this.#statement(text, place);
    }
  }

  #beginBody(open: OpenEntry, text: string): boolean {
    const [opening, sign, closed] = OPENING.exec(text) ?? [];
    if (opening === undefined) return false;
    if (sign === "+/-") open.heading = { ...open.heading, stated: { ...open.heading.stated, createFirst: true } };
    open.body = new BodyReader();
    if (closed) open.body.line(closed);
    if (closed) this.#closeEntry();
    return true;
  }

  #closeEntry(): void {
    if (!this.#open) return;
    const { heading, place, body } = this.#open;
    const { address, action } = heading;
    this.#open = undefined;
    // Half of a list of attributes would pass for the whole.
    const leaves = body?.isClosed ? body.leaves : undefined;
    if (action === "vanished") this.#emit({ kind: "drift", address, deleted: true }, place);
    else if (action === "drifted") this.#drifted(address, leaves && changedPaths(leaves), place);
    else {
      const forcedBy = body?.forced.size ? [...body.forced] : undefined;
      this.#entries.push({ ...heading, action, stated: { ...heading.stated, forcedBy }, leaves, place });
    }
  }

  /** A provider that turns null into an empty list has not seen a change. */
  #drifted(address: string, attributes: string[] | undefined, place: Place): void {
    if (attributes?.length !== 0) this.#emit({ kind: "drift", address, attributes }, place);
  }

  #statement(text: string, place: Place): void {
    const [stated, add, change, destroy] = TOTALS.exec(text) ?? [];
    if (stated) {
      this.#emit(
        { kind: "plan", totals: { add: Number(add), change: Number(change), destroy: Number(destroy) } },
        place,
      );
    } else if (TARGETED.test(text)) this.#emit({ kind: "plan", targeted: true }, place);
    else if (text.startsWith(REFRESH_ONLY)) this.#emit({ kind: "run-result", command: "plan", final: false }, place);
  }
}
