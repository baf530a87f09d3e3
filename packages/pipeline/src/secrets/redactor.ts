import { TftraceError } from "@tftrace/core";
import type { Registry } from "../plugins/registry.ts";
import { isInKey } from "./addresses.ts";
import { callableFinders } from "./call-finders.ts";
import { type Continuing, Finders, type Sighting } from "./finders.ts";
import { Identities } from "./identities.ts";
import { KnownValues } from "./known-values.ts";
import { Masker } from "./masker.ts";
import { Passages } from "./passages.ts";
import { disjoint, fitted, type Stretch } from "./stretches.ts";
import { joined, LONGEST_GROWN, type Window, Windows } from "./windows.ts";

interface Replacement extends Stretch {
  /** Set for an identity. */
  identity?: string;
}

/** A stretch of the file, by offsets, and the length of what stands in its place in the copy. */
export interface Edit {
  start: number;
  end: number;
  length: number;
}

/** A wrapper holds lines back while it learns a prefix, so the text is written this many windows (2 MB) behind it. */
const WINDOWS_HELD = 8;

/** No pattern sees into a ZIP file or UTF-16 without its mark, and to pass one through would call it redacted. */
function refuseBinary({ text, offset, from }: Window): void {
  const sample = offset + from === 0 ? text.slice(0, 4096) : "";
  if (sample.replace(/[^\0\ufffd]/g, "").length * 10 <= sample.length) return;
  throw new TftraceError(
    "input",
    "it is not text in UTF-8, or in UTF-16 with a byte-order mark, so it cannot be redacted.",
  );
}

const PREFIX_SAMPLE = 8;
const LONGEST_WRAPPED_LINE = 1024;

/** In the file as it stands, the word after `--password` at the end of a line is the next line's prefix. */
function beginsAsLineBefore(text: string, { start }: Stretch): boolean {
  if (text[start - 1] !== "\n") return false;
  const before = text.slice(Math.max(0, start - LONGEST_WRAPPED_LINE), start - 1);
  const shapeOf = (line: string) => line.slice(0, PREFIX_SAMPLE).replace(/\d/g, "0");
  return shapeOf(before.slice(before.lastIndexOf("\n") + 1)) === shapeOf(text.slice(start));
}

const isIdentity = ({ scope }: Sighting) => scope === "redact";

/**
 * Rewrites a log without its secrets and identities, and with every wrapper in place. It looks at the text twice: as it
 * stands in the file, for what wrappers drop, and as they give it, for what they cut apart.
 */
export class Redactor {
  /** How many places have been rewritten. */
  replaced = 0;
  /** Is told of each, in order. A secret of many lines becomes one, so places in the copy are not those in the file. */
  onEdit?: (edit: Edit) => void;
  readonly #registry: Registry;
  readonly #teaching: Finders;
  readonly #all: Finders;
  readonly #known = new KnownValues();
  readonly #identities = new Identities();
  readonly #masker: Masker;
  /** What was found in the unwrapped text and is not yet written, by offsets in the file. */
  #ahead: Replacement[] = [];
  /** How far into the file the last replacement reached. */
  #reached = 0;

  constructor(registry: Registry) {
    const finders = callableFinders(registry);
    this.#registry = registry;
    this.#teaching = new Finders(finders, ["log", "redact"]);
    this.#all = new Finders(finders, ["log", "output", "redact"]);
    this.#masker = new Masker(this.#all, this.#known);
  }

  get overflowed(): boolean {
    return this.#known.full || this.#identities.full;
  }

  /** Reads the log beforehand, so that a value is replaced even ahead of the place that gives it away. */
  async study(chunks: AsyncIterable<string>): Promise<void> {
    for await (const _ of this.studying(chunks));
  }

  /** The same, for a log that can be read only once: it is handed on as it is studied. */
  async *studying(chunks: AsyncIterable<string>): AsyncIterable<string> {
    const passages = new Passages(this.#registry, ({ text }) => this.#learn(this.#teaching.find(text)));
    const windows = new Windows();
    const learnFrom = (window: Window) => this.#learnFrom(window, this.#teaching.find(window.text));
    for await (const chunk of chunks) {
      passages.write(chunk);
      for (const window of windows.write(chunk)) learnFrom(window);
      yield chunk;
    }
    passages.end();
    learnFrom(windows.end());
  }

  async *redact(chunks: AsyncIterable<string>): AsyncIterable<string> {
    const passages = new Passages(this.#registry, ({ text, inFile, keep }) => {
      const { sightings, isCut } = this.#search(text);
      if (isCut) keep();
      for (const replacement of this.#locate(text, this.#learn(sightings))) this.#ahead.push(...inFile(replacement));
    });
    const windows = new Windows();
    const held: [Window, Sighting[]][] = [];
    let cut: Window | undefined;
    const hold = (next: Window) => {
      const window = cut ? joined(cut, next) : next;
      const { text, to, offset } = window;
      const { sightings, isCut } = this.#search(text);
      cut = isCut && to < text.length && text.length < LONGEST_GROWN ? window : undefined;
      if (cut) return;
      held.push([window, this.#learnFrom(window, sightings)]);
      // What gives these away may lie before the next window's context.
      for (const { start, end, value, scope } of sightings) {
        if (scope === "output" && start >= to && end < text.length && !isInKey(text, { start, end }))
          this.#ahead.push({ start: offset + start, end: offset + end, value });
      }
    };
    for await (const chunk of chunks) {
      passages.write(chunk);
      windows.write(chunk).forEach(hold);
      if (held.length <= WINDOWS_HELD) continue;
      passages.flush();
      for (const [window, sightings] of held.splice(0, held.length - WINDOWS_HELD))
        yield this.#rewrite(window, sightings);
    }
    hold(windows.end());
    passages.end();
    for (const [window, sightings] of held) yield this.#rewrite(window, sightings);
  }

  #learn(sightings: Sighting[]): Sighting[] {
    this.#known.learn(sightings.filter((sighting) => !isIdentity(sighting)));
    this.#identities.learn(sightings.filter(isIdentity));
    return sightings;
  }

  /** What is masked only where it stands is not known again in the next text, so its end must be in this one. */
  #search(text: string): { sightings: Sighting[]; isCut: boolean } {
    const continuing: Continuing = new Map();
    const sightings = this.#all.find(text, continuing);
    return { sightings, isCut: [...continuing.keys()].some(({ entry }) => entry.scope === "output") };
  }

  #learnFrom(window: Window, sightings: readonly Sighting[]): Sighting[] {
    refuseBinary(window);
    // What starts in the context may be cut off, and belongs to another window.
    const own = sightings.filter(({ start }) => start >= window.from && start < window.to);
    return this.#learn(own.filter((sighting) => !beginsAsLineBefore(window.text, sighting)));
  }

  #locate(text: string, sightings: readonly Sighting[]): Replacement[] {
    const identities = this.#identities.find(text).concat(sightings.filter(isIdentity));
    const secrets = sightings.filter((sighting) => !isIdentity(sighting));
    return this.#masker.locate(text, secrets).concat(identities.map((each) => ({ ...each, identity: each.kind })));
  }

  #rewrite({ text, from, to, offset }: Window, sightings: readonly Sighting[]): string {
    const due = this.#ahead.filter(({ start }) => start < offset + to);
    this.#ahead = this.#ahead.filter(({ start }) => start >= offset + to);
    const unwrapped = due.map((each) => ({ ...each, start: each.start - offset, end: each.end - offset }));
    let at = Math.max(from, this.#reached - offset);
    let output = "";
    for (const { start, end, value, identity } of disjoint(this.#locate(text, sightings).concat(unwrapped))) {
      if (end <= at || start >= to) continue;
      let placeholder = "";
      if (start >= at) {
        const bare = identity ? this.#identities.placeholder(identity, value) : this.#masker.placeholder(value);
        placeholder = fitted(bare, text, { start, end });
        output += text.slice(at, start) + placeholder;
      }
      this.onEdit?.({ start: offset + Math.max(start, at), end: offset + end, length: placeholder.length });
      at = end;
      this.replaced++;
    }
    this.#reached = offset + at;
    return output + text.slice(at, to);
  }
}
