// The part of OTLP/JSON that is written here. Ids are hexadecimal, enums are integers, and 64-bit numbers are strings.

export interface Span {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  kind: number;
  startTimeUnixNano: string;
  endTimeUnixNano: string;
  attributes: Attribute[];
  events?: { timeUnixNano: string; name: string; attributes: Attribute[] }[];
  links?: { traceId: string; spanId: string; attributes: Attribute[] }[];
  droppedLinksCount?: number;
  status?: { code: number; message?: string };
}

export const KIND = { internal: 1, client: 3 };
export const STATUS_ERROR = 2;

interface Attribute {
  key: string;
  value: AnyValue;
}

type AnyValue =
  { stringValue: string } | { intValue: string } | { boolValue: boolean } | { arrayValue: { values: AnyValue[] } };

type Value = string | number | boolean | readonly string[];

/** What is undefined is left out. */
export type Facts = Record<string, Value | undefined>;

export const toAttributes = (facts: Facts): Attribute[] =>
  Object.entries(facts).flatMap(([key, value]) => (value === undefined ? [] : [{ key, value: toAnyValue(value) }]));

function toAnyValue(value: Value): AnyValue {
  if (typeof value === "string") return { stringValue: value };
  if (typeof value === "number") return { intValue: String(Math.round(value)) };
  if (typeof value === "boolean") return { boolValue: value };
  return { arrayValue: { values: value.map(toAnyValue) } };
}

export const toNanoseconds = (epochMs: number): string => String(BigInt(Math.round(epochMs)) * 1_000_000n);
