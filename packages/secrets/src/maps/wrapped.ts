// A map that was printed on one line may stand on several: the console wraps errors, and `%v` keeps a value's breaks.
import { matchAt } from "../match.ts";
import { type MapReader, type MapReading, type Member, shifted } from "./member.ts";
import { shapeOf } from "./prefixed.ts";

/** What Terraform puts before each line that it relays. */
const LEAD = /(?:\S{1,40} (?:\S{1,20} )?\[\w+\] +(?:provider|plugin)\.\S{1,200}|\S{1,300} \(\w+-exec\)): /y;
const REST = /.*/y;
const BREAK = /\r?\n(?:│ ?| {2}\| )?/y;
/** The end of a box, a record's stamp, a log's next field, or the news of a resource. */
const OTHER_TEXT = /╵|\d{4}[/-]\d\d[/-]\d\d[T ]\d\d:| {2,3}[\w.@-]+=|\w+\.\S{1,400}(?:: [A-Z]| \(\w+-exec\): )/y;
const LONGEST_MAP = 32_768;
/** A text of nothing but unclosed maps is gone through no more often than this. */
const MOST_PASSES = 8;

interface Break {
  start: number;
  /** Past the next line's margin. */
  end: number;
}

/** The rest of a message as one line of the same length, with spaces for its breaks. */
function unwrap(text: string, lineStart: number, from: number): { joined: string; breaks: Break[] } {
  const lead = shapeOf(matchAt(LEAD, text, lineStart)?.[0] ?? "");
  const breaks: Break[] = [];
  let joined = matchAt(REST, text, from)?.[0] ?? "";
  while (joined.length < LONGEST_MAP && matchAt(BREAK, text, from + joined.length)) {
    const lineAt = BREAK.lastIndex + lead.length;
    if (shapeOf(text.slice(BREAK.lastIndex, lineAt)) !== lead || matchAt(OTHER_TEXT, text, lineAt)) break;
    breaks.push({ start: joined.length, end: lineAt - from });
    joined = joined.padEnd(lineAt - from) + (matchAt(REST, text, lineAt)?.[0] ?? "");
  }
  return { joined, breaks };
}

/** A value that a break runs through is masked line by line, so that the margins stay. */
function aroundBreaks(members: readonly Member[], breaks: readonly Break[]): Member[] {
  let next = 0;
  return members.flatMap((member) => {
    const pieces: Member[] = [];
    let { start } = member;
    for (let gap = breaks[next]; gap && gap.start < member.end; gap = breaks[++next]) {
      if (gap.start > start) pieces.push({ ...member, start, end: gap.start });
      start = Math.max(start, gap.end);
    }
    if (start === member.start) return [member];
    const value = member.value.replace(/ +/g, " ").trim();
    return [...pieces, { ...member, start }].map((piece) => ({ ...piece, value }));
  });
}

/** Reads the maps of one text. Only one that then closes is taken to go on past a break, since it may have been cut short. */
export function acrossBreaks(text: string): (read: MapReader, from: number) => MapReading {
  let allowance = MOST_PASSES * text.length;
  return (read, from) => {
    const plain = read(text, from);
    if (plain.isClosed || allowance <= 0) return plain;
    const lineStart = text.lastIndexOf("\n", from) + 1;
    const { joined, breaks } = unwrap(text, lineStart, from);
    allowance -= from - lineStart + joined.length;
    const whole = breaks.length > 0 ? read(joined, 0) : undefined;
    if (!whole?.isClosed || from + whole.end < plain.end) return plain;
    return { members: shifted(aroundBreaks(whole.members, breaks), from), end: from + whole.end, isClosed: true };
  };
}
