import { readGoMap } from "./go.ts";
import type { MapReader } from "./member.ts";
import { readInBraces, readItems } from "./pairs.ts";

const OF_LIST = /\[$|(?:^|[( ])\[\]|^tftypes\.(?:List|Set|Tuple)/;

/** Go's `%q` puts a map's keys and values in quotation marks, and its `%v` does not. */
const readAfterGoBracket: MapReader = (text, from) =>
  /["\\]/.test(text.charAt(from)) ? readInBraces(text, from) : readGoMap(text, from);

/** The reader for what a bracket opens. Its type, if it has one, is part of it. */
export const readerAfter = (bracket: string): MapReader =>
  bracket === "map[" ? readAfterGoBracket : OF_LIST.test(bracket) ? readItems : readInBraces;
