// What Go, go-spew, cty, the plugin framework and Terraform's console write around a map or a string, as patterns.
import { GREATER, LESS, QUOTE, SPACE } from "../quoting.ts";

/** Such as `map[string][]uint8`, which `%#v` puts before a brace. */
const GO_TYPE = String.raw`(?:map\[string\]|\[\]){1,4}[\w.]{1,20}(?:${SPACE}\{\})?`;
const CONSTRUCTOR = String.raw`(?:cty\.\w{1,20}|to(?:map|list|set)|jsonencode)\(`;

/** What go-spew puts before each key and value: `(string) (len=4) `. What is empty has no length. */
export const DUMPED_TYPE = String.raw`(?:\([\w.*[\]{} ]{1,80}\) \(len=\d{1,9}(?: cap=\d{1,9})?\) |\((?:string|bool|u?int\d*|float64|(?:map\[string\]|\[\]|interface )[\w[\]{} ]{1,40})\) (?:\(cap=\d{1,9}\) )?)`;

export const BEFORE_PAIRS = String.raw`(?:${CONSTRUCTOR}|${DUMPED_TYPE})?(?:${GO_TYPE})?\{|map\[|tftypes\.\w{1,10}\[[^\][<]{0,4000}\]${LESS}`;

export const BEFORE_LIST = String.raw`(?:to(?:list|set)\()?\[`;

export const BEFORE_NESTED = String.raw`${CONSTRUCTOR}|(?:${GO_TYPE})?\{|\[`;

/** One bracket closes it after the string. */
export const BEFORE_STRING = String.raw`cty\.StringVal\(|tostring\(|tftypes\.\w{1,10}${LESS}`;

/** That of a value, and not the one that ends the JSON message which the map stands in. */
export const OPENING_QUOTE = String.raw`(?<quote>${QUOTE})(?!\}{0,9}, ?\k<quote>[\w@]|\}{1,9}(?:[\r\n]|$))`;

/** It follows a value of which cty knows more: `.Mark(marks.Sensitive)`, `.RefineNotNull()`. */
export const MARK = String.raw`\.[A-Z]\w{1,30}\([\w.]{0,40}\)`;

/** What stands in place of a value. */
export const NO_VALUE = [
  String.raw`\((?:sensitive|known after|write-only|ephemeral)[a-z, -]{0,40}\)`,
  String.raw`tftypes\.\w{1,10}${LESS}(?:null|unknown)${GREATER}|tostring\(null\)`,
  String.raw`(?<== )(?:var|local|each|module|data)\.[a-z_][\w.-]*(?=[\s,}])`,
].join("|");
