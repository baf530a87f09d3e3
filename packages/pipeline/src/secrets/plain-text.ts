import { partitionPoint } from "@tftrace/core";
import type { Stretch } from "./stretches.ts";

/** The escape character, and how JSON, Go and a shell spell it within a string. */
const SPELT = ["u001b", "x1b", "033"];
const ESCAPE = String.raw`(?:\x1b|\\{1,16}(?:${SPELT.join("|")}))`;
/** Any control sequence, or the choice of a character set with which `tput sgr0` begins. */
const CODES = new RegExp(String.raw`(?:${ESCAPE}(?:\[[\d;:?]{0,40}[a-z]|\(B))+`, "gi");
/** A cell of CSV doubles the quotation marks of the JSON in it. This is the second of each pair. */
const CODES_AND_DOUBLES = new RegExp(`${CODES.source}|"(?<=(?<!")(?:""){1,4})`, "gi");
const DOUBLED_KEY = /""[\w.-]{1,128}"":/;

/** A text without any of these is plain. */
export const DISGUISE_KEYWORDS = ["\x1b", '"":', ...SPELT.map((spelt) => `\\${spelt}`)];

/** A text less what parts a name from its value: the colour codes of `jq -C` or a test runner, and CSV's doubled quotes. */
export interface PlainText {
  text: string;
  /** Where stretches of it stand in the text that was given. */
  inOriginal<T extends Stretch>(stretches: readonly T[]): T[];
}

/** Undefined if it is plain already. */
export function plainTextOf(given: string): PlainText | undefined {
  /** Where codes were taken out, and how many characters had been by then. */
  const cuts: { at: number; removed: number }[] = [];
  let removed = 0;
  const text = given.replace(DOUBLED_KEY.test(given) ? CODES_AND_DOUBLES : CODES, (codes, index: number) => {
    cuts.push({ at: index - removed, removed: removed + codes.length });
    removed += codes.length;
    return "";
  });
  if (cuts.length === 0) return undefined;

  const offsetOf = (character: number) =>
    character + (cuts[partitionPoint(cuts, ({ at }) => at <= character) - 1]?.removed ?? 0);
  return {
    text,
    inOriginal: (stretches) =>
      stretches.map((each) => ({ ...each, start: offsetOf(each.start), end: offsetOf(each.end - 1) + 1 })),
  };
}
