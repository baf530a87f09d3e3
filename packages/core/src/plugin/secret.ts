import type { Entry, Overriding } from "./entry.ts";

/** Knows where one kind of secret stands in a text. Every finder is asked, and all that they find is masked. */
export interface SecretFinder extends Entry {
  /**
   * It is shown only texts that hold one of these, in any letter case. One pass looks for the keywords of all finders.
   * Without them it is shown every text, which is slow on a large log. An override adds to those that it replaces.
   */
  keywords?: readonly string[];
  /**
   * `log`, the default: it is shown the log as that is read, and every text that tftrace is about to write.
   * `output`: only the latter, which is enough for what is masked only where it stands.
   * `redact`: only `tftrace redact` asks it. It finds who someone is, and `kind` names the placeholder: `REDACTED-user-1`.
   */
  scope?: "log" | "output" | "redact";
  find(context: SecretContext): Iterable<FoundSecret>;
}

export interface SecretContext extends Overriding<SecretFinder> {
  /** A record, a piece of the log, or one string of a report. */
  text: string;
  /**
   * The record, if `text` is only what a provider's `skim` left of it: look here for words that may stand near a value.
   * A find in a skim is not kept, but has the whole record searched, so one too many does no harm.
   */
  whole?: string | undefined;
  /** Where its keywords begin in the text, in order. */
  offsets: readonly number[];
  /** Says that a secret runs on past the end of this text. The finder is then shown the next record, whatever it holds. */
  toBeContinued(memo?: unknown): void;
  /** Whether it said so of the record before. */
  continued: boolean;
  /** What it gave `toBeContinued` then. */
  memo?: unknown;
}

export interface FoundSecret {
  start: number;
  /** Just past its last character. */
  end: number;
  /** What it spells once its escapes are taken off. Default: the text as it stands. */
  value?: string;
  /** A short phrase for people, such as `private key`. Default: the finder's name. */
  kind?: string;
  /** Default: `credential`. */
  grade?: SecretGrade;
  /**
   * What stands just before it, such as `pin: `. Give it if only earlier lines show this to be a secret: an output may
   * quote its line alone. The value is then masked wherever it follows that, even if it is `opaque` or an ordinary word.
   */
  lead?: string;
}

/**
 * `credential`: it needs rotating. It is reported, and masked wherever it recurs.
 * `secret`: masked wherever it recurs, but not reported: it expires by itself, or is of no use alone.
 * `suspect`: it may be only a name, so it is masked wherever it recurs except in an address.
 * `opaque`: masked only where it was found, and not in an address.
 */
export type SecretGrade = "credential" | "secret" | "suspect" | "opaque";
