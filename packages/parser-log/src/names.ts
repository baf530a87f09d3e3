import type { LogRecord } from "@tftrace/core";

const QUOTED_TEXT = String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
/** A Go `%q` string. Its one group goes to `unquote`. */
export const QUOTED = `"(${QUOTED_TEXT})"`;
/** An address that stands bare in a message. Only its keys can hold a space. */
export const ADDRESS = String.raw`[^\s"\[\]:,]+(?:\[(?:[\d*]+|"${QUOTED_TEXT}")\][^\s"\[\]:,]*)*`;
/** A vertex that stands bare in a message: an address, an index as up to 0.8, and suffixes. */
export const VERTEX = String.raw`${ADDRESS}(?: #\d+)?(?: \((?:[^()"]|"${QUOTED_TEXT}")*\))*`;

const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|U(00[01][\da-f]{5})|(.))/gs;
const CONTROLS: Record<string, string | undefined> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};

/** Undoes Go's `%q`, which has escapes that JSON lacks. */
export function unquote(text: string): string {
  if (!text.includes("\\")) return text;
  // Most escapes are those of the quotes around a key, and need no call for each.
  const plain = text.replaceAll('\\"', '"');
  if (!plain.includes("\\")) return plain;
  return text.replace(ESCAPE, (_, byte?: string, short?: string, long?: string, letter = "") => {
    const code = byte ?? short ?? long;
    return code ? String.fromCodePoint(Math.min(Number.parseInt(code, 16), 0x10ffff)) : (CONTROLS[letter] ?? letter);
  });
}

/** `T.N #0`, the spelling to 0.8, as `T.N[0]`. */
export const modernize = (name: string): string =>
  name.includes(" #") ? name.replace(/^([^\s("]+) #(\d+)/, "$1[$2]") : name;

/** Whether a bare name at the very end of the input may be only the start of another name. */
export const mayBeCut = (name: string, record: LogRecord): boolean =>
  record.unterminated && record.body === "" && record.message.endsWith(name);

const NOT_A_RESOURCE = /^(?:provider|provisioner|var|local|output|meta|module)\./;

/** Up to 0.11, `vertex` lines put the path of the graph before the name: `net.subnets.` for a subgraph in a module. */
export function withoutGraphPath(name: string, modulePaths: ReadonlySet<string>): string {
  if (name.endsWith(".root") && modulePaths.has(name.slice(0, -".root".length))) return "root";
  if (NOT_A_RESOURCE.test(name) || name.includes("${")) return name;
  const ownPath = name.indexOf(".module.");
  if (ownPath >= 0) return name.slice(ownPath + 1);
  const [head = ""] = name.split(/[ []/, 1);
  const steps = head.split(".");
  // To 0.7 the vertices of a subgraph have no module prefix of their own.
  const modules = steps.slice(0, steps.at(-3) === "data" ? -3 : -2);
  const pathLength = modules.reduce((length, module) => length + module.length + 1, 0);
  return modules.map((module) => `module.${module}.`).join("") + name.slice(pathLength);
}
