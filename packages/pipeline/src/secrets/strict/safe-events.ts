import type { ParsedEvent } from "@tftrace/core";
import { obtain } from "@tftrace/report-builder";
import { Placeholders } from "../placeholders.ts";
import { isSafeField } from "./safe-fields.ts";

/** Not even a placeholder for these tells anything. A digest would let a reader test guesses. */
const LEFT_OUT = new Set(["body", "url", "digest"]);

/** Writers quote an error to different lengths, so two are the same if they begin alike for this long. */
const GIST_LENGTH = 150;
const FILED_LENGTH = 12;
const MOST_GISTS = 10_000;

/** An import's vertex is named after its id. A message may quote that name once more, and 0.11 has no quotes. */
const IMPORT_ID = new RegExp(
  [
    String.raw`(?<=\(import id ")(?:[^"\\\n]|\\.)+`,
    String.raw`(?<=\(import id \\")(?:[^"\\\n]|\\\\\\?.)+`,
    String.raw`(?<=\(import id: ).+?(?=\)(?:[\s"':,\]]|$)|$)`,
  ].join("|"),
  "gm",
);

export interface SafeEvent {
  event: ParsedEvent;
  /** The values that it has lost. */
  lost: string[];
}

/** Takes every value out of events. Equal values get equal placeholders, so what went together still does. */
export class SafeEvents {
  readonly #ownWords: ReadonlySet<string>;
  readonly #titleOf: (summary: string) => string | undefined;
  readonly #placeholders = new Placeholders("text");
  readonly #gists = new Map<string, string[]>();
  #gistCount = 0;

  constructor(ownWords: ReadonlySet<string>, titleOf: (summary: string) => string | undefined) {
    this.#ownWords = ownWords;
    this.#titleOf = titleOf;
  }

  readonly conceal = (value: string): string => (value === "" ? "" : this.#placeholders.for(value));

  /** For text that is safe but for the names of vertices. */
  withoutImportIds(text: string): string {
    return text.includes("(import id") ? text.replace(IMPORT_ID, (id) => this.conceal(id.replaceAll("\\", ""))) : text;
  }

  of(event: ParsedEvent): SafeEvent {
    const lost: string[] = [];
    const reduce = (value: unknown, owner: string, field: string): unknown => {
      if (typeof value === "string") {
        const kept = this.#text(value, owner, field);
        if (kept !== value) lost.push(value);
        return kept;
      }
      if (Array.isArray(value)) return field === "headers" ? [] : value.map((item) => reduce(item, owner, field));
      if (typeof value !== "object" || value === null) return value;
      const fields = Object.entries(value).filter(([name]) => !LEFT_OUT.has(name));
      return Object.fromEntries(fields.map(([name, inner]) => [name, reduce(inner, field, name)]));
    };
    return { event: reduce(event, "", event.kind) as ParsedEvent, lost };
  }

  #text(value: string, owner: string, field: string): string {
    const named = this.withoutImportIds(value);
    if (this.#ownWords.has(value) || isSafeField(owner, field, named)) return named;
    if (field !== "summary") return this.conceal(value);
    const title = this.#titleOf(value);
    // The bracket keeps number 1 from being the start of number 12.
    return title === value ? title : `${title ?? ""} [${this.conceal(this.#firstLike(value))}]`.trimStart();
  }

  #firstLike(summary: string): string {
    const gist = summary.replace(/\s+/g, " ").slice(0, GIST_LENGTH);
    if (this.#gistCount >= MOST_GISTS) return gist;
    const peers = obtain(this.#gists, gist.slice(0, FILED_LENGTH), () => []);
    const known = peers.find((peer) => peer.startsWith(gist) || gist.startsWith(peer));
    if (known !== undefined) return known;
    this.#gistCount++;
    // A slice would keep its whole chunk of the log alive.
    peers.push(structuredClone(gist));
    return gist;
  }
}
