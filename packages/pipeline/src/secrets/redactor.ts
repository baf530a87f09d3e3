import { TftraceError } from "@tftrace/core";
import { findIdentities, type Identity } from "./find/identities.ts";
import { findSecrets } from "./find/index.ts";
import { KnownValues } from "./known-values.ts";
import { Placeholders } from "./placeholders.ts";
import { Secrets } from "./secrets.ts";
import { disjoint, type Sighting, type Stretch } from "./sighting.ts";
import { type Window, windows } from "./windows.ts";

interface Replacement extends Stretch {
  placeholder(value: string): string;
}

/** No pattern sees into a ZIP file or UTF-16 without its mark, and to pass one through would call it redacted. */
function refuseBinary(text: string): void {
  const sample = text.slice(0, 4096);
  if (sample.replace(/[^\0\ufffd]/g, "").length * 10 <= sample.length) return;
  throw new TftraceError(
    "input",
    "it is not text in UTF-8, or in UTF-16 with a byte-order mark, so it cannot be redacted.",
  );
}

/** Rewrites the text of a log without its secrets and identities. It works below the records, so every wrapper stays. */
export class Redactor {
  /** How many places have been rewritten. */
  replaced = 0;
  readonly #secrets = new Secrets();
  /** Each identity that recurs, with its placeholder. */
  readonly #identities = new KnownValues();
  readonly #placeholders = {
    user: new Placeholders("user"),
    email: new Placeholders("email"),
    account: new Placeholders("account"),
  };

  get overflowed(): boolean {
    return this.#secrets.overflowed || this.#identities.full;
  }

  /** Reads the log beforehand, so that a value is replaced even ahead of the place that gives it away. */
  async study(chunks: AsyncIterable<string>): Promise<void> {
    for await (const window of windows(chunks)) this.#learn(window);
  }

  async *redact(chunks: AsyncIterable<string>): AsyncIterable<string> {
    // How far the last window's last replacement reached into this one.
    let overhang = 0;
    for await (const window of windows(chunks)) {
      const { text, from, to } = window;
      let at = from + overhang;
      let output = "";
      for (const { start, end, value, placeholder } of this.#replacements(window)) {
        if (end <= at || start >= to) continue;
        if (start >= at) output += text.slice(at, start) + placeholder(value);
        at = end;
        this.replaced++;
      }
      overhang = Math.max(0, at - to);
      yield output + text.slice(at, to);
    }
  }

  #learn({ text, from, to }: Window): { sightings: Sighting[]; identities: Identity[] } {
    if (from === 0) refuseBinary(text);
    // What starts in the context may be cut off, and belongs to another window.
    const isOwn = ({ start }: Stretch) => start >= from && start < to;
    const sightings = findSecrets(text).filter(isOwn);
    const identities = findIdentities(text).filter(isOwn);
    this.#secrets.learn(sightings);
    for (const { value, kind, recurs } of identities) {
      if (recurs && !this.#identities.has(value)) this.#identities.add(value, this.#placeholders[kind].for(value));
    }
    return { sightings, identities };
  }

  #replacements(window: Window): Replacement[] {
    const { sightings, identities } = this.#learn(window);
    const replacedBy = (placeholder: Replacement["placeholder"]) => (stretch: Stretch) => ({ ...stretch, placeholder });
    return disjoint([
      ...this.#secrets.locate(window.text, sightings).map(replacedBy((value) => this.#secrets.placeholder(value))),
      ...this.#identities.find(window.text).map(replacedBy((placeholder) => placeholder)),
      ...identities.map((identity) => replacedBy((value) => this.#placeholders[identity.kind].for(value))(identity)),
    ]);
  }
}
