import { type Stretch, stretchAt } from "../match.ts";
import { QUOTE, readQuoted } from "../quoting.ts";

/** A line of a provisioner's or a provider's output, as it stands in a log. */
export interface RelayedLine {
  start: number;
  text: string;
  /** Tells its lines from those of others. */
  writer: string;
  /** Otherwise all records share the writer, so the next line may be anybody's. */
  isNamed: boolean;
  /** It stands within a JSON string. */
  isEscaped: boolean;
}

/** A provider's own logger stamps only the first line of a text. */
const PROVIDER = String.raw`\S{1,40} (?:\S{1,20} )?\[\w+\] +((?:provider|plugin)\.\S{1,200}): (?:[\d/]{10} \S{8} \[\w+\] )?`;
/** A CI runner may put the time before it. */
const PROVISIONER = String.raw`(?:\S{0,20}\d\d:\d\d:\S{1,20} )?(.{1,400}? \(\w+-exec\)): `;
const PREFIX = new RegExp(`^(?:${PROVIDER}|${PROVISIONER})`);
/** Under `-json`, a provisioner's line is the message, and the hook's output as well. */
const FIELD = /"(?:@message|hook":\{"resource":\{"addr":"(.{1,400}?)","module".{0,1200}?"output)":"/g;

function lineAt(start: number, whole: string, isEscaped: boolean, hookOf?: string): RelayedLine {
  const [prefix = "", provider, provisioner] = PREFIX.exec(whole) ?? [];
  const writer = hookOf ?? provider ?? provisioner ?? "";
  const text = whole.slice(prefix.length, isEscaped && /[^\\]\\r$/.test(whole) ? -2 : undefined).trimEnd();
  return { start: start + prefix.length, text, writer, isNamed: writer !== "", isEscaped };
}

/** Those within one line of a text. Without a prefix, only a record's message can be one. */
export function relayedIn(line: string, start: number): RelayedLine[] {
  const fields = [...line.matchAll(FIELD)].map(({ 0: lead, 1: hookOf, index }) => {
    const { start: from, end } = readQuoted(line, index + lead.length, '"');
    return lineAt(start + from, line.slice(from, end), true, hookOf);
  });
  if (fields.length > 0) return fields;
  const plain = lineAt(start, line, false);
  return plain.isNamed || start === 0 ? [plain] : [];
}

/** The rest of a line from an offset on. */
export function textAt({ start, text, isEscaped }: RelayedLine, at: number): Stretch {
  const rest = text.slice(at);
  return { start: start + at, end: start + text.length, value: isEscaped ? readQuoted(rest, 0, '"').value : rest };
}

const TAGS = /^(?:(?:!|&|\\u0026)[!\w-]+ +)*/;
const OPENING_QUOTE = new RegExp(`^${QUOTE}`);
const BEFORE_COMMA = /^(?:-?\d[\d.]*|true|false|null)(?=,$)/;
const AFTER_QUOTED = new RegExp(`^${QUOTE}(?:,?$| +#)`);

/** A value of YAML or JSON that begins there, less its quotation marks. Its tag and comment are no part of what it spells. */
export function scalarAt(line: RelayedLine, from: number): Stretch {
  const at = from + (TAGS.exec(line.text.slice(from))?.[0].length ?? 0);
  const rest = line.text.slice(at);
  const quote = OPENING_QUOTE.exec(rest)?.[0];
  const quoted = quote === undefined ? undefined : readQuoted(rest, quote.length, quote);
  if (quoted && AFTER_QUOTED.test(rest.slice(quoted.end))) {
    const { start, end, value } = quoted;
    return { start: line.start + at + start, end: line.start + at + end, value };
  }
  const literal = BEFORE_COMMA.exec(rest)?.[0];
  if (literal) return stretchAt(line.start + at, literal);
  const bare = textAt(line, at);
  const [value = ""] = bare.value.split(" #", 1);
  return { ...textAt(line, from), value: value.trimEnd() };
}
