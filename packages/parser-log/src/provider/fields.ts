import type { LogRecord } from "@tftrace/core";
import { wholeText } from "../templates.ts";

export type Fields = ReadonlyMap<string, string>;

// Values to 1.5 are quoted but not escaped, so a value ends only where something that looks like a field's key follows.
const NEXT_KEY = String.raw`(?=\s+(?:[@A-Z][\w.-]{0,80}|[a-z]{1,40}[._][\w.-]{1,80}|timestamp|error|err|pid|id)=|\s*$)`;
const KEY = /(?:^|\s)([@A-Za-z][\w.-]{0,120})=/g;
const QUOTED_END = new RegExp(String.raw`(?<!\\)"${NEXT_KEY}`, "g");
const BLOCK = / *(?:\n *\|.*)+/y;
const FLATTENED_BLOCK_END = new RegExp(NEXT_KEY.replace(String.raw`\s+`, " ").replace(String.raw`\s*$`, "$"), "g");
const BARE = /\S*/y;
const ESCAPES: Record<string, string> = { '"': '"', t: "\t", r: "\r", n: "\n" };

function indexAfter(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

function valueAt(text: string, at: number): [value: string, end: number] {
  if (text[at] === '"') {
    const end = indexAfter(QUOTED_END, text, at + 1);
    const raw = text.slice(at + 1, end);
    return [/(?<!\\)"/.test(raw) ? raw : raw.replace(/\\(["trn])/g, (_, letter) => ESCAPES[letter] ?? letter), end];
  }
  if (text.startsWith(" |", at)) {
    const end = indexAfter(FLATTENED_BLOCK_END, text, at);
    return [
      text
        .slice(at + 2, end)
        .replaceAll(" | ", "\n")
        .trim(),
      end,
    ];
  }
  BLOCK.lastIndex = BARE.lastIndex = at;
  const [block] = BLOCK.exec(text) ?? [];
  if (block) return [block.replace(/\n *\| ?/g, "\n").trim(), at + block.length];
  const [bare = ""] = BARE.exec(text) ?? [];
  return [bare, at + bare.length];
}

/** Every `key=value` of a record, in either of hclog's dialects or as JSON. */
export function fieldsOf(record: LogRecord): Fields {
  if (record.json) return new Map(Object.entries(record.json).map(([key, value]) => [key, String(value)]));
  const text = wholeText(record);
  const fields = new Map<string, string>();
  KEY.lastIndex = 0;
  for (let match = KEY.exec(text); match; match = KEY.exec(text)) {
    const [value, end] = valueAt(text, KEY.lastIndex);
    fields.set(match[1] ?? "", value);
    KEY.lastIndex = end;
  }
  return fields;
}

/** One field whose value is a single word. It is far cheaper than reading them all. */
export function wordField({ json, message, body }: LogRecord, key: string): string | undefined {
  if (json) return json[key] === undefined ? undefined : String(json[key]);
  const text = message.includes(`${key}=`) ? message : body;
  const at = text.indexOf(`${key}=`);
  if (at < 0) return undefined;
  BARE.lastIndex = at + key.length + 1;
  return BARE.exec(text)?.[0].replace(/^"|"$/g, "");
}

const PROVIDER_BINARY = /terraform-provider-([\w-]+?)(?:_v(\d[\w.+-]*?)(?:_x\d+)?)?(?:\.exe)?(?=[\s":\]]|$)/;

/** The name and version in `terraform-provider-aws_v5.1.0_x5`, wherever that stands in the text. */
export function providerIn(text: string): { name: string; version?: string } | undefined {
  const [, name, version] = PROVIDER_BINARY.exec(text) ?? [];
  return name === undefined || name === "unknown" ? undefined : { name, version };
}

/** Who wrote a provider's record, and as part of which call. */
export const originOf = (record: LogRecord) => ({
  provider: providerIn(record.plugin ?? "")?.name,
  callId: wordField(record, "tf_req_id"),
  resourceType: wordField(record, "tf_resource_type") ?? wordField(record, "tf_data_source_type"),
});
