import type { Stretch } from "../match.ts";
import { QUOTE } from "../quoting.ts";

/** A value in a map. */
export interface Member extends Stretch {
  /** It is one line of a longer text, one piece of a nested value, or a comment. */
  isPart?: boolean;
}

/** The name of a member, as a pattern. A line's stamp is none, though it has a colon. */
export const KEY_NAME = String.raw`(?![\dT-]{1,13}:\d\d:)[\w./-]{1,253}`;
/** Within quotation marks it may be any text. */
export const KEY = String.raw`(?:${QUOTE}[^"'\\\r\n]{1,253}${QUOTE}|${KEY_NAME})`;
