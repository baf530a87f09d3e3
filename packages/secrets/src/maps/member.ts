import type { Stretch } from "../match.ts";
import { QUOTE } from "../quoting.ts";

/** A value in a map. */
export interface Member extends Stretch {
  /** It is one line of a longer text, one piece of a nested value, or a comment. */
  isPart?: boolean;
  /** Nothing shows where its map ends, as in YAML that has lost its indentation, so only its look tells it from what follows. */
  mayBeBeyond?: boolean;
}

export interface MapReading {
  members: Member[];
  /** Of what was read. */
  end: number;
  /** Its closing bracket stands there. */
  isClosed: boolean;
}

export type MapReader = (text: string, from: number) => MapReading;

/** For members that were read in a copy of the text from that offset on. */
export const shifted = (members: readonly Member[], offset: number): Member[] =>
  members.map((member) => ({ ...member, start: offset + member.start, end: offset + member.end }));

/** So many lines of other writers may come between two of a map's. */
export const MOST_BETWEEN = 100;

/** The maps whose keys the user chose, as a pattern. */
export const MAP_NAME = "(?:(?<data>data)|variables|environment|app_?settings)";
/** The name of a member, as a pattern. */
export const ANY_NAME = String.raw`[\w./-]{1,253}`;
/** A line's stamp is none, though it has a colon. */
export const KEY_NAME = String.raw`(?![\dT-]{1,13}:\d\d:)${ANY_NAME}`;
/** Within quotation marks it may be any text. */
export const KEY = String.raw`(?:${QUOTE}[^"'\\\r\n]{1,253}${QUOTE}|${KEY_NAME})`;
