import { partitionPoint } from "@tftrace/core";
import type { Stretch } from "./stretches.ts";

/** The escape character, and how JSON, Go and a shell spell it within a string. */
const SPELT = ["u001b", "x1b", "033"];
const ESCAPE = String.raw`(?:\x1b|\\{1,16}(?:${SPELT.join("|")}))`;
/** Any control sequence, or the choice of a character set with which `tput sgr0` begins. */
const CODES = new RegExp(String.raw`(?:${ESCAPE}(?:\[[\d;:?]{0,40}[a-z]|\(B))+`, "gi");

/** A text without any of these has no colour codes. */
export const COLOUR_KEYWORDS = ["\x1b", ...SPELT.map((spelt) => `\\${spelt}`)];

/** A text less its colour codes, with which `jq -C` or a test runner parts a name from its value. */
export interface Colourless {
  text: string;
  /** Where stretches of it stand among the codes. */
  inColour<T extends Stretch>(stretches: readonly T[]): T[];
}

/** Undefined if it has none. */
export function withoutColour(coloured: string): Colourless | undefined {
  /** Where codes were taken out, and how many characters had been by then. */
  const cuts: { at: number; removed: number }[] = [];
  let removed = 0;
  const text = coloured.replace(CODES, (codes, index: number) => {
    cuts.push({ at: index - removed, removed: removed + codes.length });
    removed += codes.length;
    return "";
  });
  if (cuts.length === 0) return undefined;

  const offsetOf = (character: number) =>
    character + (cuts[partitionPoint(cuts, ({ at }) => at <= character) - 1]?.removed ?? 0);
  return {
    text,
    inColour: (stretches) =>
      stretches.map((each) => ({ ...each, start: offsetOf(each.start), end: offsetOf(each.end - 1) + 1 })),
  };
}
