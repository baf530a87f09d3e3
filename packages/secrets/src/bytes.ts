import { matchAt, type Stretch } from "./match.ts";

const TYPED = String.raw`\[\](?:uint8|byte)\{(?:(?:0x[\da-f]{1,2}|\d{1,3})\b,?[\s│]{0,12})+\}?`;
const PLAIN = String.raw`\[\d{1,3}(?:[\s│]{1,12}\d{1,3}\b){3,}(?:\]|(?= ?(?:["\\…\r\n]|\.{3}|$)))`;
/** As Go's `%#v` and `%v` print bytes, also where the list was cut short. */
const BYTES = new RegExp(`${TYPED}|${PLAIN}`, "y");
const BYTE = /0x[\da-f]+|\b\d+/g;

/** The list of bytes that begins here, if one does, and the text that it spells. */
export function readBytes(text: string, start: number): Stretch | undefined {
  const list = matchAt(BYTES, text, start)?.[0].trimEnd();
  if (!list) return undefined;
  const value = new TextDecoder().decode(Uint8Array.from(list.match(BYTE) ?? [], Number));
  return { start, end: start + list.length, value };
}
