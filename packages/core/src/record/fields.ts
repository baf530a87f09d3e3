import type { LogRecord } from "../model/record.ts";
import { fullTextOf } from "./full-text.ts";

// Values up to 1.5 are quoted but not escaped, so a value ends only where something that looks like a field's key follows.
const NEXT_KEY = String.raw`(?=\s+(?:[@A-Z][\w.-]{0,80}|[a-z]{1,40}[._][\w.-]{1,80}|timestamp|error|err|pid|id)=|\s*$)`;
const KEY = /(?:^|\s)[@A-Za-z][\w.-]{0,120}=/g;
const QUOTED_END = new RegExp(String.raw`(?<!\\)"${NEXT_KEY}`, "g");
const BLOCK = / *(?:\n *\|.*)+/y;
const FLATTENED_BLOCK_END = new RegExp(NEXT_KEY.replace(String.raw`\s+`, " ").replace(String.raw`\s*$`, "$"), "g");
const LAST_FIELD = / timestamp="?\d{4}-[\d:.TZ+-]+"?(?=\n)/y;
const BARE = /\S*/y;
const ESCAPES: Record<string, string> = { '"': '"', t: "\t", r: "\r", n: "\n" };

/** Where the pattern's next match ends. A request has dozens of fields, so no match is allocated for any. */
function endOf(pattern: RegExp, text: string, from: number): number | undefined {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** A value with a bare quote in it was not escaped. */
const unescaped = (raw: string) =>
  !raw.includes("\\") || /(?<!\\)"/.test(raw)
    ? raw
    : raw.replace(/\\(["trn])/g, (_, letter) => ESCAPES[letter] ?? letter);

/** Most blocks are one long line, which the pattern would go through letter by letter. */
const withoutBars = (block: string) =>
  block.includes("\n", block.indexOf("|")) ? block.replace(/\n *\| ?/g, "\n") : block.slice(block.indexOf("|") + 1);

/** Files the value at `at` under the key, and returns its end. */
function takeValue(text: string, at: number, key: string, fields: Map<string, string>): number {
  const first = text[at];
  if (first === '"') {
    const end = (endOf(QUOTED_END, text, at + 1) ?? text.length + 1) - 1;
    fields.set(key, unescaped(text.slice(at + 1, end)));
    return end;
  }
  if (first === " " && text[at + 1] === "|") {
    const end = endOf(FLATTENED_BLOCK_END, text, at) ?? text.length;
    fields.set(
      key,
      text
        .slice(at + 2, end)
        .replaceAll(" | ", "\n")
        .trim(),
    );
    return end;
  }
  const blockEnd = first === " " || first === "\n" ? endOf(BLOCK, text, at) : undefined;
  const end = blockEnd ?? endOf(BARE, text, at) ?? at;
  const value = text.slice(at, end);
  fields.set(key, blockEnd === undefined ? value : withoutBars(value).trim());
  return end;
}

/** A key is printable ASCII, and the white space before it is not. */
function keyBefore(text: string, equalsSign: number): string {
  let start = equalsSign;
  while (start > 0 && text.charCodeAt(start - 1) > 0x20 && text.charCodeAt(start - 1) < 0x7f) start--;
  return text.slice(start, equalsSign);
}

/** Terraform ends a plugin's record with the plugin's own stamp. Any line under that is the console's. */
function ownText(record: LogRecord): string {
  const text = fullTextOf(record);
  const stampAt = record.body === "" || record.plugin === undefined ? -1 : text.lastIndexOf(" timestamp=");
  return stampAt < 0 ? text : text.slice(0, endOf(LAST_FIELD, text, stampAt));
}

function parseFields(record: LogRecord): Map<string, string> {
  if (record.json) return new Map(Object.entries(record.json).map(([key, value]) => [key, String(value)]));
  const text = ownText(record);
  const fields = new Map<string, string>();
  for (let at = endOf(KEY, text, 0); at !== undefined; ) {
    at = endOf(KEY, text, takeValue(text, at, keyBefore(text, at - 1), fields));
  }
  return fields;
}

/** Records are read one at a time, so remembering the last saves every second parse, at less cost than a WeakMap. */
let last: { record: LogRecord; fields: ReadonlyMap<string, string> } | undefined;

/** Every `key=value` of a record, in any of Terraform's ways to write them. They are parsed when first asked for. */
export function fieldsOf(record: LogRecord): ReadonlyMap<string, string> {
  if (last?.record !== record) last = { record, fields: parseFields(record) };
  return last.fields;
}

/** One field whose value is a single word and whose key occurs in no value. It is far cheaper than parsing them all. */
export function wordField(record: LogRecord, key: string): string | undefined {
  const { json, message, body } = record;
  if (json) return json[key] === undefined ? undefined : String(json[key]);
  if (last?.record === record) return last.fields.get(key);
  const label = `${key}=`;
  const text = message.includes(label) ? message : body;
  const at = text.indexOf(label);
  if (at < 0) return undefined;
  BARE.lastIndex = at + label.length;
  return BARE.exec(text)?.[0].replace(/^"|"$/g, "");
}
