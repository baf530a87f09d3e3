import type { Finding, LogEvent, LogRecord, Report } from "@tftrace/core";
import { findGeneratedValues } from "./find/generated.ts";
import { findSecrets } from "./find/index.ts";
import { endsInKey, findKeyLines, LONGEST_KEY } from "./find/private-keys.ts";
import { KnownValues } from "./known-values.ts";
import { maskEvent, maskReport, maskStrings, revealingTexts } from "./mask-report.ts";
import { Phrases } from "./phrases.ts";
import { Placeholders } from "./placeholders.ts";
import { spellings } from "./quoting.ts";
import { textToScan } from "./record-text.ts";
import { disjoint, replaceStretches, type Sighting, type Stretch } from "./sighting.ts";
import { isOrdinary, isStandIn } from "./values.ts";

/** Learns the secrets of one log as it is read, and takes them out of whatever is made from it. */
export class Secrets {
  readonly #known = new KnownValues();
  readonly #phrases = new Phrases();
  readonly #placeholders = new Placeholders();
  #observed = false;
  /** How much further a private key may run that an earlier record began. */
  #keyReach = 0;

  /** Whether there were more values than can be remembered. The rest are masked only where a pattern finds them. */
  get overflowed(): boolean {
    return this.#known.full;
  }

  /** Learns from a record, and names the kinds of credential in it. */
  observe(record: LogRecord): readonly string[] | undefined {
    this.#observed = true;
    const text = textToScan(record);
    if (text === "") return undefined;
    const sightings = findSecrets(text).concat(this.#followKey(text));
    if (sightings.length === 0) return undefined;
    this.learn(sightings);
    const credentials = disjoint(sightings.filter(({ certainty }) => certainty === "credential"));
    return credentials.length === 0 ? undefined : [...new Set(credentials.map(({ kind }) => kind))];
  }

  learn(sightings: readonly Sighting[]): void {
    for (const { value, certainty } of sightings) {
      if (certainty === "opaque" || this.#known.full || this.#known.has(value) || isOrdinary(value)) continue;
      this.#phrases.add(value);
      // A provisioner's output is relayed a line at a time.
      const lines = value.includes("\n") ? (value.match(/^\S{12,}$/gm) ?? []) : [];
      for (const spelling of [...spellings(value), ...lines]) {
        if (!/[\r\n]/.test(spelling)) this.#known.add(spelling, value);
      }
    }
  }

  /** What `mask` would replace. */
  locate(text: string, sightings: readonly Sighting[] = findSecrets(text)): Stretch[] {
    return [...this.#known.find(text), ...this.#phrases.find(text), ...sightings, ...findGeneratedValues(text)];
  }

  placeholder(value: string): string {
    return this.#placeholders.for(value);
  }

  mask(text: string): string {
    const stretches = this.locate(text);
    return stretches.length === 0 ? text : replaceStretches(text, stretches, ({ value }) => this.placeholder(value));
  }

  /** Masks a report in place. */
  maskReport(report: Report): Report {
    // A saved report comes without its log, so it must give its own secrets away.
    if (!this.#observed) for (const text of revealingTexts(report)) this.learn(findSecrets(text));
    return maskReport(report, this);
  }

  /** Masks a finding in place. */
  maskFinding(finding: Finding): Finding {
    maskStrings(finding, this);
    return finding;
  }

  /** A masked copy: a parser may still hold the event's parts. */
  maskEvent(event: LogEvent): LogEvent {
    return maskEvent(JSON.parse(JSON.stringify(event)), this);
  }

  /** Old providers' output is relayed one record for each line, so a key spans many. */
  #followKey(text: string): Sighting[] {
    const wasOpen = this.#keyReach > 0;
    const lines = wasOpen ? [...findKeyLines(text)].filter(({ value }) => !isStandIn(value)) : [];
    if (wasOpen || text.includes("PRIVATE KEY")) {
      const reach = wasOpen && !text.includes("-----BEGIN") ? this.#keyReach - text.length : LONGEST_KEY;
      this.#keyReach = endsInKey(text, wasOpen) ? reach : 0;
    }
    return lines;
  }
}
