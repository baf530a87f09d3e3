import { readQuoted } from "../quoting.ts";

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

const PROVISIONER = /^.{1,400}? \(\w+-exec\): /;
/** Under `-json`, a provisioner's line is the message, and the hook's output as well. */
const FIELD = /"(?:@message|hook":\{"resource":\{"addr":"(.{1,400}?)","module".{0,1200}?"output)":"/g;

function lineAt(start: number, whole: string, isEscaped: boolean, hookOf?: string): RelayedLine {
  const prefix = PROVISIONER.exec(whole)?.[0] ?? "";
  // A CI runner may put the time before it.
  const writer = hookOf ?? prefix.replace(/^\S*\d\d:\d\d:\S+ /, "");
  return { start: start + prefix.length, text: whole.slice(prefix.length), writer, isNamed: writer !== "", isEscaped };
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
