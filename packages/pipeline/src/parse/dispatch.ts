import { type LogRecord, parseProviderBinary, type RecordFilter } from "@tftrace/core";
import literally from "escape-string-regexp";

/** Stand for the authors that are not plugins. No plugin's name holds a space. */
const CORE = " core";
const CONSOLE = " console";
/** A time without a level may be an old version's stamp, or that of a prefix before console text. */
const EITHER = " either";
const SIDES = new Map([
  [CORE, ["core"]],
  [CONSOLE, ["console"]],
  [EITHER, ["core", "console"]],
]);
/** Past ASCII, messages share one list of routes. */
const OTHER_INITIAL = 128;
/** A damaged log could name a new plugin in each line. */
const MAX_AUTHORS = 1000;

export const authorOf = ({ plugin, level, time, json }: LogRecord): string =>
  plugin ?? (level !== undefined ? CORE : time !== undefined && !json ? EITHER : CONSOLE);

const initialOf = (text: string) => Math.min(text.charCodeAt(0) || 0, OTHER_INITIAL);

export interface Wish<Target> {
  target: Target;
  /** Undefined if it wants every record. */
  filters: readonly RecordFilter[] | undefined;
}

interface Route<Target> {
  target: Target;
  /** What is left to check of each record, if anything. */
  checks: readonly Check[] | undefined;
}

interface Check {
  levels: RecordFilter["levels"];
  /** One pattern is far quicker than `startsWith` for each, which goes through a slice of the log letter by letter. */
  start: RegExp | undefined;
  includes: RecordFilter["includes"];
}

/** What is known of a record before any filter reads it. */
interface Sort {
  author: string;
  initial: number;
  isMultiline: boolean;
}

/**
 * The filters of several readers, compiled. Who wrote a record, the first letter of its message and whether it has
 * further lines rule out most readers, so that much is worked out once and then looked up.
 */
export class Dispatch<Target> {
  readonly #wishes: readonly Wish<Target>[];
  readonly #byAuthor = new Map<string, Route<Target>[][]>();
  /** Most records have the author of the one before, which spares the look-up. */
  #author = "";
  #bySort: Route<Target>[][] = [];

  constructor(wishes: readonly Wish<Target>[]) {
    this.#wishes = wishes;
  }

  /** The readers that may want the record, in order. `passes` has the last word. */
  routes(author: string, { message, body, flattened }: LogRecord): readonly Route<Target>[] {
    if (author !== this.#author) this.#turnTo(author);
    const initial = initialOf(message);
    const isMultiline = body !== "" || flattened;
    const sort = 2 * initial + Number(isMultiline);
    this.#bySort[sort] ??= this.#narrowed({ author, initial, isMultiline });
    return this.#bySort[sort];
  }

  #turnTo(author: string): void {
    if (this.#byAuthor.size >= MAX_AUTHORS) this.#byAuthor.clear();
    this.#author = author;
    this.#bySort = this.#byAuthor.get(author) ?? [];
    if (this.#bySort.length === 0) this.#byAuthor.set(author, this.#bySort);
  }

  #narrowed(sort: Sort): Route<Target>[] {
    return this.#wishes.flatMap((wish) => narrow(wish, sort));
  }
}

function narrow<Target>({ target, filters }: Wish<Target>, { author, initial, isMultiline }: Sort): Route<Target>[] {
  if (!filters) return [{ target, checks: undefined }];
  const sides = SIDES.get(author) ?? ["plugin"];
  const checks = filters.flatMap(({ from, providers, levels, startsWith, includes, multiline }): Check[] => {
    if ((from && !from.some((side) => sides.includes(side))) || (multiline && !isMultiline)) return [];
    if (providers && !providers.includes(parseProviderBinary(author)?.name ?? "")) return [];
    const starts = startsWith?.filter((start) => start === "" || initialOf(start) === initial);
    if (starts?.length === 0) return [];
    return [{ levels, start: starts && new RegExp(`^(?:${starts.map(literally).join("|")})`), includes }];
  });
  const wantsAll = checks.some(({ levels, start, includes }) => !levels && !start && !includes);
  return checks.length > 0 ? [{ target, checks: wantsAll ? undefined : checks }] : [];
}

/** It is asked of nearly every record, so it has no closure of its own, for which V8 would allocate a context at each call. */
export function passes({ checks }: Route<unknown>, { level, message }: LogRecord): boolean {
  if (checks === undefined) return true;
  for (const { levels, start, includes } of checks) {
    if (levels && (level === undefined || !levels.includes(level))) continue;
    if ((!start || start.test(message)) && (!includes || includesAny(message, includes))) return true;
  }
  return false;
}

const includesAny = (message: string, texts: readonly string[]) => texts.some((text) => message.includes(text));
