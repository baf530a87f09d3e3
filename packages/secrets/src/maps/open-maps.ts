import { stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";
import { isLiteral } from "../values.ts";
import { looksSecret } from "./grades.ts";
import { KEY, type Member } from "./member.ts";
import type { RelayedLine } from "./relayed-lines.ts";

interface OpenMap {
  /** Only a Secret has `stringData`. Whose `data` it is may be told too late. */
  isSecret: boolean;
  depth: number;
  memberDepth?: number;
  /** How many lines had been counted at its last one. */
  lastAt: number;
}

const OPENING = new RegExp(String.raw`^\s*(?:${QUOTE})?(string_?)?data(?:${QUOTE})?:(?: \{| *#.*)?\s*$`, "i");
const KEY_AND_COLON = new RegExp(String.raw`^\s*${KEY}:(?:\s+|$)`);
/** Go's JSON has an escape for `>`. */
const BLOCK_SIGN = /^(?:[|>]|\\u003e)[+\d-]{0,2}$/;
const OPENING_QUOTE = new RegExp(`^${QUOTE}`);
/** What follows a map, and could not be another record's message: more of the object, the next one, or a plan. */
const AFTER_MAP = new RegExp(
  String.raw`^(?:\s+${KEY}:|(?:kind|metadata|type|immutable|apiVersion):|\s*(?:---|[{}]|[+~-] ))`,
);
/** So many lines of other writers may come between two of a map's. */
const MOST_BETWEEN = 200;

/** What a line holds from an offset on, less any quotation marks around it. */
function valueAt({ start, text, isEscaped }: RelayedLine, at: number): Member {
  const rest = text.slice(at).trimEnd();
  const quote = OPENING_QUOTE.exec(rest)?.[0];
  if (!quote) return { ...stretchAt(start + at, rest), value: isEscaped ? readQuoted(rest, 0, '"').value : rest };
  const { end, value } = readQuoted(rest, quote.length, quote);
  return { start: start + at + quote.length, end: start + at + end, value };
}

/** The maps that are being logged a line at a time, one for each writer. */
export class OpenMaps {
  readonly #byWriter = new Map<string, OpenMap>();
  #lines = 0;

  get isEmpty(): boolean {
    return this.#byWriter.size === 0;
  }

  /** To be told of each line of the log, whoever wrote it. */
  countLine(): void {
    this.#lines++;
    for (const [writer, { lastAt }] of this.#byWriter) {
      if (this.#lines - lastAt > MOST_BETWEEN) this.#byWriter.delete(writer);
    }
  }

  /** The secret in the next line, if it has one. */
  read(line: RelayedLine): Member | undefined {
    const { text, writer, isNamed } = line;
    const depth = text.search(/\S/);
    const map = this.#byWriter.get(writer);
    if (depth < 0) return undefined;
    const isInText = map?.memberDepth !== undefined && depth > map.memberDepth;
    if (map?.isSecret && isInText) return this.#take(map, { ...valueAt(line, depth), isPart: true });

    const opening = OPENING.exec(text);
    const key = KEY_AND_COLON.exec(text)?.[0];
    if (opening && !(map?.isSecret && depth > map.depth)) {
      this.#byWriter.set(writer, { isSecret: opening[1] !== undefined, depth, lastAt: this.#lines });
    } else if (map && key && depth > map.depth && !isInText) {
      map.memberDepth = depth;
      return this.#take(map, valueAt(line, BLOCK_SIGN.test(text.slice(key.length)) ? text.length : key.length));
    } else if (!isInText && text[depth] !== "#" && (isNamed || AFTER_MAP.test(text))) {
      this.#byWriter.delete(writer);
    }
    return undefined;
  }

  #take(map: OpenMap, member: Member): Member | undefined {
    map.lastAt = this.#lines;
    return !isLiteral(member.value) && (map.isSecret || looksSecret(member)) ? member : undefined;
  }
}
