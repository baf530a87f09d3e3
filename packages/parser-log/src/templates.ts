import type { LogRecord, Place } from "@tftrace/core";
import literally from "escape-string-regexp";

/** One message that Terraform logs. */
export interface Template {
  /** What the message starts with, which decides cheaply whether to try the pattern. "" for any. */
  prefix: string;
  /** What follows the prefix. It must not anchor at the end: in a flattened log, console text may come after. */
  pattern: string;
  read(groups: readonly string[], record: LogRecord): void;
}

interface Compiled extends Pick<Template, "read"> {
  /** The prefix is part of it: on a slice of the log, `startsWith` takes several times as long. */
  whole: RegExp;
  isOpenEnded: boolean;
  /** Prefixes that begin alike seldom end alike, so one character rules out most. */
  lastAt: number;
  lastCode: number;
}

const OPEN_ENDED = /(?<!\\)\.[*+](?!\?)/;

const compile = ({ prefix, pattern, read }: Template): Compiled => ({
  whole: new RegExp(`^${literally(prefix)}(?:${pattern})`, "s"),
  isOpenEnded: OPEN_ENDED.test(pattern),
  lastAt: prefix.length - 1,
  lastCode: prefix.charCodeAt(prefix.length - 1) || 0,
  read,
});

/** Tries the templates that a message could be, and lets the first that matches read it. */
export class TemplateSet {
  readonly #byInitial = Array.from({ length: 128 }, (): Compiled[] => []);
  readonly #unprefixed: Compiled[] = [];

  constructor(templates: readonly Template[]) {
    for (const template of templates) {
      const compiled = compile(template);
      if (template.prefix === "") this.#unprefixed.push(compiled);
      else this.#byInitial[template.prefix.charCodeAt(0)]?.push(compiled);
    }
  }

  read(record: LogRecord): boolean {
    const candidates = this.#byInitial[record.message.charCodeAt(0)];
    if (candidates && readFirst(candidates, record)) return true;
    return record.level !== "trace" && readFirst(this.#unprefixed, record);
  }

  /** As much of the message as a template spells out. Undefined if none does, or if it takes in any text that follows. */
  wordingOf({ message }: LogRecord): string | undefined {
    for (const { whole, isOpenEnded } of [...(this.#byInitial[message.charCodeAt(0)] ?? []), ...this.#unprefixed]) {
      const match = whole.exec(message);
      if (match) return isOpenEnded ? undefined : match[0];
    }
    return undefined;
  }
}

function readFirst(templates: readonly Compiled[], record: LogRecord): boolean {
  const { message } = record;
  for (const { whole, lastAt, lastCode, read } of templates) {
    if (lastAt >= message.length || (lastAt >= 0 && message.charCodeAt(lastAt) !== lastCode)) continue;
    const match = whole.exec(message);
    if (!match) continue;
    read(match.slice(1), record);
    return true;
  }
  return false;
}

export const on = (prefix: string, pattern: RegExp | string, read: Template["read"]): Template => ({
  prefix,
  pattern: typeof pattern === "string" ? pattern : pattern.source,
  read,
});

export const placeOf = ({ line, column, time, message }: LogRecord): Place => ({ line, column, time, text: message });
