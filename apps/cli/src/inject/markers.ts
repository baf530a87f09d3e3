import { TftraceError } from "@tftrace/core";

const MARKER = /<!--[ \t]{0,9}(BEGIN|END)_TFTRACE(?:[ \t:]{1,9}([\w.-]{1,100}?))?[ \t]{0,9}-->/g;
const NAME = /^\w[\w.-]{0,99}$/;
/** What a list or a quotation puts before each of its lines. */
const MARGIN = /^[ \t>]*/;
const FENCE = /^(?:`{3,}(?![^`]*`)|~{3,})/;

interface Marker {
  side: string;
  name: string | undefined;
  line: number;
  start: number;
  end: number;
  margin: string;
}

/** What stands between a pair of markers. */
export interface Region {
  start: number;
  end: number;
  margin: string;
}

export function findRegion(markdown: string, file: string, name: string | undefined): Region {
  if (name !== undefined && !NAME.test(name)) {
    throw new TftraceError("usage", "A marker's name can hold only letters, digits, dots, dashes and underscores.");
  }
  const markers = [...findMarkers(markdown)];
  const own = markers.filter((marker) => marker.name === name);
  const [begin, end] = own;
  const isPair = own.length === 2 && begin?.side === "BEGIN" && end?.side === "END";
  if (isPair && markers[markers.indexOf(begin) + 1] === end) {
    return { start: begin.end, end: end.start, margin: begin.margin };
  }

  const found = markers
    .slice(0, 10)
    .map((marker) => `${marker.side}${marker.name ? ` ${marker.name}` : ""} on line ${marker.line}`);
  const problem = own.length === 0 ? "has no markers for this diagram" : "has unbalanced markers";
  const lines = ["BEGIN", "END"].map((side) => `<!-- ${side}_TFTRACE${name ? ` ${name}` : ""} -->`);
  throw new TftraceError(
    "input",
    `${file} ${problem}${found.length > 0 ? ` (found ${found.join(", ")})` : ""}. ` +
      `It needs these two lines, once, outside any code block:\n${lines.join("\n")}`,
  );
}

/** Markers in code are examples, as in any page that explains this feature. */
function* findMarkers(markdown: string): Generator<Marker> {
  let offset = 0;
  let openFence: string | undefined;
  for (const [index, line] of markdown.split("\n").entries()) {
    const margin = MARGIN.exec(line)?.[0] ?? "";
    const content = line.slice(margin.length).trim();
    const fence = FENCE.exec(content.replace(/^(?:[-*+]|\d{1,9}[.)]) +/, ""))?.[0];
    if (openFence) {
      if (fence === content && fence.startsWith(openFence)) openFence = undefined;
    } else if (fence) {
      openFence = fence;
    } else {
      const prose = line.replace(/`[^`]+`/g, (code) => " ".repeat(code.length));
      for (const { 0: text, 1: side = "", 2: name, index: column } of prose.matchAll(MARKER)) {
        yield { side, name, line: index + 1, start: offset + column, end: offset + column + text.length, margin };
      }
    }
    offset += line.length + 1;
  }
}
