import { isInKey } from "./addresses.ts";
import type { Finders, Sighting } from "./finders.ts";
import { INDENT } from "./known-lines.ts";
import { KnownValues } from "./known-values.ts";
import { Placeholders } from "./placeholders.ts";
import { plainTextOf } from "./plain-text.ts";
import { linesOf, replaceStretches, type Stretch } from "./stretches.ts";

/** An address is the answer, so only what is surely a secret is taken out of one. */
const isToBeMasked = (text: string, sighting: Sighting) =>
  sighting.grade === "credential" || sighting.grade === "secret" || !isInKey(text, sighting);

/** Masks the texts of one output. It has its own numbers, and what it learns stays with it. */
export class Masker {
  readonly #finders: Finders;
  readonly #own = new KnownValues();
  readonly #known: readonly KnownValues[];
  readonly #placeholders = new Placeholders();

  constructor(finders: Finders, ...fromLog: KnownValues[]) {
    this.#finders = finders;
    this.#known = [...fromLog, this.#own];
  }

  /** Learns the secrets that a text gives away. */
  study(text: string): Sighting[] {
    const sightings = this.#finders.find(text);
    this.#own.learn(sightings);
    return sightings;
  }

  /** What `mask` would replace. */
  locate(text: string, sightings: readonly Sighting[]): Stretch[] {
    const plain = plainTextOf(text);
    const stretches = plain
      ? this.#knownIn(text).concat(plain.inOriginal(this.#knownIn(plain.text)))
      : this.#knownIn(text);
    for (const sighting of sightings) if (isToBeMasked(text, sighting)) stretches.push(sighting);
    return stretches;
  }

  mask(text: string, sightings: readonly Sighting[] = this.#finders.find(text)): string {
    const stretches = this.locate(text, sightings);
    return stretches.length === 0 ? text : replaceStretches(text, stretches, (value) => this.placeholder(value));
  }

  /** Masks lines as one text. A secret that spans several leaves its placeholder in each. */
  maskLines(lines: readonly string[]): string[] {
    const text = lines.join("\n");
    const pieces = this.locate(text, this.#finders.find(text)).flatMap((stretch) => linesOf(stretch, text));
    return replaceStretches(text, pieces, (value) => this.placeholder(value)).split("\n");
  }

  /** Masks a value whose name may be all that gives it away. */
  maskNamed(name: string, value: string): string {
    const lead = `${JSON.stringify(name)}:`;
    const text = lead + JSON.stringify(value);
    const isOfValue = ({ start, end }: Stretch) => start > lead.length && end < text.length;
    const stretches = this.locate(text, this.#finders.find(text)).filter(isOfValue);
    if (stretches.length === 0) return value;
    if (text.includes("\\")) return this.placeholder(value);
    return replaceStretches(text, stretches, (found) => this.placeholder(found)).slice(lead.length + 1, -1);
  }

  /** Masks a trimmed line, if it is a value that is known only by being indented. */
  maskTrimmed(line: string): string {
    return this.#known.some((known) => known.isLine(line)) ? this.mask(INDENT + line).slice(INDENT.length) : line;
  }

  placeholder(value: string): string {
    return this.#placeholders.for(value);
  }

  #knownIn(text: string): Stretch[] {
    const stretches: Stretch[] = [];
    for (const known of this.#known) for (const stretch of known.find(text)) stretches.push(stretch);
    return stretches;
  }
}
