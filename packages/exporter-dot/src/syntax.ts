import { printable } from "@tftrace/core";

/** Graphviz refuses a quoted string of 16,384 bytes. An escaped character takes at most 5. */
const PIECE = /.{1,3000}/gsu;

/** Graphviz would pass control characters into an SVG. Their pictures, such as ␛, keep different ids different. */
const legible = (text: string) =>
  printable(text.replace(/[^ -\u{10FFFF}]/gu, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0))));

const backslashed = (text: string) => text.replace(/[\\"]/g, "\\$&");

/** Graphviz decodes entities even in plain text. */
const withoutEntities = (text: string) => text.replaceAll("&", "&amp;");

const quote = (text: string, encode: (piece: string) => string) =>
  `"${(text.match(PIECE) ?? []).map(encode).join('" + "')}"`;

export const quoteId = (id: string): string => quote(legible(id), backslashed);

export const quoteLabel = (...lines: string[]): string =>
  quote(lines.filter(Boolean).map(legible).join("\n"), (piece) =>
    backslashed(withoutEntities(piece)).replaceAll("\n", "\\n"),
  );

/** A tooltip's backslashes are read twice. */
export const quoteTooltip = (text: string): string =>
  quote(legible(text), (piece) => backslashed(withoutEntities(piece).replaceAll("\\", "\\\\")));

/** For text inside an HTML-like label. */
export const escapeMarkup = (text: string): string =>
  legible(text)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replaceAll("\\", "\\\\");

/** Values that are already in DOT's syntax. Those that are false or undefined are left out. */
export type Attributes = Record<string, string | number | false | undefined>;

export function attributeList(attributes: Attributes): string {
  const pairs = Object.entries(attributes).filter(([, value]) => value !== undefined && value !== false);
  return pairs.length === 0 ? "" : ` [${pairs.map((pair) => pair.join("=")).join(", ")}]`;
}
